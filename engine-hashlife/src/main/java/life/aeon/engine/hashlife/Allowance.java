package life.aeon.engine.hashlife;

/** One thread's share of a table, taken a block at a time so that threads seldom touch the common counter. */
final class Allowance {
    private static final int SMALLEST_BLOCK = 64;
    private static final int LARGEST_BLOCK = 8192;

    private final Store store;
    private final Store.Table table;
    private int next;
    private int end;

    Allowance(Store store, Store.Table table) {
        this.store = store;
        this.table = table;
    }

    /** Makes sure of {@code count} places, or ends the attempt. */
    void ensure(int count) {
        if (end - next < count) {
            refill(count);
        }
    }

    private void refill(int count) {
        int size = count + Math.max(SMALLEST_BLOCK, Math.min(LARGEST_BLOCK, store.capacity(table) >> 8));
        int first = store.reserve(table, size);
        if (first < 0) {
            throw Interruption.INSTANCE;
        }
        // Memo places are only counted, so those left over still serve. Left-over node indices stay unused.
        next = table == Store.Table.MEMO ? first - (end - next) : first;
        end = first + size;
    }

    /** The first index of {@code count} places that were ensured. */
    int take(int count) {
        int first = next;
        next += count;
        return first;
    }

    void forfeit() {
        next = end;
    }
}
