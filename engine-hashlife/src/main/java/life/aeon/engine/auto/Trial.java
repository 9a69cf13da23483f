package life.aeon.engine.auto;

import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.engine.Engine;

/** Runs an engine ahead for a limited time, to see whether it can beat a pace. */
final class Trial {
    /** Timings are noisy, and a trial runs ahead into times when the pattern may well be calmer. */
    private static final double MARGIN = 0.6;

    private static final BigInteger FIRST_STEP = BigInteger.valueOf(48);

    private Trial() {}

    /**
     * Leaves the engine at some later generation.
     *
     * @param longestStep what the user asks for at a time, which is all that the engine may count on
     * @param look how the user looks at the pattern
     */
    static boolean wins(
            Engine engine,
            double paceToBeat,
            BigInteger longestStep,
            Function<Engine, ?> look,
            double nanos,
            Progress progress) {
        Progress limited = new Deadline(progress.part(0, 0), nanos);
        Pace pace = new Pace();
        BigInteger step = longestStep.min(FIRST_STEP);
        try {
            while (pace.nanosAGeneration() > MARGIN * paceToBeat) {
                long before = System.nanoTime();
                engine.advance(step, limited);
                if (step.equals(longestStep)) {
                    // Somebody who takes short steps looks at each.
                    var _ = look.apply(engine);
                }
                pace.add(System.nanoTime() - before, step.doubleValue());
                step = longestStep.min(step.shiftLeft(1));
            }
            return true;
        } catch (CancellationException | AeonException outOfTimeOrRoom) {
            progress.checkCancelled();
            return false;
        }
    }
}
