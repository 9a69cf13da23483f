package life.aeon.statistics.panels;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class PacerTest {
    private static final long MILLI = 1_000_000;

    @Test
    void workGetsItsShareAndItsSavingsHoweverLongItWasIdle() {
        Pacer pacer = new Pacer(0.01, 100, 0);
        double worked = 0;
        long start = 3_600_000 * MILLI;
        for (long now = start; now < start + 100_000 * MILLI; now += MILLI) {
            if (pacer.isDue(now)) {
                pacer.charge(now, now + 20 * MILLI);
                worked += 20;
            }
        }
        assertEquals(1000 + 100, worked, 30);
    }
}
