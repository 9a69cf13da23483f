package life.aeon.engine.hashlife;

import life.aeon.engine.hashlife.Store.Table;

/** Sizes the tables: they start small, and grow within the memory budget as they fill. */
final class Budget {
    /** Tables under this size grow fourfold, since each growth restarts the attempt. */
    private static final long SMALL_TABLE_BYTES = 6 << 20;

    /** Room for the batches of one thread, however little the budget. */
    private static final int PLACES_A_THREAD = 1 << 12;

    /** Doubling a smaller memo costs too little to be worth avoiding. */
    private static final long FEWEST_BYTES_TO_CROWD = 30 << 20;

    /** Pages for the next growth are made as the memo fills from this share to the brim. */
    private static final double FILL_BEFORE_PREPARING = 0.75;

    private final Store store;
    private final int threads;
    private long limitBytes;

    Budget(Store store, long limitBytes, int threads) {
        this.store = store;
        this.limitBytes = limitBytes;
        this.threads = threads;
    }

    /** Whether more nodes might have to go beyond the budget. */
    boolean isNearlySpent() {
        boolean crowded = false;
        for (Table table : Table.values()) {
            crowded |= store.used(table) > 0.9 * store.capacity(table) && !mayDouble(table);
        }
        return crowded;
    }

    /** Doubles the memo although it is not full, and says whether the budget allowed it. */
    boolean growMemo() {
        return mayDouble(Table.MEMO) && tryDoubling(Table.MEMO);
    }

    /** Puts off the memo's growth, for a job that is nearly done. False if that does not make room. */
    boolean crowdMemo() {
        return isFull(Table.MEMO)
                && store.bytes(Table.MEMO) >= FEWEST_BYTES_TO_CROWD
                && store.memo.crowd()
                && !isAnyFull();
    }

    /**
     * Does a little of the next growth ahead of time, if any is due. The first touch of fresh memory can cost a third
     * as much as the work that fills it, and a thread that would otherwise wait can bear that.
     */
    void prepareGrowth() {
        double fill = (double) store.used(Table.MEMO) / store.capacity(Table.MEMO);
        try {
            if (mayDouble(Table.MEMO)) {
                store.memo.prepareGrowth((fill - FILL_BEFORE_PREPARING) / (1 - FILL_BEFORE_PREPARING));
            }
        } catch (OutOfMemoryError heapIsSmallerThanBudget) {
            limitBytes = store.bytes();
        }
    }

    private boolean mayDouble(Table table) {
        return store.bytes() + store.bytes(table) <= limitBytes;
    }

    private boolean isAnyFull() {
        return isFull(Table.MEMO) || isFull(Table.BRANCHES) || isFull(Table.LEAVES);
    }

    /** Grows the tables that are full, and says whether the budget allowed it. */
    boolean grow() {
        try {
            for (Table table : Table.values()) {
                long bytes = store.bytes(table);
                if (isFull(table)) {
                    int factor = bytes < SMALL_TABLE_BYTES && store.bytes() + 3 * bytes <= limitBytes ? 4 : 2;
                    if (store.bytes() + (factor - 1) * bytes <= limitBytes) {
                        store.grow(table, factor, threads);
                    }
                }
            }
        } catch (OutOfMemoryError heapIsSmallerThanBudget) {
            limitBytes = store.bytes();
        }
        if (!mayDouble(Table.MEMO)) {
            store.memo.dropSpares();
        }
        return !isAnyFull();
    }

    /**
     * Leaves every table room to work in, even beyond the budget: what cannot be collected has to be somewhere, and a
     * table that stayed nearly full would be collected again at once.
     */
    void ensureRoom() {
        for (Table table : Table.values()) {
            long needed = store.used(table) + (long) PLACES_A_THREAD * threads;
            boolean canGrow = true;
            while (canGrow && store.capacity(table) < needed + store.used(table) / 4) {
                canGrow = tryDoubling(table);
            }
            if (store.capacity(table) < needed + store.used(table) / 16) {
                throw MemoizingEngine.tooIntricate();
            }
        }
    }

    private boolean tryDoubling(Table table) {
        int before = store.capacity(table);
        try {
            store.grow(table, 2, threads);
        } catch (OutOfMemoryError e) {
            return false;
        }
        return store.capacity(table) > before;
    }

    private boolean isFull(Table table) {
        return store.used(table) > store.capacity(table);
    }
}
