package life.aeon.api.rule;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A step of range 1 as a chain of look-ups, one for each cell that it reads. It suits rules with many states and
 * little regularity.
 *
 * <p>Begin with {@code at = root()}, and for each input in order take {@code at = table[at + state]}. The last
 * look-up gives the next state.
 */
public final class DecisionTree implements Step {
    private final List<Offset> inputs;
    private final int[] table;
    private final int root;

    /** The table is copied. */
    public DecisionTree(List<Offset> inputs, int[] table, int root) {
        for (Offset input : inputs) {
            checkArgument(Math.abs(input.dx()) <= 1 && Math.abs(input.dy()) <= 1, "a tree sees only the nearest cells");
        }
        this.inputs = List.copyOf(inputs);
        this.table = table.clone();
        this.root = root;
    }

    public List<Offset> inputs() {
        return inputs;
    }

    /** A copy of the table. */
    public int[] table() {
        return table.clone();
    }

    public int root() {
        return root;
    }

    @Override
    public int range() {
        return 1;
    }

    @Override
    public int next(Surroundings cells) {
        int at = root;
        for (Offset input : inputs) {
            at = table[at + cells.state(input.dx(), input.dy())];
        }
        return at;
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof DecisionTree other
                && root == other.root
                && Arrays.equals(table, other.table)
                && inputs.equals(other.inputs);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(table);
    }
}
