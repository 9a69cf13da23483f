package life.aeon.engine.hashlife;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import life.aeon.engine.parallel.Crew;

/**
 * A lock-free table from tagged quads to values, shared by all threads. It interns nodes as well as remembering
 * results.
 *
 * <p>A bucket is one cache line: three keys of two words, then their three 32-bit value fields. A thread that misses
 * claims an entry by writing its key, and publishes the value later, so that no two threads compute the same thing.
 * While threads run, no key or value is ever overwritten; entries move or go only between attempts.
 *
 * <p>The first touch of fresh memory can cost as much as the work that fills it, so the table grows in place: it is
 * made of pages, each a table of its own, which split. A slot is a page number and a word within that page.
 */
final class Memo {
    /** Words to skip so that buckets start on a pair of cache lines, as they do in an array that has heap regions to itself. */
    static final int ALIGNMENT = 14;

    /** Flags an entry that outlived the last collection and has not been asked for since. */
    static final int IDLE = 1 << 31;

    /** Flags an entry that outlived the last collection and has been asked for since. */
    static final int REUSED = 1 << 30;

    /** Under the flags, a field is 0 while pending and then the value plus 1. */
    private static final int VALUE_MASK = REUSED - 1;

    private static final int BUCKET_WORDS = 8;
    private static final int KEY_WORDS = 6;
    private static final int PAGE_BITS = 18;
    private static final int IN_PAGE = (1 << PAGE_BITS) - 1;

    /** With its header, a full page takes exactly 2 MB. */
    private static final int MOST_BUCKETS_A_PAGE = (1 << PAGE_BITS) / BUCKET_WORDS - 2;

    private static final int FEWEST_BUCKETS = 1 << 11;
    private static final int MOST_PAGES = 1 << (Integer.SIZE - 1 - PAGE_BITS);

    /** A second key word that no key has, since its tag digit is 0. */
    private static final long ABANDONED = 1;

    private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);

    /** Receives published entries. */
    interface Visitor {
        void visit(long north, long south, int field);
    }

    /** Their number is a power of two. */
    private long[][] pages;

    private int bucketsAPage = FEWEST_BUCKETS;
    private boolean crowded;

    /** Pages made ahead of the next growth. */
    private final Queue<long[]> spares = new ConcurrentLinkedQueue<>();

    Memo() {
        pages = new long[][] {newPage()};
    }

    private long[] newPage() {
        return new long[ALIGNMENT + bucketsAPage * BUCKET_WORDS];
    }

    /** Two entries a bucket keep most keys in their first. */
    int capacity() {
        return (crowded ? 5 : 4) * (bucketsAPage / 2) * pages.length;
    }

    /** Trades longer searches for a quarter more capacity, until the next growth. False if it has done so. */
    boolean crowd() {
        boolean was = crowded;
        crowded = true;
        return !was;
    }

    /** Makes one page for the next growth, unless it has this share of them. One thread may do so during an attempt. */
    void prepareGrowth(double share) {
        if (!crowded && pages.length > 1 && spares.size() + 1 <= Math.min(1, share) * pages.length) {
            spares.add(newPage());
        }
    }

    void dropSpares() {
        spares.clear();
    }

    long bytes() {
        return (long) pages.length * pages[0].length * Long.BYTES;
    }

    static int valueOf(int field) {
        return (field & VALUE_MASK) - 1;
    }

    /** The first slot of the key's bucket. */
    int bucketOf(long north, long south) {
        long hash = north * 0x9E3779B97F4A7C15L + south;
        hash = ((hash ^ hash >>> 32) * 0xD6E8FEB86659FD93L) >>> 32;
        int page = (int) hash & (pages.length - 1);
        return (page << PAGE_BITS) + (int) ((hash * bucketsAPage) >>> 32) * BUCKET_WORDS + ALIGNMENT;
    }

    /** Reads from each bucket and does nothing else, so that the processor has many cache misses in flight. */
    long touch(int[] buckets, int count) {
        long[][] all = pages;
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += all[buckets[i] >>> PAGE_BITS][buckets[i] & IN_PAGE];
        }
        return sum;
    }

    /** Likewise for the twin of each chosen bucket that is full, where a key that it lacks is looked for next. */
    long touchTwins(int[] buckets, int[] chosen, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            long[] page = pages[buckets[chosen[i]] >>> PAGE_BITS];
            int at = buckets[chosen[i]] & IN_PAGE;
            int whenFull = (int) (-page[at + KEY_WORDS - 2] >> 63);
            sum += page[at + ((twinOf(at) - at) & whenFull)];
        }
        return sum;
    }

    /**
     * The key's field if it is in this bucket, or else 0; found without a branch. A positive field needs only
     * {@link #valueOf} and an acquire fence. For any other, use {@link #claim}.
     */
    int peek(int bucket, long north, long south) {
        long[] page = pages[bucket >>> PAGE_BITS];
        int at = bucket & IN_PAGE;
        long first = (((page[at] ^ north) | (page[at + 1] ^ south)) - 1) >> 63;
        long thirdField = page[at + KEY_WORDS + 1];
        long second = (((page[at + 2] ^ north) | (page[at + 3] ^ south)) - 1) >> 63;
        long third = (((page[at + 4] ^ north) | (page[at + 5] ^ south)) - 1) >> 63;
        long fields = page[at + KEY_WORDS];
        return (int) ((fields & first) | (fields >>> Integer.SIZE & second) | (thirdField & third));
    }

    /** The slot that already holds the key; or the complement of the slot now claimed, which the caller must publish. */
    int claim(int bucket, long north, long south) {
        long[] page = pages[bucket >>> PAGE_BITS];
        int pageStart = bucket & ~IN_PAGE;
        for (int at = bucket & IN_PAGE; ; at = after(at, bucket, page)) {
            long found = page[at];
            if (found == 0) {
                found = (long) WORD.compareAndExchange(page, at, 0L, north);
                if (found == 0) {
                    WORD.setRelease(page, at + 1, south);
                    return ~(pageStart + at);
                }
            }
            if (found == north && secondWord(page, at) == south) {
                return pageStart + at;
            }
        }
    }

    private static long secondWord(long[] page, int at) {
        long word;
        while ((word = (long) WORD.getAcquire(page, at + 1)) == 0) {
            Thread.onSpinWait();
        }
        return word;
    }

    /** Memory fetches a pair of lines nearly as fast as one, so a full bucket overflows into its twin first. */
    private static int twinOf(int bucket) {
        return ((bucket - ALIGNMENT) ^ BUCKET_WORDS) + ALIGNMENT;
    }

    /** The slot to try next: the rest of the bucket, its twin, and then the following pairs in the same way. */
    private static int after(int at, int home, long[] page) {
        if (((at - ALIGNMENT) & (BUCKET_WORDS - 1)) < KEY_WORDS - 2) {
            return at + 2;
        }
        int twin = twinOf(at + 2 - KEY_WORDS);
        if (((twin - home) & BUCKET_WORDS) != 0) {
            return twin;
        }
        int next = twin + 2 * BUCKET_WORDS;
        return next < page.length ? next : next - (page.length - ALIGNMENT);
    }

    private static int fieldWord(int at) {
        int inBucket = (at - ALIGNMENT) & (BUCKET_WORDS - 1);
        return at - inBucket + KEY_WORDS + (inBucket >> 2);
    }

    private static int fieldShift(int at) {
        return ((at - ALIGNMENT) & 2) * (Integer.SIZE / 2);
    }

    void publish(int slot, int value) {
        var _ = (long) WORD.getAndAdd(
                pages[slot >>> PAGE_BITS], fieldWord(slot & IN_PAGE), (long) (value + 1) << fieldShift(slot));
    }

    /** The slot's value, or -1 while it is pending. Notes that an idle entry has been reused. */
    int read(int slot) {
        long[] page = pages[slot >>> PAGE_BITS];
        int at = fieldWord(slot & IN_PAGE);
        long word = (long) WORD.getAcquire(page, at);
        int field = (int) (word >>> fieldShift(slot));
        if (field < 0) {
            // Losing the race only leaves the note to the next reader.
            WORD.compareAndSet(page, at, word, word ^ (Integer.toUnsignedLong(IDLE | REUSED) << fieldShift(slot)));
        }
        return valueOf(field);
    }

    // The methods below are for the times between attempts, when no thread is looking anything up.

    /** Makes sure that nobody waits for a claimed entry that was never published. */
    void abandonIfPending(int slot) {
        long[] page = pages[slot >>> PAGE_BITS];
        if (field(page, slot & IN_PAGE) == 0) {
            page[(slot & IN_PAGE) + 1] = ABANDONED;
        }
    }

    private static int field(long[] page, int at) {
        return (int) (page[fieldWord(at)] >>> fieldShift(at));
    }

    private static int find(long[] page, int bucket, long north, long south) {
        int at = bucket & IN_PAGE;
        while (page[at] != 0 && (page[at] != north || page[at + 1] != south)) {
            at = after(at, bucket, page);
        }
        return at;
    }

    /** The key's value, or -1 if it has none. */
    int get(long north, long south) {
        int bucket = bucketOf(north, south);
        long[] page = pages[bucket >>> PAGE_BITS];
        return valueOf(field(page, find(page, bucket, north, south)));
    }

    /** Adds an entry, unless the key has one. */
    void put(long north, long south, int value, int flags) {
        int bucket = bucketOf(north, south);
        long[] page = pages[bucket >>> PAGE_BITS];
        int at = find(page, bucket, north, south);
        if (page[at] == 0) {
            page[at] = north;
            page[at + 1] = south;
            page[fieldWord(at)] |= Integer.toUnsignedLong((value + 1) | flags) << fieldShift(at);
        }
    }

    void forEach(Visitor visitor) {
        for (long[] page : pages) {
            visitPage(page, visitor);
        }
    }

    /** Visits a random sample of the entries. */
    void forEachOnOnePage(Visitor visitor) {
        visitPage(pages[0], visitor);
    }

    private static void visitPage(long[] page, Visitor visitor) {
        for (int bucket = ALIGNMENT; bucket < page.length; bucket += BUCKET_WORDS) {
            visitBucket(page, bucket, visitor);
        }
    }

    private static void visitBucket(long[] page, int bucket, Visitor visitor) {
        for (int at = bucket; at < bucket + KEY_WORDS && page[at] != 0; at += 2) {
            int field = field(page, at);
            if (field != 0) {
                visitor.visit(page[at], page[at + 1], field);
            }
        }
    }

    private void putField(long north, long south, int field) {
        put(north, south, valueOf(field), field & ~VALUE_MASK);
    }

    /** Grows by a power of two, as far as the limit on its size allows. An OutOfMemoryError changes nothing. */
    void grow(int factor, int threads) {
        if (bucketsAPage < MOST_BUCKETS_A_PAGE) {
            long[] old = pages[0];
            int buckets = Math.min(MOST_BUCKETS_A_PAGE, bucketsAPage * factor);
            pages[0] = new long[ALIGNMENT + buckets * BUCKET_WORDS];
            bucketsAPage = buckets;
            visitPage(old, this::putField);
        } else if (pages.length < MOST_PAGES) {
            try (Crew crew = new Crew(threads)) {
                split(Math.min(MOST_PAGES, pages.length * factor), crew);
            }
            crowded = false;
        }
    }

    /** A key stays on its page or moves to one of that page's new twins, so pages split independently. */
    private void split(int pageCount, Crew crew) {
        int oldCount = pages.length;
        long[][] grown = Arrays.copyOf(pages, pageCount);
        crew.run(
                pageCount - oldCount,
                (worker, index) ->
                        grown[oldCount + index] = Objects.requireNonNullElseGet(spares.poll(), this::newPage));
        int workers = Math.min(oldCount, crew.threads());
        long[][] copies = new long[workers][pages[0].length];
        pages = grown;
        crew.run(oldCount, (worker, index) -> {
            System.arraycopy(grown[index], 0, copies[worker], 0, grown[index].length);
            Arrays.fill(grown[index], 0);
            visitPage(copies[worker], this::putField);
        });
    }

    void clear() {
        dropSpares();
        for (long[] page : pages) {
            Arrays.fill(page, 0);
        }
    }
}
