package life.aeon.engine.tiles;

import static life.aeon.engine.kernel.StackKernel.BLOCK;
import static life.aeon.engine.kernel.StackKernel.PLANE_WORDS;
import static life.aeon.engine.tiles.Tile.HEIGHT;

import java.util.ArrayList;
import java.util.List;
import life.aeon.engine.kernel.RowMover;
import life.aeon.engine.kernel.StackKernel;
import life.aeon.engine.kernel.StackKernels;

/**
 * One thread's share of a pass. It stacks the due rows of some tiles, each with its surroundings, steps the stack, and
 * writes back the middles, which the wrong cells further out cannot have reached.
 */
final class Strips {
    /** The tiles that this thread has made due in the next pass, while others were at work too. */
    final List<Tile> woken = new ArrayList<>();

    /** The tiles whose changes reach tiles that do not exist. Only one thread may create those, after the pass. */
    final List<Tile> unfinished = new ArrayList<>();

    private final Steps steps;
    private final int planes;
    private final long[] first;
    private final long[] second;

    Strips(Steps steps) {
        this.steps = steps;
        planes = steps.planes();
        first = new long[planes * PLANE_WORDS];
        second = new long[first.length];
    }

    /** Computes some of the due tiles. */
    void run(Pass pass, List<Tile> due, int from, int to) {
        RowMover mover = StackKernels.mover((to - from) * HEIGHT * pass.length());
        for (int next = from; next < to; ) {
            int bottom = next;
            int rows = 0;
            while (next < to && rows + HEIGHT + 2 * Tile.REACH <= StackKernel.ROWS) {
                rows = gather(mover, pass, due.get(next++), rows);
            }
            long[] stack = steps.step(first, second, rows, pass.generation(), pass.length());
            for (int i = bottom, at = 0; i < next; i++) {
                at = scatter(mover, pass, due.get(i), stack, at);
            }
        }
        // Waking comes last, since each atomic update waits for all the stores before it.
        for (int i = from; i < to; i++) {
            wakeAround(pass, due.get(i));
        }
    }

    private void wakeAround(Pass pass, Tile tile) {
        Grid grid = pass.grid();
        List<Tile> list = pass.shared() ? woken : grid.dueNext();
        if (tile.changedRows != 0
                && !grid.wake(tile, tile.changedRows, tile.changedColumns, grid.nextSide(), list, pass.shared())) {
            unfinished.add(tile);
        }
    }

    /** The height of the whole blocks that cover some rows. */
    private static int count(long rows) {
        return (HEIGHT - Long.numberOfLeadingZeros(rows) - Long.numberOfTrailingZeros(rows) + BLOCK - 1) & -BLOCK;
    }

    /** The first row of those blocks. */
    private static int top(long rows, int count) {
        return Math.min(Long.numberOfTrailingZeros(rows), HEIGHT - count);
    }

    /** Adds a tile at a row of the stack, and returns the row after it. */
    private int gather(RowMover mover, Pass pass, Tile tile, int row) {
        int side = pass.grid().side;
        long due = tile.due(side);
        int count = count(due);
        int top = top(due, count) - pass.length();
        int end = top + count + 2 * pass.length();
        Tile[] around = tile.around;
        int plane = 0;
        do {
            int start = Tile.start(side, plane, planes);
            int rowZero = plane * PLANE_WORDS + row - top;
            if (top < 0) {
                copy(mover, around, Tile.NORTH, start + HEIGHT + top, start + HEIGHT, rowZero + top);
            }
            int inside = Math.max(top, 0);
            copy(mover, around, Tile.SELF, start + inside, start + Math.min(end, HEIGHT), rowZero + inside);
            if (end > HEIGHT) {
                copy(mover, around, Tile.SOUTH, start, start + end - HEIGHT, rowZero + HEIGHT);
            }
        } while (++plane < planes);
        return row + end - top;
    }

    private void copy(RowMover mover, Tile[] around, int middle, int from, int to, int at) {
        mover.gather(around[middle - 1].words, around[middle].words, around[middle + 1].words, from, to, first, at);
    }

    /** Takes a tile from a row of the stack, and returns the row after it. */
    private int scatter(RowMover mover, Pass pass, Tile tile, long[] stack, int row) {
        Grid grid = pass.grid();
        long due = tile.takeDue(grid.side);
        int count = count(due);
        int top = top(due, count);
        grid.touch(tile);
        long rows = 0;
        long columns = 0;
        int plane = 0;
        do {
            int from = Tile.start(grid.nextSide(), plane, planes) + top;
            int at = plane * PLANE_WORDS + row + pass.length();
            rows |= mover.scatter(stack, at, tile.words, from, from + count) << top;
            columns |= stack[at];
        } while (++plane < planes);
        tile.changedRows = rows;
        tile.changedColumns = columns;
        return row + count + 2 * pass.length();
    }
}
