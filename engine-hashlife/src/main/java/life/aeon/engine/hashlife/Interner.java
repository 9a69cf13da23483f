package life.aeon.engine.hashlife;

/** One thread's means of adding to the store: it gives equal nodes one id. */
final class Interner {
    private final Store store;
    private final Lookup lookup;
    private final Allowance entries;
    private final Allowance branches;
    private final Allowance leaves;

    @SuppressWarnings("UnusedVariable") // Written so that the JIT keeps the reads that warm the cache.
    private long touched;

    Interner(Store store) {
        this.store = store;
        lookup = new Lookup(store.memo);
        entries = new Allowance(store, Store.Table.MEMO);
        branches = new Allowance(store, Store.Table.BRANCHES);
        leaves = new Allowance(store, Store.Table.LEAVES);
    }

    /** Gives up the places reserved so far, which a collection has made meaningless. */
    void forfeit() {
        entries.forfeit();
        branches.forfeit();
        leaves.forfeit();
    }

    /** Looks a batch up, having made sure that the memo has room for its misses. */
    void lookUp(Batch batch, int tag) {
        entries.ensure(batch.count);
        batch.missCount = 0;
        lookup.run(batch, tag);
        entries.take(batch.missCount);
    }

    /** The id of each quad as a branch, in the batch's values. */
    int[] branches(Batch batch) {
        branches.ensure(batch.count);
        lookUp(batch, Tags.BRANCH);
        long[] rows = store.branches;
        int id = 2 * branches.take(batch.missCount);
        for (int miss = 0; miss < batch.missCount; miss++, id += 2) {
            int i = batch.missIndices[miss];
            rows[id] = batch.north(i);
            rows[id + 1] = batch.south(i);
            batch.values[i] = id;
            store.memo.publish(batch.missSlots[miss], id);
        }
        return awaitOthers(batch);
    }

    /** The id of each leaf whose words lie one after another in {@code cells}, in the batch's values. */
    int[] leaves(long[] cells, Batch batch) {
        int words = store.format.words();
        for (int i = 0; i < batch.count; i++) {
            batch.setQuad(i, hashLeaf(cells, i * words, words), 0);
        }
        leaves.ensure(batch.count);
        lookUp(batch, Tags.LEAF);
        for (int miss = 0; miss < batch.missCount; miss++) {
            int i = batch.missIndices[miss];
            batch.values[i] = addLeaf(cells, i * words);
            store.memo.publish(batch.missSlots[miss], batch.values[i]);
        }
        int[] ids = awaitOthers(batch);
        touchLeaves(ids, batch.count);
        for (int i = 0; i < batch.count; i++) {
            if (!store.leaves.holds(ids[i], cells, i * words)) {
                // Two leaves share a hash. The second goes without interning, which costs sharing but never truth.
                ids[i] = addLeaf(cells, i * words);
            }
        }
        return ids;
    }

    private void touchLeaves(int[] ids, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += store.leaves.touch(ids[i]);
        }
        touched = sum;
    }

    private int addLeaf(long[] cells, int from) {
        int id = 2 * leaves.take(1) + 1;
        store.leaves.write(id, cells, from);
        return id;
    }

    /** A row's worth of hash bits; 0 for a blank leaf. */
    static long hashLeaf(long[] cells, int from, int words) {
        long even = 0;
        long odd = 0;
        for (int i = from; i < from + words; i += 2) {
            even = (Long.rotateLeft(even, 29) + (cells[i] ^ cells[i] >>> 31)) * 0x9E3779B97F4A7C15L;
            odd = (Long.rotateLeft(odd, 29) + (cells[i + 1] ^ cells[i + 1] >>> 31)) * 0xD6E8FEB86659FD93L;
        }
        long hash = even + Long.rotateLeft(odd, 32);
        return (hash ^ hash >>> 29) & Quads.ROW_MASK;
    }

    /** A thread that claims a node publishes it straight away, so these waits are short and always end. */
    private int[] awaitOthers(Batch batch) {
        for (int wait = 0; wait < batch.waitCount; wait++) {
            int id;
            while ((id = store.memo.read(batch.waitSlots[wait])) < 0) {
                Thread.onSpinWait();
            }
            batch.values[batch.waitIndices[wait]] = id;
        }
        return batch.values;
    }
}
