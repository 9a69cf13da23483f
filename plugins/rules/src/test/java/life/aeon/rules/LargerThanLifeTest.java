package life.aeon.rules;

import static life.aeon.rules.Fixtures.AEON;
import static life.aeon.rules.Fixtures.picture;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import life.aeon.api.Universe;
import life.aeon.api.rule.NeighbourCount;
import life.aeon.api.rule.Step;
import life.aeon.api.rule.Surroundings;
import life.aeon.testkit.NaiveStepper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LargerThanLifeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            2|M       | 11111 11111 11011 11111 11111
            2|N       | 00100 01110 11011 01110 00100
            2|C       | 01110 11111 11011 11111 01110
            3|2       | 0001000 0111110 0111110 1110111 0111110 0111110 0001000
            2|B       | 01010 10101 01010 10101 01010
            2|D       | 10101 01010 10001 01010 10101
            2|+       | 00100 00100 11011 00100 00100
            2|X       | 10001 01010 00000 01010 10001
            2|*       | 10101 01110 11011 01110 10101
            2|#       | 01010 11111 01010 11111 01010
            2|H       | 11100 11110 11011 01111 00111
            2|A       | 10100 01100 11011 00110 00101
            2|3       | 00100 00100 11000 00010 00001
            1|L       | 00000 11111 11011 01110 00000
            2|G       | 12321 24642 36963 24642 12321
            2|@C91891 | 11001 00100 01010 00100 10001
            1|W12340192AL | 123 401 -12-2
            1|W0810080A850A081008L | 8168 10-510 8168
            """)
    void weighsItsNeighbourhood(int range, String letters, String expected) {
        NeighbourCount step = (NeighbourCount)
                AEON.rule("R" + range + ",C0,S1,B1,N" + letters).steps().getFirst();
        StringJoiner rows = new StringJoiner(" ");
        for (int dy = -step.range(); dy <= step.range(); dy++) {
            StringBuilder row = new StringBuilder();
            for (int dx = -step.range(); dx <= step.range(); dx++) {
                row.append(step.weight(dx, dy));
            }
            rows.add(row);
        }
        assertEquals(expected, rows.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,3,3,3,4               | B3/S23
            R1,C0,S2-3,B3           | B3/S23
            R1,C4,M0,S3..5,B2..2,NM | 345/2/4
            R1,C0,S0-1,B0-1,7       | B017/S01
            R1,C0,M1,S1..5,B0..2,NN | B012/S01234V
            """)
    void rangeOneIsTheFamiliarRule(String longForm, String shortForm) {
        assertEquals(AEON.rule(shortForm).steps(), AEON.rule(longForm).steps());
    }

    @Test
    void anAlternatingB0RuleIsStoredOnADeadBackground() {
        List<Step> steps = AEON.rule("R2,C0,S3-12,B0-2,7-13").steps();
        Random random = new Random(1);
        for (int trial = 0; trial < 2000; trial++) {
            int real = random.nextInt() & (trial % 2 == 0 ? -1 : random.nextInt()) & ((1 << 25) - 1);
            Surroundings cells = (dx, dy) -> real >> (5 * dy + dx + 12) & 1;
            int count = Integer.bitCount(real) - cells.state(0, 0);
            boolean on = cells.state(0, 0) == 1 ? count >= 3 && count <= 12 : count <= 2 || (count >= 7 && count <= 13);
            assertEquals(on ? 0 : 1, steps.getFirst().next(cells));
            assertEquals(on ? 1 : 0, steps.get(1).next((dx, dy) -> 1 - cells.state(dx, dy)));
        }
    }

    @Test
    void trianglesPointByTheirParity() {
        Universe down = new Universe(picture("o"), AEON.rule("R1,C0,S,B1,NL"));
        assertEquals(
                picture("ooooo", "oo.oo", ".ooo.").translate(-2, -1),
                NaiveStepper.advance(down, 1).pattern());
        assertEquals(
                picture(".ooo.", "oo.oo", "ooooo").translate(-1, -1),
                NaiveStepper.advance(down.withPattern(picture(".o")), 1).pattern());
    }

    @Test
    void stateWeightsMultiplyPlaceWeights() {
        Step step = AEON.rule("R1,C3,S,B15,NW100000002,017").steps().getFirst();
        assertEquals(1, step.next((dx, dy) -> dx < 0 ? 1 : 2 * dx));
        assertEquals(0, step.next((dx, dy) -> dx < 0 ? 2 : dx));
    }
}
