package life.aeon.app.document;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.List;

/**
 * The pace of a run: below the frame rate, single generations at intervals; above it, larger steps.
 *
 * @param stepsPerSecond a ceiling, which a slow step does not reach
 */
public record Speed(BigInteger step, int stepsPerSecond) {
    private static final List<Integer> RATES = List.of(1, 2, 4, 8, 15, 30, 60);
    private static final int FRAME_RATE = 60;

    /** Larger steps could only outgrow the deepest tree. */
    private static final int MAX_STEP_BITS = 16_384;

    public static final Speed DEFAULT = new Speed(BigInteger.ONE, 30);

    public Speed {
        checkArgument(step.signum() > 0 && RATES.contains(stepsPerSecond), "not a speed");
    }

    /** Steps of this size, as often as they can be shown. */
    public static Speed of(BigInteger step) {
        return new Speed(step, FRAME_RATE);
    }

    public Speed faster() {
        if (stepsPerSecond < FRAME_RATE) {
            return new Speed(step, RATES.get(RATES.indexOf(stepsPerSecond) + 1));
        }
        return step.bitLength() < MAX_STEP_BITS ? of(step.shiftLeft(1)) : this;
    }

    public Speed slower() {
        if (step.bitLength() > 1) {
            return of(step.shiftRight(1));
        }
        return new Speed(step, RATES.get(Math.max(0, RATES.indexOf(stepsPerSecond) - 1)));
    }
}
