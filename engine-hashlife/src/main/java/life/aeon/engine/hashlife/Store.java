package life.aeon.engine.hashlife;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;

/** The engine's three tables. Threads fill them during an attempt; they are resized only between attempts. */
final class Store {
    /** One of the tables. */
    enum Table {
        MEMO,
        BRANCHES,
        LEAVES
    }

    private static final int FIRST_CAPACITY = 1 << 10;

    final LeafFormat format;

    final Memo memo = new Memo();

    /** The north row of a branch is at its id, and the south row after it. Id 0 has empty quadrants. */
    long[] branches = new long[2 * FIRST_CAPACITY];

    /** At half a branch's id: the id of its plain full step plus 1, or 0. It repeats what the memo has. */
    int[] steps = new int[FIRST_CAPACITY];

    final Leaves leaves;

    /** How much of each table has been handed to threads. */
    private final AtomicLong reservedEntries = new AtomicLong();

    private final AtomicLong reservedBranches = new AtomicLong(1);
    private final AtomicLong reservedLeaves = new AtomicLong(1);

    Store(LeafFormat format) {
        this.format = format;
        leaves = new Leaves(format.words(), FIRST_CAPACITY);
        forgetSteps();
    }

    void forgetSteps() {
        Arrays.fill(steps, 0);
        steps[Quads.EMPTY] = Quads.EMPTY + 1;
    }

    /** The first index of {@code count} places, or -1 if the table lacks them; it then counts as over-full. */
    int reserve(Table table, int count) {
        long first = reserved(table).getAndAdd(count);
        return first + count <= capacity(table) ? (int) first : -1;
    }

    private AtomicLong reserved(Table table) {
        return switch (table) {
            case MEMO -> reservedEntries;
            case BRANCHES -> reservedBranches;
            case LEAVES -> reservedLeaves;
        };
    }

    long used(Table table) {
        return reserved(table).get();
    }

    void setUsed(Table table, long count) {
        reserved(table).set(count);
    }

    int capacity(Table table) {
        return switch (table) {
            case MEMO -> memo.capacity();
            case BRANCHES -> branches.length / 2;
            case LEAVES -> leaves.capacity();
        };
    }

    long bytes(Table table) {
        return switch (table) {
            case MEMO -> memo.bytes();
            case BRANCHES -> (long) branches.length * Long.BYTES + (long) steps.length * Integer.BYTES;
            case LEAVES -> leaves.bytes();
        };
    }

    long bytes() {
        return bytes(Table.MEMO) + bytes(Table.BRANCHES) + bytes(Table.LEAVES);
    }

    /** Grows a table by at most a power of two, and as far as ids reach. */
    void grow(Table table, int factor, int threads) {
        int nodes = (int) Math.min((long) capacity(table) * factor, 1 << (Quads.ID_BITS - 1));
        switch (table) {
            case MEMO -> memo.grow(factor, threads);
            case BRANCHES -> {
                steps = Arrays.copyOf(steps, nodes);
                branches = Arrays.copyOf(branches, 2 * nodes);
            }
            case LEAVES -> leaves.growTowards(nodes, threads);
        }
    }
}
