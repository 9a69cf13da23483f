package life.aeon.engine.grid;

import life.aeon.api.Progress;
import life.aeon.api.pattern.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Advances a field while watching for a state to recur, by Brent's method: it keeps one earlier picture, and renews it
 * at doubling intervals. Cells are compared, so a cycle is certain.
 */
final class CycleFinder {
    private static final int FIRST_PICTURE_LAPS = 16;
    private static final int LAPS_A_REPORT = 16;

    /** Looking for a moved copy is slow. It is done on long runs of small patterns, for a share of each interval. */
    private static final long LEAST_GENERATIONS_FOR_MOVES = 1 << 20;

    private static final int MOST_WORDS_FOR_MOVES = 1 << 17;
    private static final int LAPS_A_LOOK_FOR_MOVES = 32;

    private final Field field;
    private final Tiling tiling;
    private final int lapLength;
    private long laps;
    private @Nullable Cycle cycle;

    private long earlierLaps;
    private @Nullable Picture earlier;
    private @Nullable Pattern earlierPattern;

    CycleFinder(Field field, Tiling tiling) {
        this.field = field;
        this.tiling = tiling;
        lapLength = 2 * tiling.longestPass;
    }

    /**
     * Returns how many generations it made, at most {@code limit}. It goes by laps of two passes, so that a period is
     * even, as a rule that alternates needs.
     */
    long runUntilCycle(long limit, Progress progress) {
        while (cycle == null && laps < limit / lapLength) {
            field.pass(tiling.longestPass, progress);
            field.pass(tiling.longestPass, progress);
            laps++;
            cycle = compare();
            if (laps >= Math.max(FIRST_PICTURE_LAPS, 2 * earlierLaps)) {
                earlierLaps = laps;
                earlier = field.picture();
                boolean watchMoves = limit >= LEAST_GENERATIONS_FOR_MOVES && earlier.words() <= MOST_WORDS_FOR_MOVES;
                earlierPattern = watchMoves ? earlier.toPattern() : null;
            }
            if (laps % LAPS_A_REPORT == 1) {
                progress.report((double) laps * lapLength / limit);
            }
        }
        return laps * lapLength;
    }

    private @Nullable Cycle compare() {
        if (field.isAsleep()) {
            return new Cycle(lapLength, 0, 0);
        }
        long period = (laps - earlierLaps) * lapLength;
        if (earlier != null && earlier.shows(field)) {
            return new Cycle(period, 0, 0);
        }
        if (earlierPattern == null || laps - earlierLaps > earlierLaps / LAPS_A_LOOK_FOR_MOVES) {
            return null;
        }
        return Cycle.between(earlierPattern, field.picture().toPattern(), period, tiling)
                .orElse(null);
    }

    @Nullable
    Cycle cycle() {
        return cycle;
    }
}
