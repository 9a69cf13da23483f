package life.aeon.recognizers.identify;

import com.google.common.math.BigIntegerMath;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** The population at the start and then at doubling ages, and the guesses that it supports. */
final class PopulationCurve {
    /** The growth order is the slope over this many doublings. */
    private static final int DOUBLINGS = 3;

    private static final double LEAST_ORDER = 0.2;
    private static final int LARGE_POPULATION_BITS = 20;
    private static final int SMALL_POPULATION_BITS = 14;
    private static final int TINY_POPULATION_BITS = 9;

    private final List<BigInteger> populations = new ArrayList<>();

    void add(BigInteger population) {
        populations.add(population);
    }

    private BigInteger back(int doublings) {
        return populations.get(Math.max(0, populations.size() - 1 - doublings));
    }

    /** Whether a search for objects is worth its cost: the more cells there are, the steadier their number must be. */
    boolean mayHaveSettled() {
        BigInteger change = back(0).subtract(back(1));
        boolean steady = change.abs().compareTo(back(0).shiftRight(6)) <= 0;
        return steady || back(0).bitLength() <= (change.signum() < 0 ? SMALL_POPULATION_BITS : TINY_POPULATION_BITS);
    }

    /**
     * Whether the gains are roughly in proportion to the time. Output whose period has a factor of 3 is in one phase at
     * even doublings and in another at odd ones, so every second doubling is tried too.
     */
    boolean looksLinear() {
        return gainsInProportion(1) || gainsInProportion(2);
    }

    private boolean gainsInProportion(int doublings) {
        double expected = back(doublings).subtract(back(2 * doublings)).doubleValue() * (1 << doublings);
        double gain = back(0).subtract(back(doublings)).doubleValue();
        return expected > 0 && gain >= 0.7 * expected && gain <= 1.4 * expected;
    }

    /** Whether it is so large, and has grown so steadily, that running on would only cost time. */
    boolean hasRunAway() {
        return back(0).bitLength()
                        > Math.max(LARGE_POPULATION_BITS, populations.get(0).bitLength() + 4)
                && growthOrder().orElse(0) > 0.9;
    }

    /** The power of time as which it grows, if it has risen at each of the last doublings to a new height. */
    OptionalDouble growthOrder() {
        if (populations.size() <= DOUBLINGS + 1) {
            return OptionalDouble.empty();
        }
        for (int doublings = 0; doublings < populations.size() - 1; doublings++) {
            if (back(doublings < DOUBLINGS ? doublings : 0).compareTo(back(doublings + 1)) <= 0) {
                return OptionalDouble.empty();
            }
        }
        double order = (log2(back(0)) - log2(back(DOUBLINGS))) / DOUBLINGS;
        return order >= LEAST_ORDER ? OptionalDouble.of(order) : OptionalDouble.empty();
    }

    private static double log2(BigInteger number) {
        int dropped = Math.max(0, BigIntegerMath.log2(number, RoundingMode.FLOOR) - Long.SIZE);
        return dropped + Math.log(number.shiftRight(dropped).doubleValue()) / Math.log(2);
    }
}
