package life.aeon.engine.skew;

import static life.aeon.engine.hashlife.Shortlist.ENTRY_WORDS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import life.aeon.engine.hashlife.Quads;

/**
 * A hash table for the entries that find no place in {@link Records}. An entry is three words, and the first is never
 * 0. Where it is negative, the key is two whole words; otherwise it is the first word and the west id of the second.
 *
 * <p>It grows by extendible hashing, a page at a time, so it neither pauses for long nor leaves garbage.
 */
final class Overflow {
    /** Receives entries. */
    interface Visitor {
        void visit(long first, long second, long third);
    }

    /** The low bits of a hash choose a page. This word of a page says how many of them its keys share. */
    private static final int DEPTH = 0;

    private static final int COUNT = 1;
    private static final int FIRST_ENTRY = 2;
    private static final int ENTRIES_A_PAGE = (Pages.WORDS - FIRST_ENTRY) / ENTRY_WORDS;
    private static final int END = FIRST_ENTRY + ENTRIES_A_PAGE * ENTRY_WORDS;

    /** The rest of a page is room for what is added between calls of {@link #makeRoom}: some 26,000 entries. */
    private static final int CROWDED = ENTRIES_A_PAGE * 7 / 10;

    private final Pages supply;
    private final List<long[]> pages = new ArrayList<>();
    private long[][] directory;
    private boolean crowded;

    /** The page of the place that {@link #find} returned last. */
    long[] page;

    Overflow(Pages supply) {
        this.supply = supply;
        page = supply.take();
        Arrays.fill(page, 0);
        pages.add(page);
        directory = new long[][] {page};
    }

    private static long keyBits(long first) {
        return first >> (Long.SIZE - 1) | Quads.ID_MASK;
    }

    private static long hash(long first, long second) {
        long hash = first * 0x9E3779B97F4A7C15L + (second & keyBits(first));
        hash = (hash ^ hash >>> 32) * 0xD6E8FEB86659FD93L;
        return hash ^ hash >>> 32;
    }

    /** The key's place on {@link #page}. If the first word there is 0, the key is absent and may be added there. */
    int find(long first, long second) {
        long hash = hash(first, second);
        long keyBits = keyBits(first);
        long[] words = directory[(int) hash & (directory.length - 1)];
        page = words;
        int at = FIRST_ENTRY + ENTRY_WORDS * (int) (((hash >>> 32) * ENTRIES_A_PAGE) >>> 32);
        while (words[at] != 0 && ((words[at] ^ first) | ((words[at + 1] ^ second) & keyBits)) != 0) {
            at = at + ENTRY_WORDS == END ? FIRST_ENTRY : at + ENTRY_WORDS;
        }
        return at;
    }

    /** Fills the vacant place that {@link #find} has just returned. */
    void add(int at, long first, long second, long third) {
        page[at] = first;
        page[at + 1] = second;
        page[at + 2] = third;
        crowded |= ++page[COUNT] > CROWDED;
    }

    /** Adds an entry, unless its key has one. */
    void put(long first, long second, long third) {
        int at = find(first, second);
        if (page[at] == 0) {
            add(at, first, second, third);
        }
    }

    /** What the table will take once it has made room. */
    long bytes() {
        long count = pages.size();
        for (int i = 0; crowded && i < pages.size(); i++) {
            count += pages.get(i)[COUNT] > CROWDED ? 1 : 0;
        }
        return count * Pages.BYTES;
    }

    /** Splits the pages that are crowded. An OutOfMemoryError loses no entry. */
    void makeRoom() {
        for (int i = 0; crowded && i < pages.size(); i++) {
            if (pages.get(i)[COUNT] > CROWDED) {
                split(i);
            }
        }
        crowded = false;
    }

    @SuppressWarnings("ReferenceEquality") // The directory names one page many times.
    private void split(int index) {
        long[] old = pages.get(index);
        int depth = (int) old[DEPTH];
        long[][] halves = {supply.take(), supply.take()};
        long[][] grown = new long[Math.max(directory.length, 2 << depth)][];
        for (int i = 0; i < grown.length; i++) {
            long[] before = directory[i & (directory.length - 1)];
            grown[i] = before == old ? halves[i >> depth & 1] : before;
        }
        for (long[] half : halves) {
            Arrays.fill(half, 0);
            half[DEPTH] = depth + 1L;
        }
        pages.add(halves[1]);
        pages.set(index, halves[0]);
        directory = grown;
        visitPage(old, this::put);
        supply.giveBack(old);
    }

    void forEach(Visitor visitor) {
        for (long[] words : pages) {
            visitPage(words, visitor);
        }
    }

    private static void visitPage(long[] words, Visitor visitor) {
        for (int at = FIRST_ENTRY; at < END; at += ENTRY_WORDS) {
            if (words[at] != 0) {
                visitor.visit(words[at], words[at + 1], words[at + 2]);
            }
        }
    }

    void clear() {
        for (long[] words : pages) {
            Arrays.fill(words, COUNT, END, 0);
        }
        crowded = false;
    }
}
