package life.aeon.api.engine;

import java.math.BigInteger;
import life.aeon.api.Progress;
import life.aeon.api.pattern.Pattern;

/** A pattern being advanced under one rule. One thread at a time may use it; {@link #stats} is the exception. */
public interface Engine extends AutoCloseable {
    /**
     * Advances by exactly this many generations, zero or more. Cancellation or failure leaves the pattern and the
     * generation as they were, and the engine usable.
     *
     * @throws java.util.concurrent.CancellationException soon after {@code progress} is cancelled
     * @throws life.aeon.api.AeonException if the result would pass a limit
     */
    void advance(BigInteger generations, Progress progress);

    /** The current cells. Any thread may read them for ever, even after this engine closes. */
    Pattern snapshot();

    /** The outline of the {@link #snapshot}, which an engine may be able to find without making one. */
    default Outline outline() {
        return Outline.of(snapshot());
    }

    BigInteger generation();

    /** Replaces the cells and the generation, keeping whatever the engine has learnt about the rule. */
    void load(Pattern pattern, BigInteger generation);

    /** Approximate figures. Any thread may ask, even during {@link #advance}. */
    EngineStats stats();

    /** Frees memory and threads. */
    @Override
    void close();
}
