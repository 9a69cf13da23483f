package life.aeon.engine.hashlife;

import static life.aeon.engine.kernel.Kernel.LANES;

/**
 * The velocities that a quad's cells do <em>not</em> all share, as a set of {@link Velocity#bit}s.
 *
 * <p>A quad has a velocity if one period later it equals itself moved, wherever its own cells decide the outcome. It
 * then does so after any number of periods, so its future is a shift. Each cell far enough inside a quad is as far
 * inside one of its nine sub-squares, so they decide the matter for it.
 */
final class Traffic implements Question {
    private static final Velocity[] VELOCITIES = Velocity.values();
    private static final int BORDER = Velocity.PERIOD;
    private static final long INNER_COLUMNS = -1L >>> (2 * BORDER) << BORDER;

    @Override
    public int tag(int level) {
        return Tags.TRAFFIC;
    }

    @Override
    public int[] compute(Worker worker, int level, Batch quads) {
        int[] excluded = quads.values;
        if (level == Layers.BASE_LEVEL) {
            for (int first = 0; first < quads.count; first += LANES) {
                computeByStepping(worker, quads, first, Math.min(LANES, quads.count - first));
            }
            return excluded;
        }
        int[] parts = worker.resolve(this, level - 1, worker.nineSubsquares(quads));
        for (int i = 0; i < quads.count; i++) {
            excluded[i] = 0;
            for (int part = 9 * i; part < 9 * i + 9; part++) {
                excluded[i] |= parts[part];
            }
        }
        return excluded;
    }

    private static void computeByStepping(Worker worker, Batch quads, int first, int lanes) {
        PlaneLeaves.Strips strips = worker.strips();
        strips.load(worker.store.leaves, quads, first, lanes);
        long[] before = strips.copyRows(0);
        for (int generation = 0; generation < Velocity.PERIOD; generation++) {
            strips.step(generation & 1, generation + 1, lanes);
        }
        for (int lane = 0; lane < lanes; lane++) {
            int excluded = 0;
            for (Velocity velocity : VELOCITIES) {
                excluded |= hasMoved(before, strips.rows(), lane, velocity) ? 0 : velocity.bit();
            }
            quads.values[first + lane] = excluded;
        }
    }

    private static boolean hasMoved(long[] before, long[] after, int lane, Velocity velocity) {
        for (int y = BORDER; y < PlaneLeaves.STRIP_ROWS - BORDER; y++) {
            if (((after[y * LANES + lane] ^ velocity.movedRow(before, lane, y)) & INNER_COLUMNS) != 0) {
                return false;
            }
        }
        return true;
    }
}
