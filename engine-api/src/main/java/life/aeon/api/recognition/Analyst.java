package life.aeon.api.recognition;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;

/**
 * Identifies, counts, finds and settles. It remembers the shapes and nodes that it has met, within a bounded memory, so
 * keep one for a series of frames. Any thread but the event thread may call it; calls wait for one another, so give a
 * long job an analyst of its own. It needs no closing.
 *
 * <p>Every method throws {@link java.util.concurrent.CancellationException} soon after its progress is cancelled, and
 * {@link life.aeon.api.AeonException} with the reason where it does not apply to the rule. Marked rules such as
 * LifeHistory are read as their plain rules, except to follow a pattern whose marks change its future.
 */
public interface Analyst {
    /** What the pattern is as a whole: {@link Kind#UNKNOWN} if the effort does not show it. */
    Identification identify(Universe universe, Effort effort, Progress progress);

    /**
     * Checks a claimed period by jumping, however long that takes.
     *
     * @return absent unless the pattern is a still life, oscillator, spaceship, gun, puffer or rake whose least period
     *     divides the claim
     */
    Optional<Identification> verifyPeriod(Universe universe, BigInteger period, Progress progress);

    /**
     * The first generation, this one or later, from which the pattern is nothing but periodic objects that never meet
     * again. If it dies, that is its first empty generation; on a bounded grid, the first of its final cycle.
     *
     * @return the universe at that generation; absent if it is shown never to settle, or the effort runs out
     */
    Optional<Universe> settle(Universe universe, Effort effort, Progress progress);

    /** Counts the objects. In a large pattern the cost follows distinct nodes. */
    Census census(Universe universe, Progress progress);

    /** Up to {@code limit} of the objects that reach into a box. The cost follows the cells near them. */
    List<Finding> objectsIn(Universe universe, Box view, int limit, Progress progress);

    /** The known machine, or else the object, that has a live cell at or next to this one. */
    Optional<Finding> objectAt(Universe universe, BigInteger x, BigInteger y, Progress progress);

    /**
     * What every {@link Recognizer} finds that reaches into a box: composites such as a traffic light, machinery such
     * as a Gosper gun, and whatever plugins add. Plain objects are in {@link #objectsIn}.
     */
    List<Finding> recognize(Universe universe, Box view, Progress progress);

    /** Every occurrence of a pattern. The cost of counting follows distinct nodes. */
    Matches find(Universe universe, Query query, Progress progress);
}
