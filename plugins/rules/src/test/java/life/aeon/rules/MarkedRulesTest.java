package life.aeon.rules;

import static life.aeon.rules.Fixtures.AEON;
import static life.aeon.rules.Fixtures.assertOnRandomCells;
import static life.aeon.rules.Fixtures.neighbours;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Step;
import life.aeon.api.rule.Surroundings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkedRulesTest {
    @ParameterizedTest
    @CsvSource({"B3/S23,''", "B2/S34,H", "B13/S012,V", "B2-a3/S01e2,''", "B0123478/S01234678,''"})
    void followsTheTransitionTables(String base, String kind) {
        Step plain = AEON.rule(base + kind).steps().getFirst();
        assertOnRandomCells(AEON.rule(base + kind + "History"), 5000, cells -> superState(cells, plain, kind));
        assertOnRandomCells(AEON.rule(base + kind + "Super"), 60_000, cells -> superState(cells, plain, kind));
        assertOnRandomCells(
                AEON.rule(base + kind + "Investigator"), 20_000, cells -> investigatorState(cells, plain, kind));
    }

    private static boolean verdict(Surroundings cells, Step plain, IntPredicate isLive) {
        return plain.next((dx, dy) -> isLive.test(cells.state(dx, dy)) ? 1 : 0) == 1;
    }

    private static Set<Integer> around(Surroundings cells, String kind) {
        return Arrays.stream(neighbours(cells, kind)).boxed().collect(Collectors.toSet());
    }

    private static int superState(Surroundings cells, Step plain, String kind) {
        int c = cells.state(0, 0);
        Set<Integer> near = around(cells, kind);
        Set<Integer> live = near.stream().filter(state -> state % 2 == 1).collect(Collectors.toSet());
        boolean on = verdict(cells, plain, state -> state % 2 == 1);
        if (c == 6) {
            return 6;
        }
        if (near.contains(6) && (c == 7 || c == 8 || c >= 13)) {
            return 0;
        }
        if (c % 2 == 1) {
            return on && !near.contains(6) ? c : c == 5 ? 4 : c <= 11 ? c + 1 : 0;
        }
        if (on) {
            return c == 4 || c == 8 ? c - 1 : birthColour(live);
        }
        return switch (c) {
            case 14 -> 0;
            case 16 -> near.contains(14) || !live.isEmpty() ? 14 : c;
            case 18 -> near.contains(22) ? 22 : c;
            case 20 -> near.contains(18) ? 18 : c;
            case 22 -> near.contains(20) ? 20 : c;
            case 24 -> near.contains(14) || near.contains(18) || !live.isEmpty() ? 18 : c;
            default -> c;
        };
    }

    private static int birthColour(Set<Integer> live) {
        int s = live.isEmpty() ? 0 : Collections.max(live);
        if (s >= 9 && (live.size() == 1 || live.equals(Set.of(s >= 13 ? 3 : 7, s)))) {
            return s;
        }
        return s != 0 && live.stream().allMatch(state -> state == 7 || state >= 13) ? 13 : 1;
    }

    private static int investigatorState(Surroundings cells, Step plain, String kind) {
        int c = cells.state(0, 0);
        if (c >= 2) {
            return Map.of(6, 7, 7, 6, 10, 11, 11, 10, 12, 13, 13, 12, 19, 20, 20, 19)
                    .getOrDefault(c, c);
        }
        // One character for each state from 0 to 20.
        String liveness = c == 0 ? "011010101010100111010" : "011010101010100110101";
        String kills = "001100110000001010000";
        String spawns = "000000001100111000000";
        Set<Integer> near = around(cells, kind);
        if (near.stream().anyMatch(state -> (c == 1 ? kills : spawns).charAt(state) == '1')) {
            return 1 - c;
        }
        if (c == 0 && (near.contains(15) || near.contains(16)) && !near.contains(1)) {
            return 0;
        }
        return verdict(cells, plain, state -> liveness.charAt(state) == '1') ? 1 : 0;
    }

    private static Pattern row(int... states) {
        PatternBuilder cells = new PatternBuilder();
        for (int x = 0; x < states.length; x++) {
            cells.set(x, 0, states[x]);
        }
        return cells.build();
    }

    @Test
    void marksSurviveOnlyWhereTheyMeanTheSame() {
        Rule history = AEON.rule("LifeHistory");
        Pattern marked = row(1, 2, 3, 4, 5, 6);
        Pattern plain = row(1, 0, 1, 0, 1);
        assertEquals(plain, AEON.rule("Life").adopt(marked, history));
        assertEquals(plain, AEON.rule("LifeInvestigator").adopt(marked, history));
        assertEquals(marked, AEON.rule("B36/S23Super").adopt(marked, history));
        assertEquals(plain, history.adopt(plain, AEON.rule("Life")));
        assertEquals(row(1), AEON.rule("LifeInvestigator").toPlain(marked));
    }

    /** A hexagonal map lists its cells in another order once it is marked. */
    @ParameterizedTest
    @ValueSource(strings = {"B3/S23:K20*,10", "B2/S34H", "MAPIIA45D4DEAA128390372Dw"})
    void markingAndUnmarkingLeadBackToTheSameRule(String name) {
        Rule plain = AEON.rule(name);
        List<Rule> back = plain.markedNames().stream()
                .map(marked -> AEON.rule(marked).plain())
                .toList();
        assertEquals(List.of(plain, plain, plain), back);
    }
}
