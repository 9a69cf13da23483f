package life.aeon.formats.rows;

import com.google.common.primitives.Ints;
import java.util.Arrays;

/** Numbers the distinct tuples of ints from 0, in the order in which they first come. A look-up allocates nothing. */
final class TupleNumbers {
    /** A slot is 0, or a tuple's hash above the place in {@link #pool} where its values start. */
    private long[] slots = new long[16];

    /** For each tuple: its number, its length and its values. */
    private int[] pool = new int[64];

    private int poolSize;
    private int size;

    /** The number of the tuple at the start of the array. A new tuple gets the next number. */
    int numberOf(int[] values, int length) {
        int hash = hash(values, length);
        int slot = hash & (slots.length - 1);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            int start = (int) slots[slot];
            if ((int) (slots[slot] >> Integer.SIZE) == hash && holds(start, values, length)) {
                return pool[start - 2];
            }
        }
        slots[slot] = (long) hash << Integer.SIZE | store(values, length);
        if (2 * size > slots.length) {
            growSlots();
        }
        return size++;
    }

    private static int hash(int[] values, int length) {
        long hash = 0;
        for (int i = 0; i < length; i++) {
            hash = (Long.rotateLeft(hash, 23) ^ values[i]) * 0x9E3779B97F4A7C15L;
        }
        return (int) (hash >>> Integer.SIZE);
    }

    private boolean holds(int start, int[] values, int length) {
        int difference = pool[start - 1] ^ length;
        for (int i = 0; i < length && difference == 0; i++) {
            difference = pool[start + i] ^ values[i];
        }
        return difference == 0;
    }

    private int store(int[] values, int length) {
        if (pool.length - poolSize < length + 2) {
            pool = Arrays.copyOf(pool, Ints.saturatedCast(2L * pool.length + length));
        }
        pool[poolSize] = size;
        pool[poolSize + 1] = length;
        System.arraycopy(values, 0, pool, poolSize + 2, length);
        poolSize += length + 2;
        return poolSize - length;
    }

    private void growSlots() {
        long[] old = slots;
        slots = new long[4 * old.length];
        for (long entry : old) {
            if (entry != 0) {
                int slot = (int) (entry >> Integer.SIZE) & (slots.length - 1);
                while (slots[slot] != 0) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                slots[slot] = entry;
            }
        }
    }
}
