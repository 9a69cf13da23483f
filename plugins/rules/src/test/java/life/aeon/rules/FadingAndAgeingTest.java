package life.aeon.rules;

import static life.aeon.rules.Fixtures.AEON;
import static life.aeon.rules.Fixtures.assertOnRandomCells;
import static life.aeon.rules.Fixtures.neighbours;
import static life.aeon.rules.Fixtures.picture;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.testkit.NaiveStepper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FadingAndAgeingTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 21, 64, 255, 256})
    void aCellThatFailsToSurviveFades(int states) {
        assertOnRandomCells(AEON.rule("345/2/" + states), 5000, cells -> {
            long live = Arrays.stream(neighbours(cells, ""))
                    .filter(state -> state == 1)
                    .count();
            int state = cells.state(0, 0);
            if (state == 0) {
                return live == 2 ? 1 : 0;
            }
            return state == 1 && live >= 3 && live <= 5 ? 1 : (state + 1) % states;
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 7, 40, 128, 255})
    void aCellsStateIsItsAge(int limit) {
        assertOnRandomCells(AEON.rule("B36/S23/A" + limit), 5000, cells -> {
            long live = Arrays.stream(neighbours(cells, ""))
                    .filter(state -> state != 0)
                    .count();
            int age = cells.state(0, 0);
            return (live == 3 || live == (age == 0 ? 6 : 2)) && age < limit ? age + 1 : 0;
        });
    }

    @Test
    void agesAreDroppedUnderAnotherRule() {
        Pattern block = picture("oo", "oo");
        assertEquals(block, AEON.rule("LifeHistory").adopt(aged(block, 5), AEON.rule("B3/S23/A40")));
    }

    private static Pattern aged(Pattern start, int generations) {
        return NaiveStepper.advance(new Universe(start, AEON.rule("B3/S23/A40")), generations)
                .pattern();
    }

    @Test
    void stillLifesAndBlinkersDieOfOldAgeButGlidersDoNot() {
        assertEquals(40, aged(picture("oo", "oo"), 39).state(0, 0));
        assertTrue(aged(picture("oo", "oo"), 40).isEmpty());
        assertFalse(aged(picture("ooo"), 40).isEmpty());
        assertTrue(aged(picture("ooo"), 41).isEmpty());
        Pattern glider = picture(".o", "..o", "ooo");
        assertEquals(glider.translate(50, 50), aged(glider, 200).mapStates(age -> 1));
    }
}
