package life.aeon.engine.hashlife;

import static life.aeon.engine.hashlife.PlaneLeaves.MARGIN;
import static life.aeon.engine.hashlife.PlaneLeaves.PLANE_WORDS;
import static life.aeon.engine.hashlife.PlaneLeaves.STRIP_ROWS;
import static life.aeon.engine.hashlife.Velocity.PERIOD;
import static life.aeon.engine.kernel.Kernel.LANES;

/**
 * The base case for layered quads: it advances both layers together, and shares the result between them afresh.
 *
 * <p>Any sharing gives a true result, but a good one must treat a ship alike in every quad that holds a piece of it.
 * So a cell goes to the second layer by its own surroundings alone: all of them moved steadily for a period. That
 * period ends early enough to be known even at the edge of the result.
 */
final class Splitter {
    private static final Velocity[] SECOND_LAYER = Velocity.ofSecondLayer();

    /** How far around a cell all must have moved with it. With the move itself, that is within one period's margin. */
    private static final int CLEARANCE = 2;

    private static final long MIDDLE_COLUMNS = (-1L >>> (2 * MARGIN)) << MARGIN;

    private Splitter() {}

    /** Returns the ids of the resulting layers. */
    static int[] advance(Worker worker, Batch layers, int generations) {
        int count = layers.count / 2;
        PlaneLeaves.Strips strips = worker.strips();
        long[] cells = strips.leafWords(layers.count);
        Leaves leaves = worker.store.leaves;
        for (int first = 0; first < count; first += LANES) {
            int lanes = Math.min(LANES, count - first);
            strips.load(leaves, layers, count + first, lanes);
            long[] secondLayer = strips.copyRows(0);
            strips.load(leaves, layers, first, lanes);
            strips.add(secondLayer);
            stepAndSplit(strips, lanes, generations, cells, first, count + first);
        }
        return worker.interner.leaves(cells, worker.batch(layers.count));
    }

    private static void stepAndSplit(
            PlaneLeaves.Strips strips, int lanes, int generations, long[] cells, int main, int second) {
        // The period watched is the one before last if there is time for it, and otherwise the one to come.
        boolean past = generations >= 2 * PERIOD;
        int lead = past ? generations - 2 * PERIOD : generations;
        strips.advance(lead, 2 * PERIOD, 0, lanes);
        long[] before = strips.copyRows(0);
        strips.advance(PERIOD, PERIOD, lead & 1, lanes);
        long[] after = strips.copyRows(1);
        if (past) {
            strips.advance(PERIOD, 0, lead & 1, lanes);
        }
        long[] now = past ? strips.rows() : before;
        long[] ships = strips.blankRows(2);
        for (int lane = 0; lane < lanes; lane++) {
            findShips(before, after, now, past ? 1 : -1, lane, ships);
            strips.saveMiddle(now, lane, cells, (main + lane) * PLANE_WORDS);
            strips.saveMiddle(ships, lane, cells, (second + lane) * PLANE_WORDS);
            for (int word = 0; word < PLANE_WORDS; word++) {
                cells[(main + lane) * PLANE_WORDS + word] &= ~cells[(second + lane) * PLANE_WORDS + word];
            }
        }
    }

    /** {@code now} is {@code periods} after {@code after}, which is one period after {@code before}. */
    private static void findShips(long[] before, long[] after, long[] now, int periods, int lane, long[] ships) {
        for (int y = MARGIN; y < STRIP_ROWS - MARGIN; y++) {
            long live = now[y * LANES + lane] & MIDDLE_COLUMNS;
            for (int v = 0; live != 0 && v < SECOND_LAYER.length; v++) {
                Velocity velocity = SECOND_LAYER[v];
                int row = y - periods * velocity.dy;
                long candidates = live & Long.rotateLeft(after[row * LANES + lane], periods * velocity.dx);
                if (candidates != 0) {
                    long unsteady = unsteady(before, after, lane, row, velocity);
                    ships[y * LANES + lane] |= candidates & ~Long.rotateLeft(unsteady, periods * velocity.dx);
                }
            }
        }
    }

    /** The cells of a row that have something near them which did not move at this velocity. */
    private static long unsteady(long[] before, long[] after, int lane, int row, Velocity velocity) {
        long changed = 0;
        for (int y = row - CLEARANCE; y <= row + CLEARANCE; y++) {
            changed |= after[y * LANES + lane] ^ velocity.movedRow(before, lane, y);
        }
        for (int spread = 0; spread < CLEARANCE; spread++) {
            changed |= changed << 1 | changed >>> 1;
        }
        return changed;
    }
}
