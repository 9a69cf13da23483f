package life.aeon.engine.hashlife;

import java.util.List;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;

/**
 * One collection. It keeps the pattern, whatever an interrupted attempt had already found out, and as many of the most
 * valuable results as fit in a part of each table.
 */
final class Collector {
    /** Optional results may fill one part in this many of each table. Less would forget more; more would collect more. */
    private static final int KEPT_PART = 4;

    /** Being asked for again counts as much as this many levels of height, and not being asked as much against. */
    private static final int REUSE_WORTH = 3;

    private static final int WORTHS = Tags.HEIGHTS + 2 * REUSE_WORTH;
    private static final int ENTRY_WORDS = Shortlist.ENTRY_WORDS;

    private final Store store;
    private final Marks marks;
    private final int firstDroppedTag;

    private final LongArrayList needed = new LongArrayList();

    /** The optional results as north, south and value, the most valuable first. */
    private long[] wanted = {};

    private int listedWords;
    private int wantedWords;
    private long idleEntries;
    private long reusedEntries;

    /** Entries with a tag from {@code firstDroppedTag} up are dropped, so that those tags can be used again. */
    Collector(Store store, int firstDroppedTag) {
        this.store = store;
        this.firstDroppedTag = firstDroppedTag;
        marks = new Marks(store);
    }

    /** Collects, and returns the means of following ids across the collection. */
    Marks collect(int[] roots, List<Worker> workers) {
        for (int root : roots) {
            marks.mark(root);
        }
        for (Worker worker : workers) {
            for (Batch batch : worker.unfinishedBatches()) {
                batch.forEachEntry(store.memo, this::keepNeeded);
                Corners.forEachStep(store, batch, this::keepNeeded);
            }
            worker.reset();
            worker.interner.forfeit();
        }
        chooseWanted();
        markWanted();
        marks.compact();
        refillMemo();
        return marks;
    }

    /** Whether most of what the last collection kept was used again, which suggests that what it dropped was too. */
    boolean foundMostReused() {
        return reusedEntries > idleEntries;
    }

    private void keepNeeded(long north, long south, int field) {
        int tag = Tags.of(north, south);
        if (tag == Tags.BRANCH || tag == Tags.LEAF) {
            marks.mark(Memo.valueOf(field));
        } else if (tag < firstDroppedTag) {
            markEntry(north, south, Memo.valueOf(field));
            needed.addAll(north, south, Memo.valueOf(field));
        }
    }

    private void markEntry(long north, long south, int value) {
        marks.markRow(north & Quads.ROW_MASK);
        marks.markRow(south & Quads.ROW_MASK);
        if (Tags.of(north, south) != Tags.TRAFFIC) {
            marks.mark(value & Quads.ID_MASK);
        }
    }

    /** How much an entry is worth keeping; -1 for one that is dropped or rebuilt anyway. */
    private int worth(long north, long south, int field) {
        int tag = Tags.of(north, south);
        if (tag == Tags.BRANCH || tag == Tags.LEAF || tag >= firstDroppedTag) {
            return -1;
        }
        return Tags.height(tag) + ((field & Memo.IDLE) != 0 ? 0 : (field & Memo.REUSED) != 0 ? 2 : 1) * REUSE_WORTH;
    }

    private void chooseWanted() {
        Shortlist shortlist = new Shortlist(WORTHS);
        store.memo.forEach((north, south, field) -> {
            int worth = worth(north, south, field);
            if (worth >= 0) {
                shortlist.count(worth);
                idleEntries += (field & Memo.IDLE) != 0 ? 1 : 0;
                reusedEntries += (field & Memo.REUSED) != 0 ? 1 : 0;
            }
        });
        listedWords = shortlist.open(store.memo.capacity() / KEPT_PART);
        wanted = shortlist.entries();
        store.memo.forEach((north, south, field) -> {
            int worth = worth(north, south, field);
            if (worth >= 0) {
                shortlist.offer(worth, north, south, Memo.valueOf(field));
            }
        });
    }

    private void markWanted() {
        int mostBranches = marks.branches() + store.capacity(Store.Table.BRANCHES) / KEPT_PART;
        int mostLeaves = marks.leaves() + store.capacity(Store.Table.LEAVES) / KEPT_PART;
        long mostEntries = (long) marks.branches() + marks.leaves() + store.memo.capacity() * 3L / (2 * KEPT_PART);
        while (wantedWords < listedWords
                && marks.branches() < mostBranches
                && marks.leaves() < mostLeaves
                && (long) marks.branches() + marks.leaves() + wantedWords / ENTRY_WORDS < mostEntries) {
            markEntry(wanted[wantedWords], wanted[wantedWords + 1], (int) wanted[wantedWords + 2]);
            wantedWords += ENTRY_WORDS;
        }
    }

    /** Every key has changed with the ids, so the memo is filled afresh. It holds no more than it did. */
    private void refillMemo() {
        Memo memo = store.memo;
        memo.clear();
        store.forgetSteps();
        for (int id = 2; id < 2 * marks.branches(); id += 2) {
            long north = store.branches[id] | Tags.north(Tags.BRANCH);
            memo.put(north, store.branches[id + 1] | Tags.south(Tags.BRANCH), id, 0);
        }
        int words = store.format.words();
        for (int id = 3; id < 2 * marks.leaves(); id += 2) {
            long hash = Interner.hashLeaf(store.leaves.pageOf(id), store.leaves.startOf(id), words);
            memo.put(hash | Tags.north(Tags.LEAF), Tags.south(Tags.LEAF), id, 0);
        }
        restore(needed.toArray(), needed.size());
        restore(wanted, wantedWords);
        store.setUsed(Store.Table.BRANCHES, marks.branches());
        store.setUsed(Store.Table.LEAVES, marks.leaves());
        int results = (needed.size() + wantedWords) / ENTRY_WORDS;
        store.setUsed(Store.Table.MEMO, (long) results + marks.branches() + marks.leaves());
    }

    private void restore(long[] entries, int end) {
        for (int at = 0; at < end; at += ENTRY_WORDS) {
            long north = entries[at];
            long south = entries[at + 1];
            int value = (int) entries[at + 2];
            if (Tags.of(north, south) != Tags.TRAFFIC) {
                value = (value & ~Quads.ID_MASK) | marks.newId(value & Quads.ID_MASK);
            }
            store.memo.put(newKeyWord(north), newKeyWord(south), value, Memo.IDLE);
        }
    }

    private long newKeyWord(long word) {
        return (word & ~Quads.ROW_MASK) | marks.newRow(word & Quads.ROW_MASK);
    }
}
