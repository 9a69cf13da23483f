package life.aeon.api.recognition;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.time.Duration;

/**
 * Where an analysis gives up: at whichever limit comes first.
 *
 * @param generations how far ahead it looks for a period or for the pattern to settle
 */
public record Effort(BigInteger generations, Duration time) {
    public static final Effort DEFAULT = new Effort(BigInteger.ONE.shiftLeft(24), Duration.ofSeconds(60));

    /** For work that the user watches and can cancel. */
    public static final Effort UNLIMITED = new Effort(BigInteger.ONE.shiftLeft(60), Duration.ofDays(36_500));

    public Effort {
        checkArgument(generations.signum() > 0 && !time.isNegative() && !time.isZero(), "an effort is positive");
    }
}
