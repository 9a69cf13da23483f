package life.aeon.api.engine;

import java.math.BigInteger;
import life.aeon.api.pattern.Pattern;

/**
 * Runs small patterns a few generations at a time, on the calling thread. Opening one may compile the rule, but
 * loading costs only the pattern's cells, so keep it and load it again and again. One thread at a time may use it.
 *
 * <p>Time and memory follow the area of the live cells, and nothing can be cancelled: take short steps, and leave
 * large patterns and long jumps to an {@link Engine}.
 */
public interface Stepper extends AutoCloseable {
    /** Receives a stretch of one row: bit i of {@code live} is set where the cell (x + i, y) is not in state 0. */
    @FunctionalInterface
    interface RowVisitor {
        void visit(long x, long y, long live);
    }

    /** A stepper that works through an engine, and closes it when it closes. */
    static Stepper over(Engine engine) {
        return new EngineStepper(engine);
    }

    /**
     * Replaces the cells and the generation.
     *
     * @throws life.aeon.api.AeonException if the pattern is too large for a stepper
     */
    void load(Pattern pattern, BigInteger generation);

    /** Advances by exactly this many generations, zero or more. Multiples of 12 cost least for each generation. */
    void step(int generations);

    BigInteger generation();

    /** The number of live cells. Much cheaper than a snapshot. */
    long population();

    /** The current cells, which any thread may read for ever. */
    Pattern snapshot();

    /**
     * Visits every live cell once, in stretches that come in no promised order. Cheaper than a snapshot. The visitor
     * must not call this stepper.
     *
     * @throws life.aeon.api.AeonException if a coordinate is too large for a {@code long}
     */
    void forEachRow(RowVisitor visitor);

    /**
     * Whether the steps so far happen to have proved that the pattern is nothing but cells that repeat in
     * place, and spaceships that will never meet anything. False says nothing: the proof comes some time after
     * the event, only from steps that are multiples of 12, and from some steppers never. Takes constant time.
     */
    boolean isSettled();

    @Override
    void close();
}
