package life.aeon.engine.hashlife;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class MemoTest {
    private static final int TAG = Tags.fullStep(3);

    private final Memo memo = new Memo();
    private int size;

    private static long north(int key) {
        return Quads.row(key, key / 7) | Tags.north(TAG);
    }

    private static long south(int key) {
        return Quads.row(key % 5, 0) | Tags.south(TAG);
    }

    private void fill() {
        for (; size < memo.capacity(); size++) {
            memo.put(north(size), south(size), 2 * size, 0);
        }
    }

    private void assertHoldsEverything() {
        for (int key = 0; key < size; key++) {
            assertEquals(2 * key, memo.get(north(key), south(key)));
        }
        assertEquals(-1, memo.get(north(size), south(size)));
        int[] visited = {0};
        memo.forEach((north, south, field) -> visited[0]++);
        assertEquals(size, visited[0]);
    }

    @Test
    void growingKeepsEveryEntryHoweverManyPagesWereMadeAhead() {
        for (double prepared : new double[] {0, 0, 0, 0.5, 1}) {
            fill();
            for (int page = 0; page < 20; page++) {
                memo.prepareGrowth(prepared);
            }
            int before = memo.capacity();
            memo.grow(4, 3);
            assertTrue(memo.capacity() > before);
            assertHoldsEverything();
        }
    }

    @Test
    void aCrowdedMemoHoldsMoreInTheSameMemoryOnce() {
        memo.grow(16, 1);
        memo.grow(2, 1);
        int usual = memo.capacity();
        long bytes = memo.bytes();
        assertTrue(memo.crowd());
        assertFalse(memo.crowd());
        fill();
        assertTrue(size > usual);
        assertEquals(bytes, memo.bytes());
        assertHoldsEverything();

        memo.grow(2, 2);
        assertEquals(2 * usual, memo.capacity());
        assertHoldsEverything();
    }
}
