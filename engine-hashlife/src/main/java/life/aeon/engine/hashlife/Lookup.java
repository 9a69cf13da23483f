package life.aeon.engine.hashlife;

import java.lang.invoke.VarHandle;

/**
 * One thread's way of looking a batch up. A read that depends on the one before waits out the whole latency of memory,
 * whereas independent reads overlap; so each stage is a short loop over the whole batch.
 */
final class Lookup {
    private final Memo memo;

    /** For each quad that is not empty: its index in the batch, its bucket and the field found there. */
    private int[] indices = {};

    private int[] buckets = {};
    private int[] fields = {};

    /** The places in those lists of the quads that were not plain hits. */
    private int[] unsettled = {};

    @SuppressWarnings("UnusedVariable") // Written so that the JIT keeps the reads that warm the cache.
    private long touched;

    Lookup(Memo memo) {
        this.memo = memo;
    }

    /** Fills in the known values, and sorts the other quads into misses and waits. An empty quad has value 0. */
    void run(Batch batch, int tag) {
        if (indices.length < batch.count) {
            indices = new int[2 * batch.count];
            buckets = new int[indices.length];
            fields = new int[indices.length];
            unsettled = new int[indices.length];
        }
        batch.tag = tag;
        long northTag = Tags.north(tag);
        long southTag = Tags.south(tag);
        int live = hash(batch, northTag, southTag);
        touched = memo.touch(buckets, live);
        int unsettledCount = peek(batch, live, northTag, southTag);
        VarHandle.acquireFence();
        batch.waitCount = 0;
        if (unsettledCount > 2) {
            touched = memo.touchTwins(buckets, unsettled, unsettledCount);
        }
        if (unsettledCount > 0) {
            claim(batch, unsettledCount, northTag, southTag);
        }
    }

    /** Lists the quads that are not empty, with their buckets. Emptiness is too irregular to branch on. */
    private int hash(Batch batch, long northTag, long southTag) {
        long[] quads = batch.quads;
        int[] values = batch.values;
        int live = 0;
        for (int i = 0, count = batch.count; i < count; i++) {
            long north = quads[2 * i];
            long south = quads[2 * i + 1];
            values[i] = 0;
            indices[live] = i;
            buckets[live] = memo.bucketOf(north | northTag, south | southTag);
            live += (int) (-(north | south) >>> 63);
        }
        return live;
    }

    /** Takes the plain hits, and counts the rest. */
    private int peek(Batch batch, int live, long northTag, long southTag) {
        long[] quads = batch.quads;
        for (int j = 0; j < live; j++) {
            int i = indices[j];
            fields[j] = memo.peek(buckets[j], quads[2 * i] | northTag, quads[2 * i + 1] | southTag);
        }
        // A loop of its own, so that no read of the memo waits behind a store whose address is still unknown.
        int[] values = batch.values;
        int unsettledCount = 0;
        for (int j = 0; j < live; j++) {
            int field = fields[j];
            values[indices[j]] = Memo.valueOf(field);
            unsettled[unsettledCount] = j;
            unsettledCount += ((field - 1) | field) >>> 31;
        }
        return unsettledCount;
    }

    private void claim(Batch batch, int unsettledCount, long northTag, long southTag) {
        int misses = 0;
        int waits = 0;
        for (int k = 0; k < unsettledCount; k++) {
            int j = unsettled[k];
            int i = indices[j];
            int slot = memo.claim(buckets[j], batch.north(i) | northTag, batch.south(i) | southTag);
            if (slot < 0) {
                batch.missIndices[misses] = i;
                batch.missSlots[misses++] = ~slot;
            } else {
                batch.waitIndices[waits] = i;
                batch.waitSlots[waits++] = slot;
            }
        }
        batch.missCount = misses;
        batch.waitCount = waits;
    }
}
