package life.aeon.engine.hashlife;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** A random sample of the full steps that plain HashLife has had to compute, which shows what its time goes on. */
final class Survey {
    private static final int TYPICAL_SAMPLES = 48;
    private static final int LARGE_SAMPLES = 24;
    private static final int SAMPLES_A_HEIGHT = 14;

    /** Larger squares than these, 16,384 cells across, take too long to examine. */
    private static final int HIGHEST_HEIGHT = 8;

    /** Streams fill fewer leaves of such a square, so a fuller one need not be examined. */
    private static final int MOST_LEAVES = 4000;

    private record Sample(int level, long north, long south) {}

    private enum Content {
        NOTHING,
        ACTIVITY,
        ONE_STREAM,
        PASSING_STREAMS
    }

    private final Worker worker;
    private final List<Sample> typical = new ArrayList<>();
    private final List<Sample> large = new ArrayList<>();
    private final int[] stepsByHeight = new int[Tags.HEIGHTS];

    Survey(Worker worker) {
        this.worker = worker;
        worker.store.memo.forEachOnOnePage((north, south, field) -> note(north, south));
        large.sort(Comparator.comparingInt(Sample::level).reversed());
    }

    private void note(long north, long south) {
        int tag = Tags.of(north, south);
        int height = Tags.height(tag);
        if (tag != Tags.fullStep(height) || height == 0 || height > HIGHEST_HEIGHT) {
            return;
        }
        boolean isTypical = typical.size() < TYPICAL_SAMPLES;
        if (stepsByHeight[height]++ < SAMPLES_A_HEIGHT || isTypical) {
            Sample sample = new Sample(Layers.BASE_LEVEL + height, north & Quads.ROW_MASK, south & Quads.ROW_MASK);
            (isTypical ? typical : large).add(sample);
        }
    }

    /**
     * Whether three quarters of the work is on steady traffic, and half of the largest squares hold nothing but streams
     * that pass each other. Streams that are regular enough for the memo stay well under that half.
     */
    boolean findsPassingStreams() {
        return mostly(typical, TYPICAL_SAMPLES, TYPICAL_SAMPLES / 4, content -> content != Content.ACTIVITY)
                && mostly(large, LARGE_SAMPLES, LARGE_SAMPLES / 2, content -> content == Content.PASSING_STREAMS);
    }

    /** Whether few enough of the first occupied samples fail a test. It stops as soon as the answer looks like no. */
    private boolean mostly(List<Sample> samples, int enough, int failuresAllowed, Predicate<Content> test) {
        int passes = 0;
        int failures = 0;
        for (int i = 0; i < samples.size() && passes + failures < enough; i++) {
            Content content = examine(samples.get(i));
            if (content == Content.NOTHING) {
                continue;
            }
            if (test.test(content)) {
                passes++;
            } else if (++failures > Math.min(failuresAllowed, 4 + 2 * passes)) {
                return false;
            }
        }
        return passes > failures && passes >= enough / 3;
    }

    /** What the middle half of a square holds. */
    private Content examine(Sample sample) {
        if (countLeaves(sample.north, MOST_LEAVES) + countLeaves(sample.south, MOST_LEAVES) >= MOST_LEAVES) {
            return Content.ACTIVITY;
        }
        Batch middle = LayeredAdvance.sorted(worker, sample.level, sample.north, sample.south);
        if (middle.isEmpty(0) && middle.isEmpty(1)) {
            return Content.NOTHING;
        }
        if (Coasting.velocities(worker, sample.level - 1, middle)[0] == Coasting.NO_VELOCITY) {
            return Content.ACTIVITY;
        }
        return middle.isEmpty(0) || middle.isEmpty(1) ? Content.ONE_STREAM : Content.PASSING_STREAMS;
    }

    /** The places under a row where a leaf has live cells. It stops counting soon after {@code most}. */
    private int countLeaves(long row, int most) {
        int count = 0;
        for (int column = 0; column < 2 && count < most; column++) {
            int id = Quads.pick(row, column);
            if (Quads.isLeaf(id)) {
                count++;
            } else if (id != Quads.EMPTY) {
                count += countLeaves(worker.store.branches[id], most - count);
                count += countLeaves(worker.store.branches[id + 1], most - count);
            }
        }
        return count;
    }
}
