package life.aeon.formats;

import life.aeon.api.pattern.Leaf;

/**
 * A two-state macrocell file's smallest squares, of 8 by 8 cells. Each is a {@code long} with a byte for each row. Those
 * in a {@link Leaf} are numbered as the tree has them: the four of its first quadrant, then those of the next.
 */
final class Blocks {
    static final int LEVEL = 3;
    static final int SIDE = 1 << LEVEL;
    static final int IN_A_LEAF = 16;

    private Blocks() {}

    static int left(int block) {
        return ((block & 1) | (block >> 1 & 2)) * SIDE;
    }

    static int top(int block) {
        return ((block >> 1 & 1) | (block >> 2 & 2)) * SIDE;
    }

    static void split(Leaf leaf, long[] blocks) {
        for (int block = 0; block < IN_A_LEAF; block++) {
            blocks[block] = cut(leaf, left(block), top(block));
        }
    }

    private static long cut(Leaf leaf, int x, int y) {
        long bits = 0;
        for (int row = 0; row < SIDE; row++) {
            bits |= (long) (leaf.row(0, y + row) >>> x & 0xFF) << (row * SIDE);
        }
        return bits;
    }

    /** Adds a block's cells to the rows of a leaf. */
    static void paint(long bits, int[] rows, int x, int y) {
        for (int row = y; bits != 0; row++, bits >>>= SIDE) {
            rows[row] |= ((int) bits & 0xFF) << x;
        }
    }
}
