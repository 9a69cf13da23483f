package life.aeon.engine.hashlife;

/** Quads that are looked up together, and their values. */
final class Batch {
    static final int NOT_LOOKED_UP = -1;

    int count;
    long[] quads = {};
    int[] values = {};

    /** The quads that this thread claimed and must compute, as indices into the batch, and their memo slots. */
    int missCount;

    int[] missIndices = {};
    int[] missSlots = {};

    /** The quads that were claimed already, by another thread or earlier in this batch. */
    int waitCount;

    int[] waitIndices = {};
    int[] waitSlots = {};

    /** The question that was last asked of these quads. */
    int tag = NOT_LOOKED_UP;

    /** The question that {@link Corners} has asked of their quadrants. */
    int quadrantTag = NOT_LOOKED_UP;

    /** Readies the batch for new quads. Its arrays keep whatever they held. */
    Batch reset(int newCount) {
        if (values.length < newCount) {
            allocate(newCount + newCount / 2);
        }
        count = newCount;
        missCount = 0;
        tag = NOT_LOOKED_UP;
        quadrantTag = NOT_LOOKED_UP;
        return this;
    }

    private void allocate(int capacity) {
        quads = new long[2 * capacity];
        values = new int[capacity];
        missIndices = new int[capacity];
        missSlots = new int[capacity];
        waitIndices = new int[capacity];
        waitSlots = new int[capacity];
    }

    void setQuad(int index, long north, long south) {
        quads[2 * index] = north;
        quads[2 * index + 1] = south;
    }

    void setQuadOf(int index, long[] branches, int id) {
        setQuad(index, branches[id], branches[id + 1]);
    }

    boolean isEmpty(int index) {
        return (north(index) | south(index)) == 0;
    }

    long north(int index) {
        return quads[2 * index];
    }

    long south(int index) {
        return quads[2 * index + 1];
    }

    /** Withdraws the claims that an interrupted attempt left unpublished. */
    void abandonClaims(Memo memo) {
        for (int i = 0; i < missCount; i++) {
            memo.abandonIfPending(missSlots[i]);
        }
        missCount = 0;
    }

    /** Visits the entries that the memo has for these quads. */
    void forEachEntry(Memo memo, Memo.Visitor visitor) {
        for (int i = 0; tag != NOT_LOOKED_UP && i < count; i++) {
            long north = north(i) | Tags.north(tag);
            long south = south(i) | Tags.south(tag);
            int value = memo.get(north, south);
            if (value >= 0) {
                visitor.visit(north, south, value + 1);
            }
        }
    }
}
