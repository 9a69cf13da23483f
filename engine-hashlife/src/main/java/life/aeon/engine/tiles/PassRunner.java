package life.aeon.engine.tiles;

import java.util.List;
import life.aeon.api.Progress;
import life.aeon.engine.parallel.Crew;
import org.jspecify.annotations.Nullable;

/** Makes passes, on several threads when enough tiles are due. */
final class PassRunner implements AutoCloseable {
    /** Tiles in one task: some microseconds of work under Life, and several full stacks. */
    private static final int CHUNK = 24;

    /** The due tiles drift out of order only slowly. */
    private static final int PASSES_BETWEEN_SORTS = 16;

    private static final int BANDS = 256;

    private final Steps steps;
    private final Crew crew;
    private final @Nullable Strips[] workers;
    private int largePasses;

    PassRunner(Steps steps, int threads) {
        this.steps = steps;
        crew = new Crew(threads);
        workers = new Strips[threads];
    }

    /** After a failure or cancellation the grid must be undone. */
    void run(Grid grid, long generation, int length, Progress progress) {
        List<Tile> due = grid.dueNow();
        boolean small = due.size() <= 2 * CHUNK;
        Pass pass = new Pass(grid, generation, length, workers.length > 1 && !small);
        try {
            if (small) {
                strips(0).run(pass, due, 0, due.size());
            } else {
                if (largePasses++ % PASSES_BETWEEN_SORTS == 0) {
                    sortByPlace(due);
                }
                int chunks = Math.ceilDiv(due.size(), CHUNK);
                crew.run(chunks, new Chunks(pass, chunks, progress));
            }
        } finally {
            for (Strips strips : workers) {
                if (strips != null) {
                    collect(grid, strips);
                }
            }
        }
        progress.checkCancelled();
        grid.turn();
    }

    /** Neighbours read each other, which is cheap only if the same core computed them, and not long ago. */
    private static void sortByPlace(List<Tile> due) {
        sortIntoBands(due, false);
        sortIntoBands(due, true);
    }

    /** A stable counting sort. */
    private static void sortIntoBands(List<Tile> due, boolean byRow) {
        Tile[] tiles = due.toArray(new Tile[0]);
        int[] starts = new int[BANDS + 1];
        for (Tile tile : tiles) {
            starts[band(tile, byRow) + 1]++;
        }
        for (int band = 0; band < BANDS; band++) {
            starts[band + 1] += starts[band];
        }
        for (Tile tile : tiles) {
            due.set(starts[band(tile, byRow)]++, tile);
        }
    }

    private static int band(Tile tile, boolean byRow) {
        return (int) (byRow ? tile.row : tile.column) & (BANDS - 1);
    }

    private Strips strips(int worker) {
        Strips strips = workers[worker];
        if (strips == null) {
            strips = new Strips(steps);
            workers[worker] = strips;
        }
        return strips;
    }

    private static void collect(Grid grid, Strips strips) {
        if (!strips.woken.isEmpty()) {
            grid.dueNext().addAll(strips.woken);
            strips.woken.clear();
        }
        if (!strips.unfinished.isEmpty()) {
            for (Tile tile : strips.unfinished) {
                grid.addNeighbours(tile, tile.changedRows, tile.changedColumns);
                grid.wake(tile, tile.changedRows, tile.changedColumns, grid.nextSide(), grid.dueNext(), false);
            }
            strips.unfinished.clear();
        }
    }

    @Override
    public void close() {
        crew.close();
    }

    private final class Chunks implements Crew.Task {
        private final Pass pass;
        private final int count;
        private final Progress progress;

        Chunks(Pass pass, int count, Progress progress) {
            this.pass = pass;
            this.count = count;
            this.progress = progress;
        }

        @Override
        public void run(int worker, int index) {
            List<Tile> due = pass.grid().dueNow();
            long size = due.size();
            if (!progress.isCancelled()) {
                strips(worker).run(pass, due, (int) (size * index / count), (int) (size * (index + 1) / count));
            }
        }
    }
}
