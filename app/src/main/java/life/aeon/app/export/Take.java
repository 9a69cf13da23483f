package life.aeon.app.export;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.recognition.Effort;
import life.aeon.api.recognition.Identification;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Motion;

/**
 * Which generations an animation shows: the first, and then one after each {@code step}.
 *
 * @param camera how the view moves, which is not at all unless it follows a spaceship
 */
public record Take(int frames, BigInteger step, Motion camera) {
    public static final int MAX_FRAMES = 10_000;

    private static final BigInteger USUAL_FRAMES = BigInteger.valueOf(400);
    private static final BigInteger USUAL_LENGTH = BigInteger.valueOf(120);
    private static final BigInteger MOST_CELLS_TO_IDENTIFY = BigInteger.valueOf(20_000);
    private static final Effort EFFORT = new Effort(USUAL_FRAMES, Duration.ofSeconds(20));
    private static final Motion STILL = Motion.of(1, 0, 0);

    /**
     * Fills in what the user left open. With no length, a short period is shown once, following it if it moves, so
     * that the loop has no seam.
     *
     * @param length the generations to cover; the last frame comes one step before their end
     */
    public static Take plan(
            Aeon aeon, Universe start, Optional<BigInteger> length, Optional<BigInteger> step, Progress progress) {
        if (length.orElse(BigInteger.ONE).signum() <= 0
                || step.orElse(BigInteger.ONE).signum() <= 0) {
            throw new AeonException("an animation needs at least one generation, and at least one between frames");
        }
        Optional<Motion> loop = length.isPresent() ? Optional.empty() : period(aeon, start, progress);
        BigInteger generations = length.or(() -> loop.map(Motion::period).map(period -> wholeSteps(period, step)))
                .orElse(USUAL_LENGTH.multiply(step.orElse(BigInteger.ONE)));
        BigInteger stride = step.orElse(ceilingOf(generations, USUAL_FRAMES));
        BigInteger frames = ceilingOf(generations, stride);
        if (frames.compareTo(BigInteger.valueOf(MAX_FRAMES)) > 0) {
            throw new AeonException("the animation would pass the limit of " + MAX_FRAMES
                    + " frames; choose more generations between them");
        }
        return new Take(frames.intValueExact(), stride, loop.orElse(STILL));
    }

    private static Optional<Motion> period(Aeon aeon, Universe start, Progress progress) {
        if (start.pattern().population().compareTo(MOST_CELLS_TO_IDENTIFY) > 0) {
            return Optional.empty();
        }
        try {
            Identification found = aeon.analyst().identify(start, EFFORT, progress);
            boolean repeats = found.kind() == Kind.STILL_LIFE
                    || found.kind() == Kind.OSCILLATOR
                    || found.kind() == Kind.SPACESHIP;
            return repeats ? found.motion() : Optional.empty();
        } catch (AeonException doesNotApply) {
            return Optional.empty();
        }
    }

    /** The least multiple of the period that is also one of the step. */
    private static BigInteger wholeSteps(BigInteger period, Optional<BigInteger> step) {
        BigInteger stride = step.orElse(BigInteger.ONE);
        return period.divide(period.gcd(stride)).multiply(stride);
    }

    private static BigInteger ceilingOf(BigInteger dividend, BigInteger divisor) {
        return dividend.add(divisor).subtract(BigInteger.ONE).divide(divisor);
    }
}
