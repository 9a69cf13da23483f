package life.aeon.recognizers.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Apgcode;
import life.aeon.api.rule.Rule;
import life.aeon.api.search.SoupSymmetry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoupRunnerTest {
    private static final Aeon AEON = Aeon.load();

    private static List<String> codes(String rule, Pattern soup) {
        try (SoupRunner runner = new SoupRunner(AEON, AEON.rule(rule), new KnownShapes(), Progress.NONE)) {
            return runner.run(soup).apgcodes().stream().sorted().toList();
        }
    }

    private static Pattern parse(String rle) {
        return AEON.files().parse(rle, Progress.NONE).pattern();
    }

    /** The census takes another way: a long jump by HashLife, and then separation with no look-up. */
    @ParameterizedTest
    @CsvSource({"B3/S23,C1,60", "B3/S23,D8_1,15", "B3678/S34678,C2_4,20", "B2-a/S12,C1,15", "B3/S23/A40,C1,5"})
    void agreesWithACensusMuchLater(String name, String symmetry, int soups) {
        Rule rule = AEON.rule(name);
        Analyst analyst = AEON.analyst();
        Aeon hashLife = AEON.withEngineOptions(AEON.engineOptions().withEngineId("hashlife"));
        try (SoupRunner runner = new SoupRunner(AEON, rule, new KnownShapes(), Progress.NONE)) {
            for (int index = 0; index < soups; index++) {
                Pattern soup = SoupSymmetry.named(symmetry).soup("census" + index);
                Universe later = hashLife.advance(new Universe(soup, rule), BigInteger.valueOf(1 << 16), Progress.NONE);
                List<String> expected = new ArrayList<>();
                analyst.census(later, Progress.NONE)
                        .rows()
                        .forEach(row ->
                                expected.addAll(Collections.nCopies(row.count().intValue(), row.apgcode())));
                assertEquals(
                        expected.stream().sorted().toList(),
                        runner.run(soup).apgcodes().stream().sorted().toList(),
                        "soup " + index);
            }
        }
    }

    @Test
    void countsPeriodsThatTheStepperCannotProve() {
        Pattern scene =
                Apgcode.decode("xp15_4r4z4r4").or(Apgcode.decode("xs4_33").translate(40, 0));
        assertEquals(List.of("xp15_4r4z4r4", "xs4_33"), codes("B3/S23", scene));
    }

    @Test
    void givesSteadyGrowthItsPublishedCode() {
        Pattern switchEngine = parse("x = 8, y = 6\n6bo$4bob2o$4bobo$4bo$2bo$obo!");
        assertEquals(
                List.of("yl144_1_16_afb5f3db909e60548f086e22ee3353ac"),
                codes("B3/S23", switchEngine).stream()
                        .filter(code -> !code.startsWith("x"))
                        .toList());
        Pattern gun = AEON.library()
                .byName("Gosper glider gun")
                .orElseThrow()
                .open(AEON)
                .pattern();
        assertTrue(codes("B3/S23", gun).contains("yl30_1_5_74055a5f5e513fd2e62fb8d6117d3f03"));
    }

    @Test
    void classifiesAReplicator() {
        assertTrue(codes("B36/S23", parse("x = 5, y = 5\n2b3o$bo2bo$o3bo$o2bo$3o!"))
                .contains("zz_REPLICATOR"));
    }
}
