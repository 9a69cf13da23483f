package life.aeon.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleSource;
import life.aeon.api.rule.Step;
import life.aeon.api.rule.Surroundings;
import org.junit.jupiter.api.function.Executable;

final class Fixtures {
    static final Aeon AEON = Aeon.load();

    /** Clockwise from the north, as {dx, dy}. */
    static final int[][] RING = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};

    private Fixtures() {}

    static Rule table(String text) {
        return AEON.rule("Test", List.of(RuleSource.embedded("@RULE Test\n" + text)));
    }

    static Pattern picture(String... rows) {
        PatternBuilder cells = new PatternBuilder();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                cells.set(x, y, rows[y].charAt(x) == 'o' ? 1 : 0);
            }
        }
        return cells.build();
    }

    /** The neighbours' states; H drops NE and SW, and V every corner. */
    static int[] neighbours(Surroundings cells, String kind) {
        return Arrays.stream(RING)
                .filter(at -> kind.isEmpty() || at[0] * at[1] == 0 || (kind.equals("H") && at[0] == at[1]))
                .mapToInt(at -> cells.state(at[0], at[1]))
                .toArray();
    }

    static void assertOnAllTwoStateCells(Step step, ToIntFunction<Surroundings> definition) {
        for (int bits = 0; bits < 512; bits++) {
            int picture = bits;
            Surroundings cells = (dx, dy) -> picture >> (3 * dy + dx + 4) & 1;
            assertEquals(definition.applyAsInt(cells), step.next(cells), "neighbourhood " + bits);
        }
    }

    /** Each trial draws its neighbours from a few states, so that rare combinations of them turn up. */
    static void assertOnRandomCells(Rule rule, int trials, ToIntFunction<Surroundings> definition) {
        Random random = new Random(rule.name().hashCode());
        for (int trial = 0; trial < trials; trial++) {
            int[] palette = {
                0,
                random.nextInt(2),
                random.nextInt(rule.states()),
                random.nextInt(rule.states()),
                random.nextInt(rule.states())
            };
            int[] states = random.ints(9, 0, 2 + random.nextInt(4))
                    .map(i -> palette[i])
                    .toArray();
            states[4] = random.nextInt(random.nextBoolean() ? 2 : rule.states());
            Surroundings cells = (dx, dy) -> states[3 * dy + dx + 4];
            assertEquals(
                    definition.applyAsInt(cells),
                    rule.steps().getFirst().next(cells),
                    () -> rule + Arrays.toString(states));
        }
    }

    static void assertRefused(String cause, Executable attempt) {
        String message = assertThrows(AeonException.class, attempt).getMessage();
        assertTrue(message.contains(cause), message);
    }
}
