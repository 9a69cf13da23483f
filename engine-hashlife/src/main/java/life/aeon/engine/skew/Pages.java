package life.aeon.engine.skew;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Supplies the arrays that the tables are made of. The first touch of fresh memory can cost a third as much as the work
 * that fills it, so once a job has proved long another thread makes them ahead of time.
 */
final class Pages {
    static final int BYTES = 2 << 20;

    /** With its header, a page fills one region of the heap. */
    static final int WORDS = BYTES / Long.BYTES - 2;

    private static final int TAKEN_BEFORE_HELP = 6;
    private static final int MOST_AHEAD = 4;

    private final boolean hasHelp;
    private final Queue<long[]> spares = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean making = new AtomicBoolean();
    private int taken;

    Pages(int threads) {
        hasHelp = threads > 1;
    }

    /** A page that may hold anything. */
    long[] take() {
        long[] page = spares.poll();
        if (hasHelp && ++taken > TAKEN_BEFORE_HELP && isLow() && making.compareAndSet(false, true)) {
            ForkJoinPool.commonPool().execute(this::makeAhead);
        }
        return page != null ? page : new long[WORDS];
    }

    void giveBack(long[] page) {
        spares.add(page);
    }

    private boolean isLow() {
        return spares.size() < MOST_AHEAD;
    }

    private void makeAhead() {
        try {
            while (isLow()) {
                spares.add(new long[WORDS]);
            }
        } catch (OutOfMemoryError heapIsSmallerThanBudget) {
            // The engine meets the same error when the spares run out, and collects.
        } finally {
            making.set(false);
        }
    }
}
