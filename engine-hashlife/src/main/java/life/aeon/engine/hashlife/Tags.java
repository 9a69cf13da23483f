package life.aeon.engine.hashlife;

/** The numbers that say which question a memo entry answers about its quad. */
final class Tags {
    /** The id of the branch with these quadrants. */
    static final int BRANCH = 0;

    /** The id of a leaf whose cells have this hash. */
    static final int LEAF = 1;

    /** The answer of {@link Traffic}, the only value that is not an id. */
    static final int TRAFFIC = 2;

    static final int OVERLAY = 3;
    static final int FIRST_LANES = 4;

    /** The leaf in the middle of four leaves. From here on, each even tag has a {@link #layered} twin. */
    static final int CENTRE = 8;

    static final int SORTING = CENTRE + 2;

    /** Full steps have a tag for each of this many heights above the base, which tells the collector their worth. */
    static final int HEIGHTS = 24;

    private static final int FIRST_FULL_STEP = SORTING + 2;

    /** Each recent jump has a tag from here up, for the steps that are shorter than a quad allows. */
    static final int FIRST_JUMP = FIRST_FULL_STEP + 2 * HEIGHTS;

    /** A key word's tag digit is never 0, which marks an unwritten word, and never reaches the sign bit. */
    private static final int DIGITS = (1 << (Long.SIZE - 1 - Quads.ROW_BITS)) - 1;

    static final int COUNT = DIGITS * DIGITS;

    static final int MOST_JUMPS = (COUNT - FIRST_JUMP) / 2;

    private Tags() {}

    static int fullStep(int height) {
        return FIRST_FULL_STEP + 2 * Math.min(height, HEIGHTS - 1);
    }

    static int jump(int number) {
        return FIRST_JUMP + 2 * number;
    }

    static int layered(int plainTag) {
        return plainTag + 1;
    }

    static long north(int tag) {
        return (long) (1 + tag % DIGITS) << Quads.ROW_BITS;
    }

    static long south(int tag) {
        return (long) (1 + tag / DIGITS) << Quads.ROW_BITS;
    }

    static int of(long north, long south) {
        return (int) (north >>> Quads.ROW_BITS) - 1 + DIGITS * ((int) (south >>> Quads.ROW_BITS) - 1);
    }

    /** Roughly the logarithm of what an entry cost to compute, below {@link #HEIGHTS}. */
    static int height(int tag) {
        return tag >= FIRST_FULL_STEP && tag < FIRST_JUMP ? (tag - FIRST_FULL_STEP) / 2 : 1;
    }
}
