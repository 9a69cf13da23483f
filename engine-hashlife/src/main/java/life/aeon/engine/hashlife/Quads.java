package life.aeon.engine.hashlife;

/**
 * The packing of node ids. A quad is a square of four nodes, held as two rows of one {@code long} each: north, then
 * south. A branch is a quad with an id of its own; most quads are only ever memo keys, and need none.
 *
 * <p>Id 0 is empty space of any level. In a {@link Store}, other even ids are branches and odd ids are leaves, so a
 * quad implies its level.
 */
public final class Quads {
    public static final int EMPTY = 0;
    public static final int ID_BITS = 28;
    public static final int ID_MASK = (1 << ID_BITS) - 1;

    /** A row leaves its top bits to the memo's tag. */
    public static final int ROW_BITS = 2 * ID_BITS;

    public static final long ROW_MASK = (1L << ROW_BITS) - 1;

    private Quads() {}

    public static long row(int west, int east) {
        return west | (long) east << ID_BITS;
    }

    public static int west(long row) {
        return (int) row & ID_MASK;
    }

    public static int east(long row) {
        return (int) (row >>> ID_BITS);
    }

    /** The west id for column 0, and the east one for column 1. */
    public static int pick(long row, int column) {
        return west(row >>> (column * ID_BITS));
    }

    /** The middle two of the four ids in two rows side by side. */
    static long between(long westRow, long eastRow) {
        return (westRow >>> ID_BITS | eastRow << ID_BITS) & ROW_MASK;
    }

    static boolean isLeaf(int id) {
        return (id & 1) != 0;
    }

    /** For each quad of branches, the nine overlapping quads of half its side, in reading order. */
    static void nineSubsquares(long[] branches, long[] quads, int count, long[] nine) {
        for (int i = 0; i < count; i++) {
            int nw = west(quads[2 * i]);
            int ne = east(quads[2 * i]);
            int sw = west(quads[2 * i + 1]);
            int se = east(quads[2 * i + 1]);
            threeSubsquares(branches[nw], branches[ne], branches[nw + 1], branches[ne + 1], nine, 18 * i);
            threeSubsquares(branches[nw + 1], branches[ne + 1], branches[sw], branches[se], nine, 18 * i + 6);
            threeSubsquares(branches[sw], branches[se], branches[sw + 1], branches[se + 1], nine, 18 * i + 12);
        }
    }

    private static void threeSubsquares(
            long northWest, long northEast, long southWest, long southEast, long[] to, int at) {
        to[at] = northWest;
        to[at + 1] = southWest;
        to[at + 2] = between(northWest, northEast);
        to[at + 3] = between(southWest, southEast);
        to[at + 4] = northEast;
        to[at + 5] = southEast;
    }

    /** For each three-by-three block of ids, its four overlapping quads. */
    static void fourOfNine(int[] ids, int count, long[] four) {
        for (int i = 0; i < count; i++) {
            int from = 9 * i;
            int to = 8 * i;
            long middleWest = row(ids[from + 3], ids[from + 4]);
            long middleEast = row(ids[from + 4], ids[from + 5]);
            four[to] = row(ids[from], ids[from + 1]);
            four[to + 1] = middleWest;
            four[to + 2] = row(ids[from + 1], ids[from + 2]);
            four[to + 3] = middleEast;
            four[to + 4] = middleWest;
            four[to + 5] = row(ids[from + 6], ids[from + 7]);
            four[to + 6] = middleEast;
            four[to + 7] = row(ids[from + 7], ids[from + 8]);
        }
    }

    /** For each four ids, their quad. */
    static void oneOfFour(int[] ids, int count, long[] quads) {
        for (int i = 0; i < 2 * count; i++) {
            quads[i] = row(ids[2 * i], ids[2 * i + 1]);
        }
    }

    /** For each quad of branches, the quad of half its side in its middle. The arrays may be the same. */
    static void centres(long[] branches, long[] quads, int count, long[] centres) {
        for (int i = 0; i < 2 * count; i += 2) {
            long north = quads[i];
            long south = quads[i + 1];
            centres[i] = between(branches[west(north) + 1], branches[east(north) + 1]);
            centres[i + 1] = between(branches[west(south)], branches[east(south)]);
        }
    }
}
