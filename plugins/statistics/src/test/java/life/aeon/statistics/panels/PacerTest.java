package life.aeon.statistics.panels;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PacerTest {
    private static final long MILLI = 1_000_000;

    @ParameterizedTest
    @CsvSource({"true, 1100", "false, 15100"})
    void workGetsItsShareAndItsSavingsHoweverLongItWasIdle(boolean flatOut, double expectedMillis) {
        Pacer pacer = new Pacer(0.01, 100, 0);
        double worked = 0;
        long start = 3_600_000 * MILLI;
        for (long now = start; now < start + 100_000 * MILLI; now += MILLI) {
            if (pacer.isDue(now, flatOut)) {
                pacer.charge(20 * MILLI);
                worked += 20;
            }
        }
        assertEquals(expectedMillis, worked, expectedMillis * 0.03);
    }
}
