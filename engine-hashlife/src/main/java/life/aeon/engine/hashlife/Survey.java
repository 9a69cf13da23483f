package life.aeon.engine.hashlife;

import com.google.common.primitives.Booleans;
import java.util.ArrayList;
import java.util.List;

/** A random sample of the full steps that plain HashLife has had to compute, which shows what its time goes on. */
final class Survey {
    private static final int SAMPLES = 96;

    /** Some samples turn out to have nothing in the middle. */
    private static final int CANDIDATES = 4 * SAMPLES;

    /** With more, streams crowd the same leaves, where layers cannot part them. */
    private static final int MOST_BASE_CASES_A_STEP = 2;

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
    private final List<Sample> candidates = new ArrayList<>();

    /** How many were passed over in gathering the candidates. */
    private int baseCases;

    Survey(Worker worker) {
        this.worker = worker;
        worker.store.memo.forEachOnOnePage((north, south, field) -> note(north, south));
    }

    private void note(long north, long south) {
        int tag = Tags.of(north, south);
        int height = Tags.height(tag);
        if (candidates.size() == CANDIDATES || tag != Tags.fullStep(height) || height > HIGHEST_HEIGHT) {
            return;
        }
        if (height == 0) {
            baseCases++;
        } else {
            candidates.add(new Sample(Layers.BASE_LEVEL + height, north & Quads.ROW_MASK, south & Quads.ROW_MASK));
        }
    }

    /**
     * Layers double the cost of activity, and remove most of that of streams. So it takes two of three signs: next to no
     * activity, passing streams that far outweigh it, and squares that are mostly large enough to coast.
     */
    boolean favoursLayers() {
        if (baseCases > MOST_BASE_CASES_A_STEP * candidates.size()) {
            return false;
        }
        int examined = 0;
        int active = 0;
        int passing = 0;
        for (int i = 0; i < candidates.size() && examined < SAMPLES; i++) {
            Content content = examine(candidates.get(i));
            examined += content == Content.NOTHING ? 0 : 1;
            passing += content == Content.PASSING_STREAMS ? 1 : 0;
            if (content == Content.ACTIVITY && ++active > 4 + examined / 5) {
                return false;
            }
        }
        boolean quiet = active <= SAMPLES / 32;
        boolean muchPassing = passing > 2 * active + SAMPLES / 16;
        return examined == SAMPLES && Booleans.countTrue(quiet, muchPassing, mostCanCoast()) >= 2;
    }

    private boolean mostCanCoast() {
        return 2
                        * candidates.stream()
                                .filter(sample -> sample.level >= Coasting.LOWEST_LEVEL)
                                .count()
                > candidates.size();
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
