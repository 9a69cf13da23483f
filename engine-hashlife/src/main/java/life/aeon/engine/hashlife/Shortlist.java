package life.aeon.engine.hashlife;

import java.util.Arrays;

/** Picks the most valuable entries of a memo by a counting sort: every entry is counted, and then offered. */
public final class Shortlist {
    public static final int ENTRY_WORDS = 3;

    /** For each worth: its count, and after {@link #open} the places that it has left. */
    private final int[] counts;

    private final int[] next;
    private long[] entries = {};

    public Shortlist(int worths) {
        counts = new int[worths];
        next = new int[worths];
    }

    /** Readies it for counting again. */
    public void clear() {
        Arrays.fill(counts, 0);
    }

    public void count(int worth) {
        counts[worth]++;
    }

    /** Ends the counting, and returns how many words of {@link #entries} the offers will fill. */
    public int open(int mostEntries) {
        int total = 0;
        for (int worth = counts.length - 1; worth >= 0; worth--) {
            next[worth] = total;
            counts[worth] = Math.min(counts[worth], mostEntries - total);
            total += counts[worth];
        }
        if (entries.length < ENTRY_WORDS * total) {
            entries = new long[ENTRY_WORDS * (total + total / 8)];
        }
        return ENTRY_WORDS * total;
    }

    /** The most valuable come first. */
    public long[] entries() {
        return entries;
    }

    public void offer(int worth, long first, long second, long third) {
        if (counts[worth] > 0) {
            counts[worth]--;
            int at = ENTRY_WORDS * next[worth]++;
            entries[at] = first;
            entries[at + 1] = second;
            entries[at + 2] = third;
        }
    }
}
