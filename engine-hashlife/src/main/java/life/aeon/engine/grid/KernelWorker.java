package life.aeon.engine.grid;

import static life.aeon.engine.kernel.Kernel.LANES;

import java.util.Arrays;
import java.util.List;
import life.aeon.api.rule.Topology;
import life.aeon.engine.kernel.Kernel;

/** Computes steps of range 1, with one tile in each lane of the kernel. */
final class KernelWorker extends Worker implements Window {
    private final List<Kernel> kernels;
    private final int rowStride;
    private long[] present;
    private long[] spare;

    /** The lane that this object shows as a {@link Window}. */
    private int lane;

    KernelWorker(Tiling tiling, List<Kernel> kernels) {
        super(tiling);
        this.kernels = kernels;
        rowStride = tiling.planes * LANES;
        present = new long[(tiling.height + 2 * tiling.margin) * rowStride];
        spare = new long[present.length];
    }

    @Override
    void compute(Job[] batch, Pass pass) {
        int length = pass.length();
        int rows = 0;
        for (Job job : batch) {
            rows = Math.max(rows, job.rows + 2 * length);
        }
        Arrays.fill(present, 0, rows * rowStride, 0);
        for (lane = 0; lane < batch.length; lane++) {
            gather(batch[lane], pass, this);
        }
        int parity = pass.oddGeneration() ? 1 : 0;
        for (int done = 1; done <= length; done++, parity ^= 1) {
            long[] next = spare;
            kernels.get(parity % kernels.size()).step(present, next, done, rows - done, batch.length);
            spare = present;
            present = next;
            if (done < length && tiling.topology.kind() == Topology.Kind.PLANE) {
                for (lane = 0; lane < batch.length; lane++) {
                    clearBeyondEdges(batch[lane], length, rows);
                }
            }
        }
        for (lane = 0; lane < batch.length; lane++) {
            store(batch[lane], pass, this, length, tiling.margin);
        }
    }

    /** Undoes the births just beyond a plane's edges, before they can affect anything. */
    private void clearBeyondEdges(Job job, int reach, int rows) {
        Topology plane = tiling.topology;
        long left = plane.left() - job.tile.place.x() + tiling.margin;
        long inside = plane.width() == 0 ? -1 : Tiling.bits(left, left + plane.width());
        if (inside != -1) {
            for (int i = lane; i < rows * rowStride; i += LANES) {
                present[i] &= inside;
            }
        }
        if (plane.height() != 0) {
            long top = plane.top() - job.tile.place.y() - job.firstRow + reach;
            clearRow(top - 1, rows);
            clearRow(top + plane.height(), rows);
        }
    }

    private void clearRow(long row, int rows) {
        for (int plane = 0; plane < tiling.planes && row >= 0 && row < rows; plane++) {
            present[index(plane, (int) row)] = 0;
        }
    }

    @Override
    public long[] words(int plane) {
        return present;
    }

    @Override
    public int index(int plane, int row) {
        return row * rowStride + plane * LANES + lane;
    }

    @Override
    public int rowStride() {
        return rowStride;
    }
}
