package life.aeon.formats;

/** A map from four ints to the number of a line, which is never 0. Most look-ups read one cache line. */
final class LineNumbers {
    /** The key, and then the line. */
    private static final int ENTRY_INTS = 5;

    private int[] entries = new int[64 * ENTRY_INTS];
    private int capacity = 64;
    private int size;

    /** Keeps the compiler from dropping the reads of {@link #prepare}. */
    @SuppressWarnings("UnusedVariable")
    private int fetched;

    /** 0 if the key has no line. */
    int get(int a, int b, int c, int d) {
        return entries[find(a, b, c, d) + 4];
    }

    /** Fetches the memory that a look-up will read. The waits of several calls overlap, as those of look-ups cannot. */
    void prepare(int a, int b, int c, int d) {
        int at = home(a, b, c, d);
        fetched += entries[at] + entries[at + 4];
    }

    /** The key must be new. */
    void add(int a, int b, int c, int d, int line) {
        if (++size > capacity / 2) {
            grow();
        }
        store(a, b, c, d, line);
    }

    private void store(int a, int b, int c, int d, int line) {
        int at = find(a, b, c, d);
        entries[at] = a;
        entries[at + 1] = b;
        entries[at + 2] = c;
        entries[at + 3] = d;
        entries[at + 4] = line;
    }

    private int home(int a, int b, int c, int d) {
        long hash =
                a * 0x9E3779B97F4A7C15L + b * 0xC2B2AE3D27D4EB4FL + c * 0x165667B19E3779F9L + d * 0xD6E8FEB86659FD93L;
        // Slots keep their order as the table grows, so growing reads and writes memory in sequence.
        return (int) (((hash >>> Integer.SIZE) * capacity) >>> Integer.SIZE) * ENTRY_INTS;
    }

    /** Where the key's entry starts, or else the free one that it would take. */
    private int find(int a, int b, int c, int d) {
        int at = home(a, b, c, d);
        while (entries[at + 4] != 0
                && ((entries[at] ^ a) | (entries[at + 1] ^ b) | (entries[at + 2] ^ c) | (entries[at + 3] ^ d)) != 0) {
            at = at + ENTRY_INTS == entries.length ? 0 : at + ENTRY_INTS;
        }
        return at;
    }

    private void grow() {
        int[] old = entries;
        capacity *= capacity < 1 << 18 ? 4 : 2;
        entries = new int[capacity * ENTRY_INTS];
        for (int at = 0; at < old.length; at += ENTRY_INTS) {
            if (old[at + 4] != 0) {
                store(old[at], old[at + 1], old[at + 2], old[at + 3], old[at + 4]);
            }
        }
    }
}
