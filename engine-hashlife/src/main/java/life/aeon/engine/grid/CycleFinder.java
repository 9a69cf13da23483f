package life.aeon.engine.grid;

import life.aeon.api.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Advances a field while watching for a state to recur, by Brent's method: it keeps one earlier picture, and renews it
 * at doubling intervals. Cells are compared, so a cycle is certain.
 */
final class CycleFinder {
    private static final int FIRST_PICTURE_LAPS = 16;
    private static final int LAPS_A_REPORT = 16;

    private final Field field;
    private final int passLength;
    private long period;

    CycleFinder(Field field, int passLength) {
        this.field = field;
        this.passLength = passLength;
    }

    /**
     * Returns how many generations it made, at most {@code limit}. It goes by laps of two passes, so that a period is
     * even, as a rule that alternates needs.
     */
    long runUntilCycle(long limit, Progress progress) {
        int lapLength = 2 * passLength;
        long laps = 0;
        @Nullable Picture earlier = null;
        long earlierLaps = 0;
        while (period == 0 && laps < limit / lapLength) {
            field.pass(passLength, progress);
            field.pass(passLength, progress);
            laps++;
            if (field.isAsleep()) {
                period = lapLength;
            } else if (earlier != null && earlier.shows(field)) {
                period = (laps - earlierLaps) * lapLength;
            } else if (laps >= Math.max(FIRST_PICTURE_LAPS, 2 * earlierLaps)) {
                earlier = field.picture();
                earlierLaps = laps;
            }
            if (laps % LAPS_A_REPORT == 1) {
                progress.report((double) laps * lapLength / limit);
            }
        }
        return laps * lapLength;
    }

    /** 0 if no cycle was found. */
    long period() {
        return period;
    }
}
