package life.aeon.engine.hashlife;

import static life.aeon.engine.hashlife.PlaneLeaves.MARGIN;
import static life.aeon.engine.hashlife.PlaneLeaves.PLANE_WORDS;
import static life.aeon.engine.hashlife.PlaneLeaves.STRIP_ROWS;
import static life.aeon.engine.kernel.Kernel.LANES;

/**
 * The base case for layered quads: it advances both layers together, and shares the result between them afresh.
 *
 * <p>Any sharing gives a true result, but a good one must treat a ship alike in every quad that holds a piece of it.
 * So a cell goes to the second layer by its own past alone: everything around it moved steadily in the period before
 * last. That much past is known even at the edge of the result.
 */
final class Splitter {
    private static final Velocity[] SECOND_LAYER = {
        Velocity.NORTH_WEST, Velocity.NORTH_EAST, Velocity.NORTH, Velocity.WEST
    };

    /** How far around a cell all must have moved with it. With the move itself, that is within one period's margin. */
    private static final int CLEARANCE = 2;

    private static final long MIDDLE_COLUMNS = -1L >>> (2 * MARGIN) << MARGIN;

    private Splitter() {}

    /** Returns the ids of the resulting layers. Fewer than two periods leave everything in the first. */
    static int[] advance(Worker worker, Batch layers, int generations) {
        int count = layers.count / 2;
        long[] cells = new long[layers.count * PLANE_WORDS];
        PlaneLeaves.Strips strips = worker.strips();
        long[] leaves = worker.store.leaves;
        for (int first = 0; first < count; first += LANES) {
            int lanes = Math.min(LANES, count - first);
            strips.load(leaves, layers, count + first, lanes);
            long[] secondLayer = strips.copyRows(0);
            strips.load(leaves, layers, first, lanes);
            long[] rows = strips.rows();
            for (int word = 0; word < rows.length; word++) {
                rows[word] |= secondLayer[word];
            }
            long[] ships = stepAndFindShips(strips, lanes, generations);
            for (int lane = 0; lane < lanes; lane++) {
                strips.saveMiddle(strips.rows(), lane, cells, (first + lane) * PLANE_WORDS);
                strips.saveMiddle(ships, lane, cells, (count + first + lane) * PLANE_WORDS);
            }
        }
        for (int word = 0; word < count * PLANE_WORDS; word++) {
            cells[word] &= ~cells[count * PLANE_WORDS + word];
        }
        return worker.interner.leaves(cells, worker.batch(layers.count));
    }

    private static long[] stepAndFindShips(PlaneLeaves.Strips strips, int lanes, int generations) {
        int timeToLook = generations >= 2 * Velocity.PERIOD ? 2 * Velocity.PERIOD : 0;
        strips.advance(generations - timeToLook, timeToLook, 0, lanes);
        long[] ships = strips.blankRows(0);
        if (timeToLook > 0) {
            long[] twoAgo = strips.copyRows(1);
            strips.advance(Velocity.PERIOD, Velocity.PERIOD, 0, lanes);
            long[] oneAgo = strips.copyRows(2);
            strips.advance(Velocity.PERIOD, 0, 0, lanes);
            for (int lane = 0; lane < lanes; lane++) {
                findShips(twoAgo, oneAgo, strips.rows(), lane, ships);
            }
        }
        return ships;
    }

    private static void findShips(long[] twoAgo, long[] oneAgo, long[] now, int lane, long[] ships) {
        for (int y = MARGIN; y < STRIP_ROWS - MARGIN; y++) {
            long live = now[y * LANES + lane] & MIDDLE_COLUMNS;
            for (int v = 0; live != 0 && v < SECOND_LAYER.length; v++) {
                Velocity velocity = SECOND_LAYER[v];
                long candidates = live & velocity.movedRow(oneAgo, lane, y);
                if (candidates != 0) {
                    ships[y * LANES + lane] |= candidates
                            & ~velocity.movedAlong(unsteady(twoAgo, oneAgo, lane, y - velocity.dy, velocity));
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
