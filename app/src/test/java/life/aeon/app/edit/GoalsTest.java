package life.aeon.app.edit;

import static life.aeon.app.document.Fixtures.AEON;
import static life.aeon.app.document.Fixtures.GLIDER;
import static life.aeon.app.document.Fixtures.GOSPER_GUN;
import static life.aeon.app.document.Fixtures.R_PENTOMINO;
import static life.aeon.app.document.Fixtures.cells;
import static life.aeon.app.document.Fixtures.universe;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Random;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.ui.Selection;
import life.aeon.app.document.Goal;
import life.aeon.app.document.Simulator;
import life.aeon.app.document.Soups;
import life.aeon.testkit.NaiveStepper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GoalsTest {
    private static Universe reach(Goal goal, Universe from) {
        try (Simulator simulator = new Simulator(AEON)) {
            return goal.reach(from, simulator, Progress.NONE);
        }
    }

    /** The first generation, within a limit, at which single steps change the region; null if none does. */
    private static Universe naiveChange(Universe from, Selection region, int limit) {
        Universe now = from;
        for (int step = 0; step < limit; step++) {
            now = NaiveStepper.advance(now, 1);
            if (!region.inside(now.pattern()).equals(region.inside(from.pattern()))) {
                return now;
            }
        }
        return null;
    }

    @Test
    void diehardDiesAt130() {
        assertEquals(
                130,
                reach(Goals.dies(), universe("6bo$2o$bo3b3o!")).generation().intValue());
    }

    @Test
    void aGliderNeverDies() {
        assertThrows(AeonException.class, () -> reach(Goals.dies(), universe(GLIDER)));
    }

    @Test
    void theRPentominoSettlesAt1103() {
        assertEquals(
                1103, reach(Goals.settles(), universe(R_PENTOMINO)).generation().intValue());
    }

    @ParameterizedTest
    @ValueSource(strings = {GLIDER, GOSPER_GUN})
    void aGliderIsCaughtCrossingOneCellFarAway(String source) {
        Universe from = universe(source);
        int lane = source.equals(GLIDER) ? 0 : 14;
        Box near = Box.of(40 + lane, 40, 1, 1);
        long distance = 1_000_000_000_000L;
        BigInteger nearTime = naiveChange(from, Selection.of(near), 400).generation();
        Selection far = Selection.of(near.translate(BigInteger.valueOf(distance), BigInteger.valueOf(distance)));
        assertEquals(
                nearTime.add(BigInteger.valueOf(4 * distance)),
                reach(Goals.changes(far), from).generation());
    }

    @Test
    void aRegionBesideABlinkerIsReportedAsNeverChanging() {
        Universe from =
                universe("3o!").withPattern(cells("3o!").or(cells(GLIDER).translate(20, 20)));
        Goal goal = Goals.changes(Selection.of(Box.of(3, -2, 4, 4)));
        assertTrue(assertThrows(AeonException.class, () -> reach(goal, from))
                .getMessage()
                .contains("does not change"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "B3/S23",
                "B3/S23:T40,40",
                "B3/S23:K36*,36",
                "B36/S23:T0,36",
                "/2/3",
                "B0134/S14",
                "R2,C0,S6-9,B7-8,NM"
            })
    void theFirstChangeIsTheNaiveSteppers(String rule) {
        Random random = new Random(4);
        int compared = 0;
        for (int trial = 0; trial < 100 && compared < 3; trial++) {
            Universe from = new Universe(Soups.fill(Box.of(4, 4, 12, 12), 45, 1, random), AEON.rule(rule));
            Selection region = Selection.of(Box.of(random.nextInt(30) - 17, -17 + random.nextInt(20), 3, 3));
            Universe expected = naiveChange(from, region, 40);
            if (expected != null) {
                assertEquals(expected, reach(Goals.changes(region), from));
                compared++;
            }
        }
        assertTrue(compared > 0);
    }
}
