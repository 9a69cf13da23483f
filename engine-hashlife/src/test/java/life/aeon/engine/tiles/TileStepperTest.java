package life.aeon.engine.tiles;

import static life.aeon.engine.tiles.Scenes.AEON;
import static life.aeon.engine.tiles.Scenes.LIFE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Random;
import life.aeon.api.Universe;
import life.aeon.api.engine.Stepper;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.rule.Rule;
import life.aeon.testkit.NaiveStepper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TileStepperTest {
    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B2/S", "B013/S23", "B2-a/S12", "345/2/4", "B3/S23/A5", "WireWorld", "LifeSuper"})
    void agreesWithTheNaiveStepperAcrossLoadsAndStepSizes(String name) {
        Rule rule = AEON.rule(name);
        Random random = new Random(name.hashCode());
        try (Stepper stepper = AEON.stepper(rule)) {
            for (int load = 0; load < 3; load++) {
                Universe truth = new Universe(Scenes.soup(random, 20, rule.states()), rule)
                        .withGeneration(BigInteger.valueOf(load));
                stepper.load(truth.pattern(), truth.generation());
                for (int steps = 0; steps < 5; steps++) {
                    int generations = random.nextInt(15);
                    truth = NaiveStepper.advance(truth, generations);
                    stepper.step(generations);
                    assertShows(truth, stepper);
                }
            }
        }
    }

    private static void assertShows(Universe truth, Stepper stepper) {
        assertEquals(truth.generation(), stepper.generation());
        assertEquals(truth.pattern().population().longValueExact(), stepper.population());
        assertEquals(truth.pattern(), stepper.snapshot());
        PatternBuilder live = new PatternBuilder();
        stepper.forEachRow((x, y, cells) -> live.orRow(0, x, y, cells));
        assertEquals(truth.pattern().mapStates(state -> 1), live.build());
    }

    @Test
    void aStepperOverAnEngineShowsTheSame() {
        Universe start = new Universe(Scenes.soup(new Random(1), 40, 2), LIFE);
        try (Stepper stepper = Stepper.over(AEON.open(start.withPattern(Pattern.EMPTY)))) {
            stepper.load(start.pattern(), BigInteger.ZERO);
            stepper.step(7);
            assertShows(NaiveStepper.advance(start, 7), stepper);
        }
    }

    @Test
    void provesThatAshAndEscapingShipsHaveSettled() {
        Pattern ash = Scenes.PULSAR.or(Scenes.BLINKER.translate(30, 0));
        assertTrue(settlesWithin(600, ash.or(Scenes.GLIDER.translate(60, 200))));
        assertTrue(settlesWithin(600, Pattern.EMPTY));
    }

    @Test
    void provesNothingOfLongerPeriodsOrOfShipsThatWillMeet() {
        assertFalse(settlesWithin(6000, Scenes.PENTADECATHLON));
        Pattern ship = Scenes.LIGHTWEIGHT_SHIP;
        Pattern opposite = ship.transform(Symmetry.HALF_TURN);
        for (Pattern target : new Pattern[] {Scenes.BLOCK, opposite}) {
            Pattern ahead = NaiveStepper.advance(new Universe(ship, LIFE), 4).pattern();
            long dx = ahead.bounds().orElseThrow().left().longValue();
            long dy = ahead.bounds().orElseThrow().top().longValue();
            assertFalse(settlesWithin(6000, ship.or(target.atOrigin().translate(dx * 10_000, dy * 10_000))));
        }
    }

    private static boolean settlesWithin(int generations, Pattern pattern) {
        try (Stepper stepper = AEON.stepper(LIFE)) {
            stepper.load(pattern, BigInteger.ZERO);
            stepper.step(generations);
            return stepper.isSettled();
        }
    }
}
