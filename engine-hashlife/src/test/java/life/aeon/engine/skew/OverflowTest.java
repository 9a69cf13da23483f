package life.aeon.engine.skew;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import life.aeon.engine.hashlife.Quads;
import org.junit.jupiter.api.Test;

class OverflowTest {
    private final Overflow overflow = new Overflow(new Pages(2));

    private long valueOf(long first, long second) {
        int at = overflow.find(first, second);
        return overflow.page[at] == 0 ? -1 : overflow.page[at + 2];
    }

    @Test
    void everyEntryOutlivesTheSplittingOfPages() {
        int count = 600_000;
        for (int i = 1; i <= count; i++) {
            overflow.makeRoom();
            overflow.put(i, i % 7, 3L * i);
        }
        assertTrue(overflow.bytes() >= 8L * Pages.BYTES);
        for (int i = 1; i <= count; i++) {
            assertEquals(3L * i, valueOf(i, i % 7));
            assertEquals(-1, valueOf(i, 7));
        }
    }

    @Test
    void onlyANegativeKeyTakesInTheWholeSecondWord() {
        overflow.put(5, Quads.row(1, 2), 10);
        overflow.put(-5, Quads.row(1, 2), 20);
        assertEquals(10, valueOf(5, Quads.row(1, 3)));
        assertEquals(-1, valueOf(-5, Quads.row(1, 3)));
        assertEquals(20, valueOf(-5, Quads.row(1, 2)));
    }
}
