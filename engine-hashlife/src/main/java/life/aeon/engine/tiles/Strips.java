package life.aeon.engine.tiles;

import static life.aeon.engine.kernel.Kernel.LANES;
import static life.aeon.engine.tiles.Tile.HEIGHT;
import static life.aeon.engine.tiles.Tile.INTERIOR;
import static life.aeon.engine.tiles.Tile.REACH;
import static life.aeon.engine.tiles.Tile.WIDTH;

import java.util.ArrayList;
import java.util.List;

/**
 * One thread's share of a pass. It copies the due rows of eight tiles, with their surroundings, into the lanes of the
 * kernel, steps them, and writes back the middles, which the missing cells further out cannot have spoilt.
 */
final class Strips {
    /** A kernel call costs as much as its tallest lane, so tiles wait for others of about their height. */
    private static final int HEIGHT_CLASSES = 8;

    /** The tiles that this thread has made due in the next pass. */
    final List<Tile> woken = new ArrayList<>();

    /** The changes that reach tiles which do not exist. Only one thread may create them, after the pass. */
    final List<Change> unfinished = new ArrayList<>();

    record Change(Tile tile, long rows, long columns) {}

    private final Steps steps;
    private final int planes;
    private final long[] first;
    private final long[] second;

    /** A queue of {@code LANES} places for each height class, and a last one that mixes the leftovers. */
    private final Tile[] waiting = new Tile[(HEIGHT_CLASSES + 1) * LANES];

    private final int[] waitingCount = new int[HEIGHT_CLASSES + 1];

    Strips(Steps steps) {
        this.steps = steps;
        planes = steps.planes();
        first = new long[(HEIGHT + 2 * REACH) * planes * LANES];
        second = new long[first.length];
    }

    /** Computes some of the due tiles. */
    void run(Pass pass, List<Tile> due, int from, int to) {
        int side = pass.grid().side;
        for (int i = from; i < to; i++) {
            Tile tile = due.get(i);
            long rows = tile.words[side];
            int blankRows = Long.numberOfTrailingZeros(rows) + Long.numberOfLeadingZeros(rows);
            enqueue(pass, tile, to - from <= LANES ? HEIGHT_CLASSES : blankRows * HEIGHT_CLASSES / HEIGHT);
        }
        for (int queue = 0; queue < HEIGHT_CLASSES; queue++) {
            for (int i = 0; i < waitingCount[queue]; i++) {
                enqueue(pass, waiting[queue * LANES + i], HEIGHT_CLASSES);
            }
            waitingCount[queue] = 0;
        }
        if (waitingCount[HEIGHT_CLASSES] > 0) {
            compute(pass, HEIGHT_CLASSES);
        }
    }

    private void enqueue(Pass pass, Tile tile, int queue) {
        waiting[queue * LANES + waitingCount[queue]] = tile;
        if (++waitingCount[queue] == LANES) {
            compute(pass, queue);
        }
    }

    private void compute(Pass pass, int queue) {
        int lanes = waitingCount[queue];
        waitingCount[queue] = 0;
        int height = 0;
        for (int lane = 0; lane < lanes; lane++) {
            height = Math.max(height, gather(pass, waiting[queue * LANES + lane], lane));
        }
        long[] source = first;
        long[] target = second;
        for (int done = 0; done < pass.length(); done++) {
            steps.kernel(pass.generation() + done).step(source, target, done + 1, height - done - 1, lanes);
            long[] result = target;
            target = source;
            source = result;
        }
        for (int lane = 0; lane < lanes; lane++) {
            scatter(pass, waiting[queue * LANES + lane], source, lane);
        }
    }

    /** Returns the number of rows copied. */
    private int gather(Pass pass, Tile tile, int lane) {
        int side = pass.grid().side;
        long due = tile.words[side];
        int top = Long.numberOfTrailingZeros(due) - pass.length();
        int end = HEIGHT - Long.numberOfLeadingZeros(due) + pass.length();
        for (int plane = 0; plane < planes; plane++) {
            int start = Tile.start(side, plane, planes);
            int at = plane * LANES + lane;
            if (top < 0) {
                at = copy(tile.around, Tile.NORTH, start + HEIGHT + top, start + HEIGHT, at);
            }
            at = copy(tile.around, Tile.SELF, start + Math.max(top, 0), start + Math.min(end, HEIGHT), at);
            if (end > HEIGHT) {
                copy(tile.around, Tile.SOUTH, start, start + end - HEIGHT, at);
            }
        }
        return end - top;
    }

    private int copy(Tile[] around, int middle, int from, int to, int at) {
        long[] west = around[middle - 1].words;
        long[] centre = around[middle].words;
        long[] east = around[middle + 1].words;
        long[] strip = first;
        int stride = planes * LANES;
        for (int i = from; i < to; i++) {
            strip[at] = west[i] >>> WIDTH | centre[i] | east[i] << WIDTH;
            at += stride;
        }
        return at;
    }

    private void scatter(Pass pass, Tile tile, long[] strip, int lane) {
        Grid grid = pass.grid();
        long due = tile.takeDue(grid.side);
        int top = Long.numberOfTrailingZeros(due);
        int count = HEIGHT - Long.numberOfLeadingZeros(due) - top;
        grid.touch(tile);
        long[] words = tile.words;
        int stride = planes * LANES;
        long rows = 0;
        long columns = 0;
        for (int plane = 0; plane < planes; plane++) {
            int start = Tile.start(grid.side ^ 1, plane, planes) + top;
            int at = (pass.length() + count) * stride + plane * LANES + lane;
            long changed = 0;
            for (int i = start + count - 1; i >= start; i--) {
                at -= stride;
                long cells = strip[at] & INTERIOR;
                long difference = cells ^ words[i];
                words[i] = cells;
                columns |= difference;
                changed = Tile.appendRow(changed, difference);
            }
            rows |= changed << top;
        }
        if (rows != 0 && !grid.wake(tile, rows, columns, grid.side ^ 1, woken, pass.shared())) {
            unfinished.add(new Change(tile, rows, columns));
        }
    }
}
