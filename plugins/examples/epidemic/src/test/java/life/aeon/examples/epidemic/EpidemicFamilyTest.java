package life.aeon.examples.epidemic;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import org.junit.jupiter.api.Test;

class EpidemicFamilyTest {
    private static final int SUSCEPTIBLE = 1;
    private static final int INFECTED = 2;
    private static final int RECOVERED = 3;

    private final Aeon aeon =
            Aeon.load().withEngineOptions(EngineOptions.defaults().withEngineId("hashlife"));

    private static Pattern square(long radius, int state) {
        return Pattern.filled(Box.of(-radius, -radius, 2 * radius + 1, 2 * radius + 1), state);
    }

    private Pattern advance(Pattern start, String rule, long generations) {
        return aeon.advance(new Universe(start, aeon.rule(rule)), BigInteger.valueOf(generations), Progress.NONE)
                .pattern();
    }

    @Test
    void oneCaseSpreadsAsASquareWaveForABillionGenerations() {
        Pattern town = square(1L << 40, SUSCEPTIBLE);
        long time = 1_000_000_000;
        Pattern expected =
                square(time - 1, RECOVERED).or(square(time, INFECTED)).or(town);
        assertEquals(expected, advance(town.withCell(0, 0, INFECTED), "Epidemic1", time));
    }

    @Test
    void aHigherThresholdNeedsMoreCases() {
        Pattern town = square(5, SUSCEPTIBLE);
        Pattern start = town.withCell(-1, -1, INFECTED).withCell(1, 1, INFECTED);
        Pattern expected =
                town.withCell(-1, -1, RECOVERED).withCell(1, 1, RECOVERED).withCell(0, 0, INFECTED);
        assertEquals(expected, advance(start, "Epidemic2", 1));
    }

    @Test
    void namesAreCheckedAndMadeCanonical() {
        assertEquals("Epidemic3:T20,20", aeon.rule("epidemic3:t20").name());
        assertEquals("infected", aeon.rule("Epidemic1").appearance().stateName(INFECTED));
        assertThrows(AeonException.class, () -> aeon.rule("Epidemic9"));
    }
}
