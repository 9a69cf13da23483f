package life.aeon.api.rule;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A step of any range that depends on a weighted count of cells, normally of those in state 1. A dead cell is
 * born, and a live one survives, on the listed counts. Any other cell moves to the next state, and from the last to 0.
 */
public final class NeighbourCount implements Step {
    private final int range;
    private final int[] weights;
    private final boolean triangular;
    private final BitSet births;
    private final BitSet survivals;
    private final int[] stateWeights;

    /**
     * Copies its arguments.
     *
     * @param weights the square of side 2 range + 1 in reading order, centre included
     * @param triangular whether {@linkplain Surroundings#isOddCell odd cells} use the weights upside down
     */
    public NeighbourCount(int range, int[] weights, boolean triangular, BitSet births, BitSet survivals, int states) {
        this(range, weights, triangular, births, survivals, onlyStateOne(states));
    }

    /** A step in which each cell counts its place's weight times {@code stateWeights[state]}, from 0 to 15. */
    public NeighbourCount(
            int range, int[] weights, boolean triangular, BitSet births, BitSet survivals, int[] stateWeights) {
        checkArgument(range > 0 && weights.length == (2 * range + 1) * (2 * range + 1), "the weights fill a square");
        this.range = range;
        this.weights = weights.clone();
        this.triangular = triangular;
        this.births = (BitSet) births.clone();
        this.survivals = (BitSet) survivals.clone();
        this.stateWeights = stateWeights.clone();
    }

    private static int[] onlyStateOne(int states) {
        int[] stateWeights = new int[states];
        stateWeights[1] = 1;
        return stateWeights;
    }

    @Override
    public int range() {
        return range;
    }

    public int weight(int dx, int dy) {
        return weights[(dy + range) * (2 * range + 1) + dx + range];
    }

    public int stateWeight(int state) {
        return stateWeights[state];
    }

    /** A copy of the counts on which a dead cell is born. */
    public BitSet births() {
        return (BitSet) births.clone();
    }

    /** A copy of the counts on which a cell stays in state 1. */
    public BitSet survivals() {
        return (BitSet) survivals.clone();
    }

    public boolean isTriangular() {
        return triangular;
    }

    /** The next state of a cell whose weighted count is known. */
    public int next(int state, int count) {
        if (state == 0) {
            return count >= 0 && births.get(count) ? 1 : 0;
        }
        return state == 1 && count >= 0 && survivals.get(count) ? 1 : (state + 1) % stateWeights.length;
    }

    @Override
    public int next(Surroundings cells) {
        int down = triangular && cells.isOddCell() ? -1 : 1;
        int count = 0;
        for (int dy = -range; dy <= range; dy++) {
            for (int dx = -range; dx <= range; dx++) {
                count += stateWeight(cells.state(dx, down * dy)) * weight(dx, dy);
            }
        }
        return next(cells.state(0, 0), count);
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof NeighbourCount other
                && Arrays.equals(weights, other.weights)
                && triangular == other.triangular
                && births.equals(other.births)
                && survivals.equals(other.survivals)
                && Arrays.equals(stateWeights, other.stateWeights);
    }

    @Override
    public int hashCode() {
        return 31 * births.hashCode() + survivals.hashCode();
    }
}
