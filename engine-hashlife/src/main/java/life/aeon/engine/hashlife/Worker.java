package life.aeon.engine.hashlife;

import java.util.Arrays;
import java.util.List;

/** One thread's part in an attempt: it answers questions a batch at a time, and shares the misses with idle threads. */
final class Worker {
    /** Enough quads to keep memory busy, and few enough that their sub-squares stay in the nearest cache. */
    static final int CHUNK = 48;

    /** Fewer base cases than this take less time than handing them to another core. */
    private static final int FEWEST_BASE_CASES_TO_SHARE = 24;

    /** Where all quads overlap one busy spot, threads would do little but hand them to each other. */
    private static final int MISSES_BETWEEN_SPLITS = 40;

    final Store store;
    final Interner interner;
    final LeafFormat.Stepper leafStepper;
    final Odometer odometer = new Odometer();

    /** For large batches that are finished with before any question is asked, and so can stay off the stack. */
    final Batch scratch = new Batch();

    private final Team team;
    private final int index;

    private final int baseLevel;

    /**
     * The batches of every unfinished computation, the finished look-ups among them. After an interruption they say
     * what to keep in order to get back to the same point quickly.
     */
    private Batch[] stack = {};

    private int depth;
    private long missesAtNextSplit;

    long lookups;
    long misses;
    long batches;
    long baseCases;
    long idleNanos;

    Worker(Team team, int index, Store store) {
        this.index = index;
        this.team = team;
        this.store = store;
        interner = new Interner(store);
        leafStepper = store.format.newStepper();
        baseLevel = store.format.level() + 1;
    }

    /** A batch that lasts until the current computation returns. */
    Batch batch(int count) {
        if (depth == stack.length) {
            growStack();
        }
        return stack[depth++].reset(count);
    }

    Batch copyOf(Batch quads) {
        Batch copy = batch(quads.count);
        System.arraycopy(quads.quads, 0, copy.quads, 0, 2 * quads.count);
        return copy;
    }

    Batch nineSubsquares(Batch quads) {
        Batch nine = batch(9 * quads.count);
        Quads.nineSubsquares(store.branches, quads.quads, quads.count, nine.quads);
        return nine;
    }

    /** The ids of {@code count} branches, each made of the next four ids. */
    int[] join(int[] quadrants, int count) {
        Batch quads = batch(count);
        Quads.oneOfFour(quadrants, count, quads.quads);
        return interner.branches(quads);
    }

    /** The base case of a rule whose leaves are bit planes. */
    PlaneLeaves.Strips strips() {
        return (PlaneLeaves.Strips) leafStepper;
    }

    private void growStack() {
        stack = Arrays.copyOf(stack, 2 * depth + 256);
        for (int i = depth; i < stack.length; i++) {
            stack[i] = new Batch();
        }
    }

    List<Batch> unfinishedBatches() {
        return Arrays.asList(stack).subList(0, depth);
    }

    void reset() {
        depth = 0;
        odometer.park();
        team.offers.post(index, null);
    }

    /** Answers a question about each quad of the batch, and returns the batch's values. */
    int[] resolve(Question question, int level, Batch batch) {
        interner.lookUp(batch, question.tag(level));
        lookups += batch.count;
        double start = odometer.start;
        double span = odometer.span;
        odometer.span = question.takesTime() ? span : 0;
        int count = batch.missCount;
        if (count > CHUNK || isWorthSharing(level, count)) {
            shareMisses(question, level, batch);
            await(level, batch.missIndices, batch.missSlots, count, batch.values);
        } else if (count > 0) {
            compute(question, level, batch, 0, count);
        }
        if (batch.waitCount > 0) {
            await(level, batch.waitIndices, batch.waitSlots, batch.waitCount, batch.values);
        }
        odometer.start = start;
        odometer.span = span;
        return batch.values;
    }

    private boolean isWorthSharing(int level, int count) {
        int fewest = FEWEST_BASE_CASES_TO_SHARE >> Math.min(2 * (level - baseLevel), Byte.SIZE);
        return count >= Math.max(2, fewest) && misses >= missesAtNextSplit && team.hasIdleWorkers();
    }

    private void shareMisses(Question question, int level, Batch batch) {
        if (batch.missCount <= CHUNK) {
            missesAtNextSplit = misses + MISSES_BETWEEN_SPLITS;
        }
        Offer outer = team.offers.innermost(index);
        Offer offer = new Offer(question, level, batch, odometer, outer);
        team.offers.post(index, offer);

        while (true) {
            int remaining = offer.remaining();
            int range = offer.takeFront(Math.min(CHUNK, team.hasIdleWorkers() ? (remaining + 1) / 2 : remaining));
            if (range == Offer.NOTHING) {
                break;
            }
            computePiece(offer, range);
        }
        team.offers.post(index, outer);
    }

    /** Computes and publishes some of the misses of a batch, which may be another thread's. */
    private void compute(Question question, int level, Batch batch, int from, int end) {
        team.poll(this);
        int mark = depth;

        Batch chunk = batch(end - from);
        for (int i = from; i < end; i++) {
            chunk.setQuad(i - from, batch.north(batch.missIndices[i]), batch.south(batch.missIndices[i]));
        }
        int[] values = question.compute(this, level, chunk);
        Memo memo = store.memo;
        for (int i = from; i < end; i++) {
            batch.values[batch.missIndices[i]] = values[i - from];
            memo.publish(batch.missSlots[i], values[i - from]);
        }
        misses += end - from;
        batches++;

        depth = mark;
    }

    private void await(int level, int[] indices, int[] slots, int count, int[] values) {
        Memo memo = store.memo;
        for (int i = 0; i < count; i++) {
            int value = memo.read(slots[i]);
            values[indices[i]] = value >= 0 ? value : team.helpUntilPublished(this, level, slots[i]);
        }
    }

    /** Computes part of another thread's offer, unless somebody else gets there first. */
    void takeUp(Offer offer) {
        int range = offer.takeBack(CHUNK);
        if (range != Offer.NOTHING) {
            computePiece(offer, range);
        }
    }

    private void computePiece(Offer offer, int range) {
        offer.locate(range, odometer);
        compute(offer.question, offer.level, offer.batch, Offer.from(range), Offer.end(range));
    }
}
