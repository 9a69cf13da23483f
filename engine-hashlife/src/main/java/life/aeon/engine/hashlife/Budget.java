package life.aeon.engine.hashlife;

import life.aeon.api.AeonException;
import life.aeon.engine.hashlife.Store.Table;

/** Sizes the tables: they start small, and grow within the memory budget as they fill. */
final class Budget {
    /** Tables under this size grow fourfold, since each growth copies them and restarts the attempt. */
    private static final long SMALL_TABLE_BYTES = 24 << 20;

    /** Room for the batches of one thread, however little the budget. */
    private static final int PLACES_A_THREAD = 1 << 12;

    private final Store store;
    private final int threads;
    private long limitBytes;

    Budget(Store store, long limitBytes, int threads) {
        this.store = store;
        this.limitBytes = limitBytes;
        this.threads = threads;
    }

    boolean isExceeded() {
        return store.bytes() > limitBytes && (isNearlyFull(Table.MEMO) || isNearlyFull(Table.LEAVES));
    }

    /** Grows the tables that are nearly full, if the budget lets each grow by a quarter or more. */
    boolean grow() {
        long fullBytes = 0;
        for (Table table : Table.values()) {
            fullBytes += isNearlyFull(table) ? bytes(table) : 0;
        }
        double affordable = 1 + (double) (limitBytes - store.bytes()) / fullBytes;
        if (affordable < 1.25) {
            return false;
        }
        try {
            for (Table table : Table.values()) {
                if (isNearlyFull(table)) {
                    double factor = Math.min(affordable, bytes(table) < SMALL_TABLE_BYTES ? 4 : 2);
                    resize(table, (long) (store.capacity(table) * factor));
                }
            }
        } catch (OutOfMemoryError heapIsSmallerThanBudget) {
            limitBytes = store.bytes();
        }
        return !isFull(Table.MEMO) && !isFull(Table.BRANCHES) && !isFull(Table.LEAVES);
    }

    /**
     * Leaves every table room to work in, even beyond the budget: what cannot be collected has to be somewhere, and a
     * table that stayed nearly full would be collected again at once.
     */
    void ensureRoom() {
        for (Table table : Table.values()) {
            long wanted = store.used(table) * 3 / 2 + (long) PLACES_A_THREAD * threads;
            if (wanted > store.capacity(table)) {
                try {
                    resize(table, wanted * 5 / 4);
                } catch (OutOfMemoryError e) {
                    throw tooLarge();
                }
                if (store.used(table) > 0.9 * store.capacity(table)) {
                    throw tooLarge();
                }
            }
        }
    }

    private static AeonException tooLarge() {
        return new AeonException("the pattern has grown too intricate for the memory available; give it more memory");
    }

    private void resize(Table table, long capacity) {
        int allowed = (int) Math.min(capacity, store.maxCapacity(table));
        if (allowed > store.capacity(table)) {
            store.resize(table, allowed);
        }
    }

    private long bytes(Table table) {
        return (long) store.capacity(table) * store.bytesAPlace(table);
    }

    private boolean isNearlyFull(Table table) {
        return store.used(table) > 0.85 * store.capacity(table);
    }

    private boolean isFull(Table table) {
        return store.used(table) > store.capacity(table);
    }
}
