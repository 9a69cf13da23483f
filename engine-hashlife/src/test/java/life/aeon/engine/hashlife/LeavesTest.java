package life.aeon.engine.hashlife;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class LeavesTest {
    /** Three planes, which do not divide a page. */
    private static final int WORDS = 3 * PlaneLeaves.PLANE_WORDS;

    private static long[] cellsOf(int index) {
        return LongStream.range(0, WORDS).map(word -> index * 1000L + word).toArray();
    }

    @Test
    @SuppressWarnings("ReferenceEquality") // Pages are told apart by identity.
    void growingOverSeveralPagesKeepsEveryLeafApart() {
        Leaves leaves = new Leaves(WORDS, 1024);
        int count = 1;
        while (leaves.pageOf(2 * count - 1) == leaves.pageOf(Quads.EMPTY)) {
            leaves.growTowards(4 * leaves.capacity(), 2);
            for (; count < leaves.capacity(); count++) {
                leaves.write(2 * count + 1, cellsOf(count), 0);
            }
        }
        for (int index = 1; index < count; index++) {
            assertTrue(leaves.holds(2 * index + 1, cellsOf(index), 0));
        }
        assertFalse(leaves.holds(3, cellsOf(2), 0));
        assertTrue(leaves.holds(Quads.EMPTY, new long[WORDS], 0));
    }
}
