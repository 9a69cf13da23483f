package life.aeon.engine.kernel;

import java.util.Arrays;
import life.aeon.api.rule.Step;

/** Steps strips one cell at a time, for steps that have no small circuit. It visits only cells near live ones. */
final class CellKernel implements Kernel {
    /** A row of states, with a dead cell beyond each end. */
    private static final int PADDED_ROW = Long.SIZE + 2;

    private final CellRule rule;
    private final int planes;

    CellKernel(Step step, int planes) {
        rule = new CellRule(step, PADDED_ROW);
        this.planes = planes;
    }

    @Override
    public void step(long[] source, long[] target, int firstRow, int endRow, int lanes) {
        byte[] window = new byte[3 * PADDED_ROW];
        for (int lane = 0; lane < lanes; lane++) {
            long north = pushRow(source, firstRow - 1, lane, window);
            long middle = pushRow(source, firstRow, lane, window);
            for (int row = firstRow; row < endRow; row++) {
                long south = pushRow(source, row + 1, lane, window);
                long live = north | middle | south;
                stepRow(window, live | live << 1 | live >>> 1, target, row * planes * LANES + lane);
                north = middle;
                middle = south;
            }
        }
    }

    /** Scrolls the window up, unpacks a row into its last line, and returns that row's live cells. */
    private long pushRow(long[] source, int row, int lane, byte[] window) {
        System.arraycopy(window, PADDED_ROW, window, 0, 2 * PADDED_ROW);
        Arrays.fill(window, 2 * PADDED_ROW, window.length, (byte) 0);
        long live = 0;
        for (int plane = 0; plane < planes; plane++) {
            long bits = source[(row * planes + plane) * LANES + lane];
            live |= bits;
            for (; bits != 0; bits &= bits - 1) {
                window[2 * PADDED_ROW + 1 + Long.numberOfTrailingZeros(bits)] |= (byte) (1 << plane);
            }
        }
        return live;
    }

    private void stepRow(byte[] window, long nearLive, long[] target, int firstWord) {
        for (int plane = 0; plane < planes; plane++) {
            target[firstWord + plane * LANES] = 0;
        }
        for (; nearLive != 0; nearLive &= nearLive - 1) {
            int x = Long.numberOfTrailingZeros(nearLive);
            for (int state = rule.next(window, PADDED_ROW + 1 + x); state != 0; state &= state - 1) {
                target[firstWord + Integer.numberOfTrailingZeros(state) * LANES] |= 1L << x;
            }
        }
    }
}
