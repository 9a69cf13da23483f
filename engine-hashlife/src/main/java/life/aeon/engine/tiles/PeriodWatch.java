package life.aeon.engine.tiles;

import java.util.Arrays;
import java.util.List;

/**
 * Looks now and then for a longer cycle, with which many tiles that stay awake would sleep: the ash of most rules has
 * some common period that does not divide 12. It only advises, so hashes are proof enough.
 */
final class PeriodWatch {
    private static final int SAMPLES = 32;

    /** Fewer due tiles are not worth the trouble. */
    private static final int FEWEST_DUE = 2 * SAMPLES;

    /** More sides cost memory and cache, and make each change keep its rows awake for longer. */
    private static final int SAMPLES_TO_GAIN = SAMPLES * 3 / 8;

    private static final int PASSES_WATCHED = 2 * Tile.MOST_SIDES;
    private static final int PASSES_BETWEEN_WATCHES = 96;

    private final Grid grid;
    private final long[] columns = new long[SAMPLES];
    private final long[] rows = new long[SAMPLES];
    private final long[] hashes = new long[SAMPLES * PASSES_WATCHED];

    /** Negative between watches. */
    private int passesSeen = -PASSES_BETWEEN_WATCHES;

    PeriodWatch(Grid grid) {
        this.grid = grid;
    }

    /** Takes note of a full pass, and returns the number of sides that the tiles should have. */
    int afterPass() {
        List<Tile> due = grid.dueNow();
        if (due.size() < FEWEST_DUE) {
            passesSeen = -PASSES_BETWEEN_WATCHES;
        } else if (++passesSeen == 0) {
            for (int sample = 0; sample < SAMPLES; sample++) {
                Tile tile = due.get((int) ((long) due.size() * sample / SAMPLES));
                columns[sample] = tile.column;
                rows[sample] = tile.row;
            }
        } else if (passesSeen > 0) {
            for (int sample = 0; sample < SAMPLES; sample++) {
                hashes[sample * PASSES_WATCHED + passesSeen - 1] =
                        grid.tiles.get(columns[sample], rows[sample]).hash(grid.side);
            }
            if (passesSeen == PASSES_WATCHED) {
                passesSeen = -PASSES_BETWEEN_WATCHES;
                return bestSides();
            }
        }
        return grid.sides();
    }

    /** A multiple of the present number, so that whatever sleeps now still will. */
    private int bestSides() {
        int best = grid.sides();
        int needed = repeating(best) + SAMPLES_TO_GAIN;
        for (int sides = 2 * grid.sides(); sides <= Tile.MOST_SIDES; sides += grid.sides()) {
            if (repeating(sides) >= needed) {
                best = sides;
                needed = repeating(sides) + SAMPLES / 8;
            }
        }
        return best;
    }

    private int repeating(int passes) {
        int count = 0;
        for (int start = 0; start < hashes.length; start += PASSES_WATCHED) {
            int end = start + PASSES_WATCHED;
            count += Arrays.equals(hashes, start, end - passes, hashes, start + passes, end) ? 1 : 0;
        }
        return count;
    }
}
