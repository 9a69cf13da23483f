package life.aeon.app.render;

import java.util.Arrays;
import life.aeon.api.pattern.Node;

/**
 * A number for each of the nodes met lately, in a table small enough to stay in the processor's cache: a newcomer takes
 * the slot of an earlier node. It holds hashes only, and so keeps no pattern alive; two nodes with the same 64-bit hash
 * could spoil one picture, and nothing more.
 */
final class Memo {
    static final int ABSENT = -1;

    private long[] hashes = {};
    private int[] values = {};

    /** Forgets everything, and takes about this many slots. */
    void clear(int slots) {
        int size = Integer.highestOneBit(Math.max(1, slots));
        if (size != values.length) {
            hashes = new long[size];
            values = new int[size];
        }
        Arrays.fill(values, ABSENT);
    }

    int get(Node node) {
        int slot = node.hashCode() & (values.length - 1);
        return hashes[slot] == node.contentHash() ? values[slot] : ABSENT;
    }

    void put(Node node, int value) {
        int slot = node.hashCode() & (values.length - 1);
        hashes[slot] = node.contentHash();
        values[slot] = value;
    }
}
