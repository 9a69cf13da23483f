package life.aeon.engine.grid;

import java.util.BitSet;

/** One thread's means of computing a few tiles at once: it fills their windows, evolves them, and stores the middles. */
abstract class Worker {
    final Tiling tiling;

    /** The numbers of the tiles that this worker has made due. */
    final BitSet woken = new BitSet();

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
        for (Panel panel : job.tile.panels) {
            panel.copy(pass.side(), tiling.planes, job.firstRow - reach, job.firstRow + job.rows + reach, window);
        }
    }

    /** Takes the job's result from the window, in which it begins at the given row and bit, and wakes what it must. */
    final void store(Job job, Pass pass, Window window, int firstRow, int firstBit) {
        Tile tile = job.tile;
        for (int plane = 0; plane < tiling.planes; plane++) {
            for (int word = 0; word * Long.SIZE < tile.width; word++) {
                storeColumn(job, tile.sides[pass.side() ^ 1], plane, word, window, firstRow, firstBit);
            }
        }
        if (pass.afresh()) {
            // The next pass would take these cells for an earlier result of its own.
            change.addLiveCells(tile, pass.side());
        }
        change.wake(tile, reach(pass), pass.side() ^ 1, woken);
    }

    /** Passes over the rows at either end that are as they were, which leaves the box of the change. */
    private void storeColumn(Job job, long[] cells, int plane, int word, Window window, int firstRow, int firstBit) {
        long[] result = window.words(plane);
        int stride = window.rowStride();
        int from = window.index(plane, firstRow) + word;
        int to = (plane * tiling.rowWords + word) * job.tile.height + job.firstRow;
        long inside = Tiling.bits(0, job.tile.width - word * Long.SIZE);
        int first = 0;
        int last = job.rows - 1;
        while (first <= last && (result[from + first * stride] >>> firstBit & inside) == cells[to + first]) {
            first++;
        }
        while (first < last && (result[from + last * stride] >>> firstBit & inside) == cells[to + last]) {
            last--;
        }
        long columns = 0;
        for (int row = first; row <= last; row++) {
            long now = result[from + row * stride] >>> firstBit & inside;
            columns |= now ^ cells[to + row];
            cells[to + row] = now;
        }
        change.add(word, columns, job.firstRow + first, job.firstRow + last + 1);
    }
}
