package life.aeon.engine.hashlife;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * A lock-free table from tagged quads to values, shared by all threads. It interns nodes as well as remembering
 * results.
 *
 * <p>A bucket is one cache line: three keys of two words, then their three 32-bit value fields. A thread that misses
 * claims an entry by writing its key, and publishes the value later, so that no two threads compute the same thing.
 * While threads run, no key or value is ever overwritten; entries move or go only between attempts.
 */
final class Memo {
    /** Two thirds of the entries are used, which keeps most keys in their first bucket. */
    static final int BYTES_AN_ENTRY = 32;

    static final int MAX_ENTRIES = 1 << 28;

    /** Words to skip so that buckets start on a cache line, as they do in an array that has heap regions to itself. */
    static final int ALIGNMENT = 6;

    /** Flags an entry that outlived the last collection and has not been asked for since. */
    static final int IDLE = 1 << 31;

    /** Flags an entry that outlived the last collection and has been asked for since. */
    static final int REUSED = 1 << 30;

    /** Under the flags, a field is 0 while pending and then the value plus 1. */
    private static final int VALUE_MASK = REUSED - 1;

    private static final int BUCKET_WORDS = 8;
    private static final int KEY_WORDS = 6;

    /** A second key word that no key has, since its tag digit is 0. */
    private static final long ABANDONED = 1;

    private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);

    /** Receives published entries. */
    interface Visitor {
        void visit(long north, long south, int field);
    }

    private final long[] words;
    private final int buckets;

    Memo(int capacity) {
        buckets = capacity / 2 + 1;
        words = new long[ALIGNMENT + buckets * BUCKET_WORDS];
    }

    int capacity() {
        return 2 * (buckets - 1);
    }

    static int valueOf(int field) {
        return (field & VALUE_MASK) - 1;
    }

    /** Rises with the hash, so that copying to a larger table walks both tables in order. */
    int bucketOf(long north, long south) {
        long hash = north * 0x9E3779B97F4A7C15L + south;
        hash = (hash ^ hash >>> 32) * 0xD6E8FEB86659FD93L;
        return (int) (((hash >>> 32) * buckets) >>> 32) * BUCKET_WORDS + ALIGNMENT;
    }

    /** Reads from each bucket and does nothing else, so that the processor has many cache misses in flight. */
    long touch(int[] bucketList, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += words[bucketList[i]];
        }
        return sum;
    }

    /**
     * The key's field if it is in this bucket, or else 0; found without a branch. A positive field needs only
     * {@link #valueOf} and an acquire fence. For any other, use {@link #claim}.
     */
    int peek(int bucket, long north, long south) {
        long[] table = words;
        long first = (((table[bucket] ^ north) | (table[bucket + 1] ^ south)) - 1) >> 63;
        long second = (((table[bucket + 2] ^ north) | (table[bucket + 3] ^ south)) - 1) >> 63;
        long third = (((table[bucket + 4] ^ north) | (table[bucket + 5] ^ south)) - 1) >> 63;
        long fields = table[bucket + KEY_WORDS];
        return (int) ((fields & first) | (fields >>> Integer.SIZE & second) | (table[bucket + KEY_WORDS + 1] & third));
    }

    /** The slot that already holds the key; or the complement of the slot now claimed, which the caller must publish. */
    int claim(int bucket, long north, long south) {
        for (int slot = bucket; ; slot = after(slot)) {
            long found = words[slot];
            if (found == 0) {
                found = (long) WORD.compareAndExchange(words, slot, 0L, north);
                if (found == 0) {
                    WORD.setRelease(words, slot + 1, south);
                    return ~slot;
                }
            }
            if (found == north && secondWord(slot) == south) {
                return slot;
            }
        }
    }

    private long secondWord(int slot) {
        long word;
        while ((word = (long) WORD.getAcquire(words, slot + 1)) == 0) {
            Thread.onSpinWait();
        }
        return word;
    }

    private int after(int slot) {
        int next = slot + 2;
        if ((next - ALIGNMENT & BUCKET_WORDS - 1) == KEY_WORDS) {
            next += 2;
        }
        return next < words.length ? next : ALIGNMENT;
    }

    private static int fieldWord(int slot) {
        int inBucket = slot - ALIGNMENT & BUCKET_WORDS - 1;
        return slot - inBucket + KEY_WORDS + (inBucket >> 2);
    }

    private static int fieldShift(int slot) {
        return (slot - ALIGNMENT & 2) * (Integer.SIZE / 2);
    }

    void publish(int slot, int value) {
        WORD.getAndAdd(words, fieldWord(slot), (long) (value + 1) << fieldShift(slot));
    }

    /** The slot's value, or -1 while it is pending. Notes that an idle entry has been reused. */
    int read(int slot) {
        long word = (long) WORD.getAcquire(words, fieldWord(slot));
        int field = (int) (word >>> fieldShift(slot));
        if (field < 0) {
            // Losing the race only leaves the note to the next reader.
            long flipped = word ^ Integer.toUnsignedLong(IDLE | REUSED) << fieldShift(slot);
            WORD.compareAndSet(words, fieldWord(slot), word, flipped);
        }
        return valueOf(field);
    }

    // The methods below are for the times between attempts, when one thread has the table to itself.

    /** Makes sure that nobody waits for a claimed entry that was never published. */
    void abandonIfPending(int slot) {
        if (field(slot) == 0) {
            words[slot + 1] = ABANDONED;
        }
    }

    private int field(int slot) {
        return (int) (words[fieldWord(slot)] >>> fieldShift(slot));
    }

    private int slotFor(long north, long south) {
        int slot = bucketOf(north, south);
        while (words[slot] != 0 && (words[slot] != north || words[slot + 1] != south)) {
            slot = after(slot);
        }
        return slot;
    }

    /** The key's value, or -1 if it has none. */
    int get(long north, long south) {
        return valueOf(field(slotFor(north, south)));
    }

    /** Adds an entry, unless the key has one. */
    void put(long north, long south, int value, int flags) {
        int slot = slotFor(north, south);
        if (words[slot] == 0) {
            words[slot] = north;
            words[slot + 1] = south;
            words[fieldWord(slot)] |= Integer.toUnsignedLong(value + 1 | flags) << fieldShift(slot);
        }
    }

    void forEach(Visitor visitor) {
        for (int bucket = ALIGNMENT; bucket < words.length; bucket += BUCKET_WORDS) {
            visitBucket(bucket, visitor);
        }
    }

    private void visitBucket(int bucket, Visitor visitor) {
        for (int slot = bucket; slot < bucket + KEY_WORDS && words[slot] != 0; slot += 2) {
            int field = field(slot);
            if (field != 0) {
                visitor.visit(words[slot], words[slot + 1], field);
            }
        }
    }

    Memo copyWithCapacity(int capacity) {
        Memo copy = new Memo(capacity);
        forEach((north, south, field) -> copy.put(north, south, valueOf(field), field & ~VALUE_MASK));
        return copy;
    }

    void clear() {
        Arrays.fill(words, 0);
    }
}
