package life.aeon.engine.hashlife;

import java.lang.invoke.VarHandle;

/**
 * Quads and their values, looked up together. A read that depends on the one before waits out the whole latency of
 * memory, whereas independent reads overlap; that is why the recursion works on batches.
 */
final class Batch {
    private static final int NOT_LOOKED_UP = -1;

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

    private int tag = NOT_LOOKED_UP;
    private int[] indices = {};
    private int[] buckets = {};
    private int[] fields = {};
    private int[] unsettled = {};

    @SuppressWarnings("UnusedVariable") // Written so that the JIT keeps the reads that warm the cache.
    private long touched;

    /** Readies the batch for new quads. Its arrays keep whatever they held. */
    Batch reset(int newCount) {
        if (values.length < newCount) {
            allocate(newCount + newCount / 2);
        }
        count = newCount;
        missCount = 0;
        tag = NOT_LOOKED_UP;
        return this;
    }

    private void allocate(int capacity) {
        quads = new long[2 * capacity];
        values = new int[capacity];
        missIndices = new int[capacity];
        missSlots = new int[capacity];
        waitIndices = new int[capacity];
        waitSlots = new int[capacity];
        indices = new int[capacity];
        buckets = new int[capacity];
        fields = new int[capacity];
        unsettled = new int[capacity];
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

    /** Fills in the known values, and sorts the other quads into misses and waits. An empty quad has value 0. */
    void lookUp(Memo memo, int newTag) {
        tag = newTag;
        long northTag = Tags.north(newTag);
        long southTag = Tags.south(newTag);
        int live = hash(memo, northTag, southTag);
        touched = memo.touch(buckets, live);

        int unsettledCount = peek(memo, live, northTag, southTag);
        VarHandle.acquireFence();
        claim(memo, unsettledCount, northTag, southTag);
    }

    /** Lists the quads that are not empty, with their buckets. Emptiness is too irregular to branch on. */
    private int hash(Memo memo, long northTag, long southTag) {
        int live = 0;
        for (int i = 0; i < count; i++) {
            long north = quads[2 * i];
            long south = quads[2 * i + 1];
            values[i] = 0;
            indices[live] = i;
            buckets[live] = memo.bucketOf(north | northTag, south | southTag);
            live += (int) (-(north | south) >>> 63);
        }
        return live;
    }

    /** Takes the plain hits, and lists the rest by their places in {@code indices}. */
    private int peek(Memo memo, int live, long northTag, long southTag) {
        for (int j = 0; j < live; j++) {
            int i = indices[j];
            fields[j] = memo.peek(buckets[j], quads[2 * i] | northTag, quads[2 * i + 1] | southTag);
        }
        // A loop of its own, so that no read of the memo waits behind a store whose address is still unknown.
        int unsettledCount = 0;
        for (int j = 0; j < live; j++) {
            int field = fields[j];
            values[indices[j]] = Memo.valueOf(field);
            unsettled[unsettledCount] = j;
            unsettledCount += ((field - 1) | field) >>> 31;
        }
        return unsettledCount;
    }

    private void claim(Memo memo, int unsettledCount, long northTag, long southTag) {
        int misses = 0;
        int waits = 0;
        for (int k = 0; k < unsettledCount; k++) {
            int j = unsettled[k];
            int i = indices[j];
            int slot = memo.claim(buckets[j], quads[2 * i] | northTag, quads[2 * i + 1] | southTag);
            if (slot < 0) {
                missIndices[misses] = i;
                missSlots[misses++] = ~slot;
            } else {
                waitIndices[waits] = i;
                waitSlots[waits++] = slot;
            }
        }
        missCount = misses;
        waitCount = waits;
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
