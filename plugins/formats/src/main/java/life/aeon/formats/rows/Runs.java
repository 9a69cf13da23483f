package life.aeon.formats.rows;

import java.util.Arrays;

/** A row of values, 0 nearly everywhere, that is filled from west to east and then read once in the same order. */
final class Runs {
    /** Triples of first column, column after the last, and value. */
    private long[] runs = new long[3 * 4];

    private int size;
    private int cursor;

    boolean isEmpty() {
        return size == 0;
    }

    /** Sets the columns from {@code start} up to {@code end}, and tells whether that took a new run. */
    boolean add(long start, long end, int value) {
        if (size > 0 && runs[size - 2] == start && runs[size - 1] == value) {
            runs[size - 2] = end;
            return false;
        }
        if (size == runs.length) {
            runs = Arrays.copyOf(runs, 2 * size);
        }
        runs[size] = start;
        runs[size + 1] = end;
        runs[size + 2] = value;
        size += 3;
        return true;
    }

    /** The value in a column no farther than the last {@link #nextChange}. */
    int valueAt(long column) {
        if (cursor < size && runs[cursor + 1] <= column) {
            cursor += 3;
        }
        return cursor < size && runs[cursor] <= column ? (int) runs[cursor + 2] : 0;
    }

    /** Where the value that was just asked for ends; {@link Long#MAX_VALUE} if only zeros are left. */
    long nextChange(long column) {
        if (cursor == size) {
            return Long.MAX_VALUE;
        }
        return runs[cursor] > column ? runs[cursor] : runs[cursor + 1];
    }

    void clear() {
        size = 0;
        cursor = 0;
    }
}
