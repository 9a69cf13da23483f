package life.aeon.app.workbench.bars;

import java.math.BigInteger;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Measures generations a second, from one step's arrival to a later one's. */
final class RateMeter {
    private static final long LEAST_NANOS = TimeUnit.MILLISECONDS.toNanos(700);

    private @Nullable BigInteger from;
    private long fromNanos;
    private BigInteger rate = BigInteger.ZERO;

    void reset() {
        from = null;
        rate = BigInteger.ZERO;
    }

    void arrive(BigInteger generation, long nanos) {
        long elapsed = nanos - fromNanos;
        if (from != null && generation.compareTo(from) > 0) {
            if (elapsed < LEAST_NANOS) {
                return;
            }
            rate = generation
                    .subtract(from)
                    .multiply(BigInteger.valueOf(TimeUnit.SECONDS.toNanos(1)))
                    .add(BigInteger.valueOf(elapsed / 2))
                    .divide(BigInteger.valueOf(elapsed));
        }
        from = generation;
        fromNanos = nanos;
    }

    BigInteger rate() {
        return rate;
    }
}
