package life.aeon.app.document;

import java.math.BigInteger;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.EngineOptions;

/** Takes a document to any generation, from checkpoints kept within the memory budget. For the document's thread. */
final class Timeline {
    /** Checkpoints and undo may each hold this fraction of the engine's budget. */
    private static final int BUDGET_DIVISOR = 8;

    private static final int MOST_CHECKPOINTS = 96;
    private static final int MOST_UNDO_STEPS = 1000;
    private static final int FEWEST_UNDO_STEPS = 8;

    /** A long way back leaves a checkpoint this far short of its end, so that stepping further back is quick. */
    private static final BigInteger RUN_UP = BigInteger.valueOf(32);

    /** Steps as quick as this fill only a small part of a frame. */
    private static final Duration IDLING = Duration.ofMillis(4);

    private final Simulator simulator;
    private final Checkpoints checkpoints = new Checkpoints();
    private final Footprint footprint = new Footprint();
    private final AtomicLong costNanos = new AtomicLong();

    Timeline(Aeon aeon) {
        simulator = new Simulator(aeon);
    }

    Simulator simulator() {
        return simulator;
    }

    void use(EngineOptions options) {
        simulator.use(simulator.aeon().withEngineOptions(options));
    }

    Moment advance(Moment from, BigInteger generations, Progress progress) {
        return from.ranTo(timed(() -> simulator.advance(from.universe(), generations, progress)));
    }

    /** The timeline as it was at a generation, with the edits made up to then. */
    Moment seek(Moment from, BigInteger generation, Progress progress) {
        from.checkReachable(generation);
        Universe start = from.startFor(generation);
        Universe known = checkpoints.nearest(start, generation);
        BigInteger gap = generation.subtract(known.generation());
        if (gap.compareTo(RUN_UP.shiftLeft(1)) > 0) {
            known = simulator.advance(known, gap.subtract(RUN_UP), progress);
            checkpoints.add(start, known, checkpointCapacity());
        }
        return from.movedTo(simulator.advance(known, generation.subtract(known.generation()), progress));
    }

    /** Takes note of a moment that is about to be shown. */
    void observe(Moment moment) {
        Universe universe = moment.universe();
        // The pattern remembers its bounds, which the event thread then has for nothing.
        universe.pattern().bounds();
        footprint.observe(universe.pattern());
        checkpoints.add(moment.startFor(universe.generation()), universe, checkpointCapacity());
    }

    private int checkpointCapacity() {
        return footprint.copiesIn(budgetBytes(), 2, MOST_CHECKPOINTS);
    }

    int undoCapacity() {
        return footprint.copiesIn(budgetBytes(), FEWEST_UNDO_STEPS, MOST_UNDO_STEPS);
    }

    private long budgetBytes() {
        return simulator.aeon().engineOptions().memoryBytes() / BUDGET_DIVISOR;
    }

    /** Adds to {@link #cost} the time of work that succeeds, unless it left the processor mostly idle. */
    Universe timed(Supplier<Universe> work) {
        long start = System.nanoTime();
        Universe result = work.get();
        long nanos = System.nanoTime() - start;
        costNanos.addAndGet(nanos > IDLING.toNanos() ? nanos : 0);
        return result;
    }

    /** How long the engine has worked since the cost was last forgotten. Any thread may ask. */
    Duration cost() {
        return Duration.ofNanos(costNanos.get());
    }

    void forgetCost() {
        costNanos.set(0);
    }
}
