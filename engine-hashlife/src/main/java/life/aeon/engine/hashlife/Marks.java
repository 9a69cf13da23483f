package life.aeon.engine.hashlife;

import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/** The nodes that a collection keeps, one bit for each id, and the ids that they get when the tables close up. */
final class Marks {
    private static final long EVEN_BITS = 0x5555_5555_5555_5555L;

    private final Store store;
    private final long[] bits;
    private final IntArrayList unvisited = new IntArrayList();

    /** Branches at index 0 and leaves at index 1, as in the low bit of an id. */
    private final int[] counts = {1, 1};

    /** For each word of {@code bits} and each kind of node, how many are marked in the words before it. */
    private int[] ranks = {};

    Marks(Store store) {
        this.store = store;
        int indices = Math.max(store.capacity(Store.Table.BRANCHES), store.capacity(Store.Table.LEAVES));
        bits = new long[indices / (Long.SIZE / 2) + 1];
        // The first place of each table is never handed out, and keeps its id.
        bits[0] = 0b11;
    }

    int branches() {
        return counts[0];
    }

    int leaves() {
        return counts[1];
    }

    boolean has(int id) {
        return (bits[id / Long.SIZE] >>> id & 1) != 0;
    }

    /** Marks a node and all below it. */
    void mark(int id) {
        visit(id);
        while (unvisited.notEmpty()) {
            int branch = unvisited.removeAtIndex(unvisited.size() - 1);
            visitRow(store.branches[branch]);
            visitRow(store.branches[branch + 1]);
        }
    }

    void markRow(long row) {
        mark(Quads.west(row));
        mark(Quads.east(row));
    }

    private void visitRow(long row) {
        visit(Quads.west(row));
        visit(Quads.east(row));
    }

    private void visit(int id) {
        if (!has(id)) {
            bits[id / Long.SIZE] |= 1L << id;
            counts[id & 1]++;
            if (!Quads.isLeaf(id)) {
                unvisited.add(id);
            }
        }
    }

    /** Slides the marked nodes to the front of their tables, in order. No more may be marked afterwards. */
    void compact() {
        ranks = new int[2 * bits.length];
        for (int word = 1; word < bits.length; word++) {
            ranks[2 * word] = ranks[2 * word - 2] + Long.bitCount(bits[word - 1] & EVEN_BITS);
            ranks[2 * word + 1] = ranks[2 * word - 1] + Long.bitCount(bits[word - 1] & ~EVEN_BITS);
        }
        for (int word = 0; word < bits.length; word++) {
            for (long marked = bits[word]; marked != 0; marked &= marked - 1) {
                move(word * Long.SIZE + Long.numberOfTrailingZeros(marked));
            }
        }
    }

    private void move(int id) {
        int to = newId(id);
        if (Quads.isLeaf(id)) {
            store.leaves.write(to, store.leaves.pageOf(id), store.leaves.startOf(id));
        } else {
            store.branches[to] = newRow(store.branches[id]);
            store.branches[to + 1] = newRow(store.branches[id + 1]);
        }
    }

    /** The id of a marked node after compaction. */
    int newId(int id) {
        int word = id / Long.SIZE;
        int kind = id & 1;
        long earlierOfKind = bits[word] & EVEN_BITS << kind & (1L << id) - 1;
        return (ranks[2 * word + kind] + Long.bitCount(earlierOfKind)) << 1 | kind;
    }

    long newRow(long row) {
        return Quads.row(newId(Quads.west(row)), newId(Quads.east(row)));
    }
}
