package life.aeon.engine.hashlife;

import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A batch's misses, which its owner takes from the front while idle threads take them from the back. */
final class Offer {
    /** What {@link #takeFront} and {@link #takeBack} return when nothing is left. */
    static final int NOTHING = 0;

    private static final int HALF_BITS = 16;

    final Question question;
    final int level;
    final Batch batch;

    /** The owner's offer from further up its recursion, whose misses are larger pieces of work. */
    final @Nullable Offer outer;

    private final AtomicInteger left;
    private final double start;
    private final double span;

    Offer(Question question, int level, Batch batch, Odometer odometer, @Nullable Offer outer) {
        start = odometer.start;
        span = odometer.span;
        this.question = question;
        this.level = level;
        this.batch = batch;
        this.outer = outer;
        left = new AtomicInteger(range(0, batch.missCount));
    }

    private static int range(int from, int end) {
        return from << HALF_BITS | end;
    }

    static int from(int range) {
        return range >>> HALF_BITS;
    }

    static int end(int range) {
        return range & (1 << HALF_BITS) - 1;
    }

    int remaining() {
        int range = left.get();
        return end(range) - from(range);
    }

    /** Sets an odometer for a range just taken. The pieces of a narrow batch run side by side, and not in turn. */
    void locate(int range, Odometer odometer) {
        int total = batch.missCount;
        int size = end(range) - from(range);
        boolean inTurn = total > Worker.CHUNK;
        odometer.start = inTurn ? start + span * (total - remaining() - size) / total : start;
        odometer.span = inTurn ? span * size / total : span;
    }

    int takeFront(int most) {
        while (true) {
            int range = left.get();
            int cut = Math.min(end(range), from(range) + most);
            if (cut == from(range)) {
                return NOTHING;
            }
            if (left.compareAndSet(range, range(cut, end(range)))) {
                return range(from(range), cut);
            }
        }
    }

    int takeBack(int most) {
        int range = left.get();
        int cut = Math.max(from(range), end(range) - most);
        return cut < end(range) && left.compareAndSet(range, range(from(range), cut))
                ? range(cut, end(range))
                : NOTHING;
    }
}
