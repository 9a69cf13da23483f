package life.aeon.engine.hashlife;

import java.util.Arrays;
import life.aeon.engine.parallel.Crew;

/**
 * The words of the leaves, by id. The first leaf is blank, and serves id 0. They can take as much room as the memo, so
 * beyond one page they grow by adding pages, which copies nothing.
 */
final class Leaves {
    private static final int PAGE_WORDS = 1 << 21;

    /** How many words each leaf has. */
    final int words;

    private final int pageBits;
    private long[][] pages;

    Leaves(int words, int capacity) {
        this.words = words;
        pageBits = Integer.numberOfTrailingZeros(Integer.highestOneBit(PAGE_WORDS / words));
        pages = new long[][] {new long[Memo.ALIGNMENT + capacity * words]};
    }

    long[] pageOf(int id) {
        return pages[id >>> 1 >>> pageBits];
    }

    /** Where the leaf's words start on its page. */
    int startOf(int id) {
        return Memo.ALIGNMENT + (id >>> 1 & (1 << pageBits) - 1) * words;
    }

    void write(int id, long[] cells, int from) {
        System.arraycopy(cells, from, pageOf(id), startOf(id), words);
    }

    boolean holds(int id, long[] cells, int from) {
        return Arrays.equals(cells, from, from + words, pageOf(id), startOf(id), startOf(id) + words);
    }

    /** Reads from both ends of a leaf, to bring it into the cache. The caller must keep the result. */
    long touch(int id) {
        long[] page = pageOf(id);
        return page[startOf(id)] + page[startOf(id) + words - 1];
    }

    int capacity() {
        return pages.length * ((pages[0].length - Memo.ALIGNMENT) / words);
    }

    long bytes() {
        return (long) pages.length * pages[0].length * Long.BYTES;
    }

    /** Grows towards a capacity, by a part of it once there are many pages. An OutOfMemoryError changes nothing. */
    void growTowards(int capacity, int threads) {
        int pageLength = Memo.ALIGNMENT + (words << pageBits);
        if (pages[0].length < pageLength) {
            pages[0] = Arrays.copyOf(pages[0], Memo.ALIGNMENT + Math.min(capacity, 1 << pageBits) * words);
            return;
        }
        int oldCount = pages.length;
        long[][] grown = Arrays.copyOf(pages, Math.min(capacity >>> pageBits, oldCount + 2 + oldCount / 4));
        try (Crew crew = new Crew(threads)) {
            crew.run(grown.length - oldCount, (worker, index) -> grown[oldCount + index] = new long[pageLength]);
        }
        pages = grown;
    }
}
