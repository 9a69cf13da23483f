package life.aeon.formats.rows;

import java.math.BigInteger;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Pattern;

/**
 * Builds a pattern from cells in reading order, starting at (0, 0). Only one band of each level is held apart from the
 * distinct nodes, so a long run or a repetitive file takes little memory.
 */
public final class RowBuilder {
    /** How far a pattern may reach from its first cell. */
    public static final int MAX_REACH_BITS = 61;

    private static final int COLUMN_MASK = Leaf.SIDE - 1;

    private final Band leaves = Band.ofLeaves();

    /** The cells so far of the leaf row that holds column {@link #x}, for each plane in {@link #wordPlanes}. */
    private final int[] word = new int[Leaf.MAX_PLANES];

    private int wordPlanes;
    private long x;
    private long y;
    private long widest;

    /** Appends up to 32 two-state cells, the first in bit 0. */
    public void append(int bits, int count) {
        long spread = Integer.toUnsignedLong(bits) << (x & COLUMN_MASK);
        word[0] |= (int) spread;
        wordPlanes |= 1;
        if ((x & COLUMN_MASK) + count >= Leaf.SIDE) {
            flushWord();
            word[0] = (int) (spread >>> Leaf.SIDE);
            wordPlanes = 1;
        }
        x += count;
    }

    /** Appends cells of one state, which may be 0. */
    public void run(long length, int state) {
        long end = checkReach(x + length);
        if (x >> Leaf.LEVEL != end >> Leaf.LEVEL) {
            paintWord(-1 << (x & COLUMN_MASK), state);
            flushWord();
            long firstWhole = (x >> Leaf.LEVEL) + 1;
            for (int planes = state; planes != 0 && firstWhole < end >> Leaf.LEVEL; planes &= planes - 1) {
                addToLeaves(Integer.numberOfTrailingZeros(planes), firstWhole, end >> Leaf.LEVEL, -1);
            }
            x = end & ~COLUMN_MASK;
        }
        paintWord((-1 << (x & COLUMN_MASK)) & ~(-1 << (end & COLUMN_MASK)), state);
        x = end;
    }

    /** Moves down this many rows, to the first column. */
    public void endRows(long count) {
        flushWord();
        widest = Math.max(widest, x);
        x = 0;
        y = checkReach(y + count);
    }

    public Pattern build() {
        endRows(0);
        return leaves.finish(Pattern.levelToHold(BigInteger.valueOf(Math.max(widest, y + 1))));
    }

    private void paintWord(int bits, int state) {
        wordPlanes |= state;
        for (int planes = state; planes != 0; planes &= planes - 1) {
            word[Integer.numberOfTrailingZeros(planes)] |= bits;
        }
    }

    private void flushWord() {
        for (; wordPlanes != 0; wordPlanes &= wordPlanes - 1) {
            int plane = Integer.numberOfTrailingZeros(wordPlanes);
            if (word[plane] != 0) {
                addToLeaves(plane, x >> Leaf.LEVEL, (x >> Leaf.LEVEL) + 1, word[plane]);
                word[plane] = 0;
            }
        }
    }

    private void addToLeaves(int plane, long start, long end, int bits) {
        leaves.add(y >> Leaf.LEVEL, plane * Leaf.SIDE + (int) (y & COLUMN_MASK), start, end, bits);
    }

    private static long checkReach(long coordinate) {
        if (coordinate > 1L << MAX_REACH_BITS) {
            throw new AeonException("it is more than 2^" + MAX_REACH_BITS + " cells across, which needs macrocell");
        }
        return coordinate;
    }
}
