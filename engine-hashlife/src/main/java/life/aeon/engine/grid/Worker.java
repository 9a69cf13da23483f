package life.aeon.engine.grid;

import java.util.ArrayList;
import java.util.List;

/** One thread's means of computing a few tiles at once: it fills their windows, evolves them, and stores the middles. */
abstract class Worker {
    final Tiling tiling;

    /** The tiles that this worker has made due. */
    final List<Tile> woken = new ArrayList<>();

    private final Change change;

    /** A tile of the batch, and the rows of it that are due. */
    static final class Job {
        final Tile tile;
        final int firstRow;
        final int rows;

        Job(Tile tile, int firstRow, int endRow) {
            this.tile = tile;
            this.firstRow = firstRow;
            rows = endRow - firstRow;
        }
    }

    Worker(Tiling tiling) {
        this.tiling = tiling;
        change = new Change(tiling);
    }

    /** Computes the batch with the help of {@link #gather} and {@link #store}. */
    abstract void compute(Job[] batch, Pass pass);

    /** Does nothing once the pass is cancelled. */
    final void run(Pass pass, int from, int to) {
        if (pass.progress().isCancelled()) {
            return;
        }
        Job[] batch = new Job[to - from];
        for (int i = 0; i < batch.length; i++) {
            Tile tile = pass.due().get(from + i);
            long bands = tile.takeDue(pass.side());
            batch[i] = new Job(tile, tiling.firstRow(bands), tiling.endRow(bands, tile));
        }
        compute(batch, pass);
    }

    /** How far a change can travel in the pass. */
    final int reach(Pass pass) {
        return pass.length() * tiling.range;
    }

    /** Fills a blank window with the job's rows and those within reach. The tile begins a margin into each row. */
    final void gather(Job job, Pass pass, Window window) {
        int reach = reach(pass);
        for (Link link : job.tile.links) {
            link.copy(pass.side(), tiling, job.firstRow - reach, job.firstRow + job.rows + reach, window);
        }
    }

    /** Takes the job's result from the window, in which it begins at the given row and bit, and wakes what it must. */
    final void store(Job job, Pass pass, Window window, int firstRow, int firstBit) {
        Tile tile = job.tile;
        long[] cells = tile.sides[pass.side() ^ 1];
        int stride = window.rowStride();
        int bandShift = tiling.bandShift;
        for (int plane = 0; plane < tiling.planes; plane++) {
            long[] result = window.words(plane);
            for (int word = 0; word * Long.SIZE < tile.width; word++) {
                long inside = Tiling.bits(0, tile.width - word * Long.SIZE);
                int start = (plane * tiling.rowWords + word) * tile.height;
                int from = window.index(plane, firstRow) + word;
                long columns = 0;
                long bands = 0;
                for (int row = job.firstRow; row < job.firstRow + job.rows; row++, from += stride) {
                    long now = result[from] >>> firstBit & inside;
                    long difference = now ^ cells[start + row];
                    cells[start + row] = now;
                    columns |= difference;
                    bands |= Change.band(difference, row, bandShift);
                }
                change.add(word, columns, bands);
            }
        }
        if (pass.afresh()) {
            // The next pass would take these cells for an earlier result of its own.
            change.addLiveCells(tile, pass.side());
        }
        change.wake(tile, reach(pass), pass.side() ^ 1, woken);
    }
}
