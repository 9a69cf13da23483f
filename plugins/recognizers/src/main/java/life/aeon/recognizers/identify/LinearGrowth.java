package life.aeon.recognizers.identify;

import com.google.common.hash.Hashing;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/**
 * A population that gains the same in every stretch of {@code lag} generations.
 *
 * @param apgcode apgsearch's {@code yl} code for it
 */
public record LinearGrowth(int lag, String apgcode) {
    /** The least lag, up to a third of the series, for which the populations of successive generations do so. */
    public static Optional<LinearGrowth> of(long[] populations) {
        for (int lag = 1; 3 * lag <= populations.length; lag++) {
            if (gainRepeats(populations, lag, lag)) {
                return describe(populations, lag);
            }
        }
        return Optional.empty();
    }

    private static boolean gainRepeats(long[] populations, int lag, int period) {
        for (int time = 0; time + period + lag < populations.length; time++) {
            if (populations[time + lag] - populations[time]
                    != populations[time + period + lag] - populations[time + period]) {
                return false;
            }
        }
        return true;
    }

    @SuppressWarnings("deprecation") // The code is defined by MD5, and guards nothing.
    private static Optional<LinearGrowth> describe(long[] populations, int lag) {
        int period = 1;
        while (!gainRepeats(populations, lag, period)) {
            period++;
        }
        long gain = 0;
        BigInteger squares = BigInteger.ZERO;
        BigInteger cubes = BigInteger.ZERO;
        for (int time = 0; time < lag; time++) {
            long change = populations[time + period] - populations[time];
            gain += change;
            squares = squares.add(BigInteger.valueOf(change).pow(2));
            cubes = cubes.add(BigInteger.valueOf(change).pow(3));
        }
        String hash = Hashing.md5()
                .hashString(squares + "#" + cubes, StandardCharsets.US_ASCII)
                .toString();
        return gain > 0
                ? Optional.of(new LinearGrowth(lag, "yl" + lag + "_" + period + "_" + gain + "_" + hash))
                : Optional.empty();
    }
}
