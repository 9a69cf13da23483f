package life.aeon.api.rule;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;
import life.aeon.api.pattern.Leaf;

/**
 * One bit for every cell, as an expression over the bit planes of the current states. Signals are immutable, and
 * {@link Circuit#of} merges equal ones.
 */
public final class Signal {
    public static final Signal FALSE = new Signal(Circuit.Op.FALSE, 0, List.of());
    public static final Signal TRUE = new Signal(Circuit.Op.NOT, 0, List.of(FALSE));

    final Circuit.Op op;
    final int argument;
    final List<Signal> inputs;

    private Signal(Circuit.Op op, int argument, List<Signal> inputs) {
        this.op = op;
        this.argument = argument;
        this.inputs = inputs;
    }

    /** Bit {@code index} of the cell's state. */
    public static Signal plane(int index) {
        checkArgument(index >= 0 && index < Leaf.MAX_PLANES, "there is no plane %s", index);
        return new Signal(Circuit.Op.PLANE, index, List.of());
    }

    /**
     * This signal at the cell dx to the east and dy to the south. Whatever is computed along a row before a vertical
     * move is computed once and shared by the three rows that use it, so sum along rows first.
     */
    public Signal at(int dx, int dy) {
        if (this == FALSE || this == TRUE) {
            return this;
        }
        Signal along = dx == 0 ? this : new Signal(Circuit.Op.COLUMN, dx, List.of(this));
        return dy == 0 ? along : new Signal(Circuit.Op.ROW, dy, List.of(along));
    }

    public Signal not() {
        if (this == FALSE) {
            return TRUE;
        }
        return op == Circuit.Op.NOT ? inputs.get(0) : new Signal(Circuit.Op.NOT, 0, List.of(this));
    }

    public Signal and(Signal other) {
        if (this == FALSE || other == TRUE || other == this) {
            return this;
        }
        return this == TRUE || other == FALSE ? other : new Signal(Circuit.Op.AND, 0, List.of(this, other));
    }

    public Signal or(Signal other) {
        if (this == TRUE || other == FALSE || other == this) {
            return this;
        }
        return this == FALSE || other == TRUE ? other : new Signal(Circuit.Op.OR, 0, List.of(this, other));
    }

    public Signal xor(Signal other) {
        if (other == this) {
            return FALSE;
        }
        if (this == FALSE || this == TRUE) {
            return this == FALSE ? other : other.not();
        }
        return other == FALSE || other == TRUE ? other.xor(this) : new Signal(Circuit.Op.XOR, 0, List.of(this, other));
    }

    /** {@code whenSet} where this signal is set, and {@code whenClear} elsewhere. */
    public Signal choose(Signal whenSet, Signal whenClear) {
        if (whenSet == whenClear) {
            return whenSet;
        }
        if (whenSet == TRUE) {
            return or(whenClear);
        }
        return whenClear == TRUE ? not().or(whenSet) : and(whenSet).or(not().and(whenClear));
    }

    /** Set where at least two of the three are. */
    public static Signal majority(Signal a, Signal b, Signal c) {
        return a.and(b).or(c.and(a.or(b)));
    }
}
