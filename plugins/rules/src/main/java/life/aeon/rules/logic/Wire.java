package life.aeon.rules.logic;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import life.aeon.api.rule.Signal;
import org.jspecify.annotations.Nullable;

/**
 * A function of the nine cells under construction: a gate, and its value on each of some sample neighbourhoods. Every
 * wire is 0 on the empty neighbourhood. The four gates keep that so, which spares circuits every separate negation.
 */
final class Wire {
    enum Op {
        AND,
        AND_NOT,
        OR,
        XOR,
        /** A cell of the neighbourhood. */
        CELL,
        /** Another wire, seen on other samples. */
        ALIAS,
        ZERO
    }

    private static final int SEVERAL_ROWS = 2;

    final Op op;
    final @Nullable Wire first;
    final @Nullable Wire second;

    /** Bit i is the value on sample i. */
    final long[] values;

    /** Whether the circuit has this gate already, so that reading it costs nothing. */
    boolean paid;

    /** The gates that reading this wire would add, as {@link #reprice} last found. */
    int price;

    private final int dx;

    /** The one row that the wire reads. Such a wire is computed along its row, where the rows around can share it. */
    private final int dy;

    private Wire(Op op, @Nullable Wire first, @Nullable Wire second, long[] values, int dx, int dy) {
        this.op = op;
        this.first = first;
        this.second = second;
        this.values = values;
        this.dx = dx;
        this.dy = dy;
        paid = second == null;
    }

    static Wire cell(int dx, int dy, long[] values) {
        return new Wire(Op.CELL, null, null, values, dx, dy);
    }

    static Wire zero(int words) {
        return new Wire(Op.ZERO, null, null, new long[words], 0, 0);
    }

    Wire alias(long[] otherValues) {
        return op == Op.ZERO ? zero(otherValues.length) : new Wire(Op.ALIAS, this, null, otherValues, 0, SEVERAL_ROWS);
    }

    Wire and(Wire other) {
        return gate(Op.AND, other);
    }

    Wire or(Wire other) {
        return gate(Op.OR, other);
    }

    Wire xor(Wire other) {
        return gate(Op.XOR, other);
    }

    Wire gate(Op gate, Wire other) {
        if (op == Op.ZERO) {
            return gate == Op.OR || gate == Op.XOR ? other : this;
        }
        if (other.op == Op.ZERO) {
            return gate == Op.AND ? other : this;
        }
        long[] result = new long[values.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = apply(gate, values[i], other.values[i]);
        }
        return new Wire(gate, this, other, result, 0, dy == other.dy ? dy : SEVERAL_ROWS);
    }

    static long apply(Op gate, long a, long b) {
        return gate == Op.AND ? a & b : gate == Op.AND_NOT ? a & ~b : gate == Op.OR ? a | b : a ^ b;
    }

    boolean value(int sample) {
        return (values[sample >> 6] >>> sample & 1) != 0;
    }

    /** Updates {@link #price} from the operands' prices. */
    int reprice() {
        price = paid || first == null || second == null ? 0 : 1 + first.price + second.price;
        return price;
    }

    /** This function of the cells where {@code live} is set. */
    Signal signal(Signal live, Map<Wire, Signal> made) {
        return inOwnRow(live, made).at(0, dy == SEVERAL_ROWS ? 0 : dy);
    }

    private Signal inOwnRow(Signal live, Map<Wire, Signal> made) {
        Signal signal = made.get(this);
        if (signal == null) {
            signal = switch (op) {
                case ZERO -> Signal.FALSE;
                case CELL -> live.at(dx, 0);
                case ALIAS -> operand(first, live, made);
                case AND -> operand(first, live, made).and(operand(second, live, made));
                case AND_NOT ->
                    operand(first, live, made).and(operand(second, live, made).not());
                case OR -> operand(first, live, made).or(operand(second, live, made));
                case XOR -> operand(first, live, made).xor(operand(second, live, made));
            };
            made.put(this, signal);
        }
        return signal;
    }

    private Signal operand(@Nullable Wire operand, Signal live, Map<Wire, Signal> made) {
        Wire wire = requireNonNull(operand);
        return dy == SEVERAL_ROWS ? wire.signal(live, made) : wire.inOwnRow(live, made);
    }
}
