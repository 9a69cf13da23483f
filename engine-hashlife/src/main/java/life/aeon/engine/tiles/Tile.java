package life.aeon.engine.tiles;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import life.aeon.engine.kernel.RowMover;
import life.aeon.engine.kernel.StackKernel;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of cells with two or more sides, used in turn: one holds the present, and the others the results of the
 * passes before. A row is one word, with a blank margin at each end for the neighbours' cells.
 */
final class Tile {
    /** The most generations in a pass, and so the width of a margin. Two passes make 12, which most periods divide. */
    static final int REACH = RowMover.MARGIN;

    static final int WIDTH = RowMover.WIDTH;

    /** A set of rows fits in a word. */
    static final int HEIGHT = Long.SIZE;

    /** Indices into {@link #around}, in reading order. West is one less, and east one more. */
    static final int NORTH = 1;

    static final int SELF = 4;
    static final int SOUTH = 7;
    static final int NEIGHBOURHOOD = 9;

    static final int FEWEST_SIDES = 2;
    static final int MOST_SIDES = 16;

    /** The first words hold, for each side, the rows due in the next pass that reads it. */
    private static final int DUE_WORDS = MOST_SIDES;

    private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);

    private final int planes;
    long[] words;
    final Tile[] around = new Tile[NEIGHBOURHOOD];

    long column;
    long row;

    /** The next tile in the same bucket of the map. */
    @Nullable
    Tile chained;

    /** What the latest pass over this tile changed. */
    long changedRows;

    long changedColumns;

    /** The grid's era when this tile was last written. */
    long era;

    /** The present side as it was when that era began, if the grid could then be undone. */
    long @Nullable [] saved;

    /** Whether the latest snapshot has cells here, which the next one must remove if they have gone. */
    boolean inSnapshot;

    Tile(int planes, int sides) {
        this.planes = planes;
        words = newWords(sides);
    }

    /** A mover may read up to a block beyond the last row. */
    private long[] newWords(int sides) {
        return new long[start(sides) + StackKernel.BLOCK];
    }

    /** Leaves one side's cells on side 0, and all else blank. */
    void reshape(int kept, int sides) {
        long[] old = words;
        words = newWords(sides);
        System.arraycopy(old, start(kept), words, start(0), planes * HEIGHT);
    }

    /** The index of the first row of a plane. */
    static int start(int side, int plane, int planes) {
        return DUE_WORDS + (side * planes + plane) * HEIGHT;
    }

    /** What a tile costs, with its saved copy and its share of the lists. */
    static long bytes(int planes, int sides) {
        return (sides + 1L) * planes * HEIGHT * Long.BYTES + 400;
    }

    private int start(int side) {
        return start(side, 0, planes);
    }

    /** The column of bit 0, which is in the margin. */
    long left() {
        return column * WIDTH - REACH;
    }

    long top() {
        return row * HEIGHT;
    }

    long due(int side) {
        return words[side];
    }

    long takeDue(int side) {
        long rows = words[side];
        words[side] = 0;
        return rows;
    }

    /**
     * Adds rows, at least one, to those due.
     *
     * @param shared whether other threads may be doing the same
     * @return whether none was due before
     */
    boolean addDue(int side, long rows, boolean shared) {
        long before = words[side];
        if (!shared) {
            words[side] = before | rows;
            return before == 0;
        }
        return (before | rows) != before && (long) WORDS.getAndBitwiseOr(words, side, rows) == 0;
    }

    long liveRow(int side, int y) {
        long live = 0;
        for (int at = start(side) + y, end = start(side + 1); at < end; at += HEIGHT) {
            live |= words[at];
        }
        return live;
    }

    /** Bit y is set where row y has a live cell. */
    long liveRows(int side) {
        long rows = 0;
        for (int plane = start(side), end = start(side + 1); plane < end; plane += HEIGHT) {
            long inPlane = 0;
            for (int y = HEIGHT - 1; y >= 0; y--) {
                // The margin is blank, so a row with cells is positive.
                inPlane += inPlane + (-words[plane + y] >>> (Long.SIZE - 1));
            }
            rows |= inPlane;
        }
        return rows;
    }

    /** The first and the last of the rows with live cells, and perhaps some between. */
    long outerRows(int side) {
        int start = start(side);
        int end = start(side + 1);
        long rows = 0;
        for (int plane = start; plane < end; plane += HEIGHT) {
            int top = 0;
            int bottom = HEIGHT - 1;
            while (top < bottom && words[plane + top] == 0) {
                top++;
            }
            while (bottom >= top && words[plane + bottom] == 0) {
                bottom--;
            }
            rows |= bottom < top ? 0 : 1L << top | 1L << bottom;
        }
        return rows;
    }

    /** All the rows laid over one another. */
    long liveColumns(int side) {
        long columns = 0;
        for (int at = start(side), end = start(side + 1); at < end; at++) {
            columns |= words[at];
        }
        return columns;
    }

    int population(int side) {
        int population = 0;
        if (planes == 1) {
            for (int at = start(side), end = at + HEIGHT; at < end; at++) {
                population += Long.bitCount(words[at]);
            }
        } else {
            for (int y = 0; y < HEIGHT; y++) {
                population += Long.bitCount(liveRow(side, y));
            }
        }
        return population;
    }

    boolean differ(int side, int other) {
        return !Arrays.equals(words, start(side), start(side + 1), words, start(other), start(other + 1));
    }

    /** Leaves nothing due, and no cells on the other sides. */
    void clearAllBut(int side) {
        Arrays.fill(words, 0, start(side), 0);
        Arrays.fill(words, start(side + 1), words.length, 0);
    }

    long hash(int side) {
        long hash = 0;
        for (int at = start(side), end = start(side + 1); at < end; at++) {
            hash = Long.rotateLeft((hash + words[at]) * 0x9E3779B97F4A7C15L, Integer.SIZE);
        }
        return hash;
    }

    void save(int side) {
        if (saved == null) {
            saved = new long[planes * HEIGHT];
        }
        System.arraycopy(words, start(side), saved, 0, saved.length);
    }

    void restore(int side) {
        if (saved == null) {
            Arrays.fill(words, start(side), start(side + 1), 0);
        } else {
            System.arraycopy(saved, 0, words, start(side), saved.length);
        }
    }

    /** Whether the tile is blank on every side, with nothing due. */
    boolean isUnused() {
        for (long word : words) {
            if (word != 0) {
                return false;
            }
        }
        return true;
    }

    /** Makes it as good as new. */
    void reset() {
        Arrays.fill(words, 0);
        changedRows = 0;
        saved = null;
        inSnapshot = false;
    }
}
