package life.aeon.patterns;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.aeon.api.Aeon;
import life.aeon.api.Universe;
import life.aeon.api.engine.Stepper;
import life.aeon.api.library.Facts;
import life.aeon.api.library.LibraryEntry;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.recognition.Apgcode;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Motion;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Derives what the catalogue says of each entry by running it, with no help from the recognizers. */
class BehaviourTest {
    private static final int RUN_IN = 6000;
    private static final Aeon AEON = Aeon.load();
    private static final Stepper STEPPER = AEON.stepper(AEON.rule("B3/S23"));

    @AfterAll
    static void close() {
        STEPPER.close();
    }

    @TestFactory
    Stream<DynamicTest> everyEntryBehavesAsStated() {
        return new Catalogue().entries().stream().map(entry -> dynamicTest(entry.name(), () -> check(entry)));
    }

    @Test
    void theWelcomePatternOnlyAddsGlidersFromItsTwoGuns() {
        Pattern welcome =
                AEON.library().byName("Welcome").orElseThrow().open(AEON).pattern();
        STEPPER.load(welcome, BigInteger.ZERO);
        Pattern later = after(1200);
        assertEquals(welcome, later.and(welcome));
        assertEquals(BigInteger.valueOf(2 * 5 * 1200 / 30), later.minus(welcome).population());
    }

    @Test
    void everyStepOfTheTourOpensAndTheLastGoesToAGoogol() {
        List<LibraryEntry> steps = new Tour().entries();
        steps.forEach(step -> assertFalse(step.open(AEON).pattern().isEmpty(), step.name()));
        assertEquals(BigInteger.TEN.pow(100), steps.getLast().destination().orElseThrow());
    }

    private static void check(LibraryEntry entry) {
        Universe universe = entry.open(AEON);
        Facts facts = entry.facts().orElseThrow();
        assertEquals(facts.rule(), universe.rule().name());
        STEPPER.load(universe.pattern(), BigInteger.ZERO);
        switch (facts.kind()) {
            case STILL_LIFE, OSCILLATOR, SPACESHIP -> checkPeriodic(entry.name(), universe.pattern(), facts);
            case GUN, PUFFER, RAKE -> checkMachine(entry.name(), universe.pattern(), facts);
            case METHUSELAH ->
                checkLifespan(entry.name(), entry.destination().orElseThrow().intValueExact());
            default -> checkGrowth(entry.name(), facts);
        }
    }

    private static Pattern after(int generations) {
        STEPPER.step(generations);
        return STEPPER.snapshot();
    }

    private static void checkPeriodic(String name, Pattern start, Facts facts) {
        List<Pattern> phases = new ArrayList<>(List.of(start));
        Pattern next = after(1);
        while (!next.equalsUpToTranslation(start) && phases.size() <= facts.period()) {
            phases.add(next);
            next = after(1);
        }
        Box from = start.bounds().orElseThrow();
        Box to = next.bounds().orElseThrow();
        long dx = to.left().subtract(from.left()).abs().longValueExact();
        long dy = to.top().subtract(from.top()).abs().longValueExact();
        Motion motion = Motion.of(phases.size(), Math.max(dx, dy), Math.min(dx, dy));
        assertEquals(Motion.of(facts.period(), facts.dx(), facts.dy()), motion, name);
        assertEquals(facts.kind(), motion.kind(), name);
        String code = Apgcode.of(motion, phases, List.of(Symmetry.values())).text();
        assertEquals(code.startsWith("ov_") ? "" : code, facts.apgcode().orElse(""), name);
    }

    /** The cells that travel with the mechanism repeat after the period and no sooner, while the whole grows. */
    private static void checkMachine(String name, Pattern start, Facts facts) {
        int period = (int) facts.period();
        int laps = RUN_IN / period + 1;
        Pattern before = after(laps * period);
        List<Pattern> later =
                IntStream.range(0, period).mapToObj(step -> after(1)).toList();
        Pattern last = later.get(period - 1);
        assertTrue(last.population().compareTo(before.population()) > 0, name);
        Box body = start.bounds().orElseThrow().grow(BigInteger.valueOf(facts.dx() == 0 ? 20 : 60));
        Motion motion = Stream.of(Symmetry.values())
                .map(Motion.of(period, facts.dx(), facts.dy())::transform)
                .filter(turned -> repeats(before, last, window(body, turned, laps), turned.dx(), turned.dy()))
                .max((one, other) -> before.population(window(body, one, laps))
                        .compareTo(before.population(window(body, other, laps))))
                .orElseThrow(() -> new AssertionError(name + " does not repeat"));
        for (int part = 1; part < period; part++) {
            BigInteger share = BigInteger.valueOf(part);
            BigInteger dx = motion.dx().multiply(share).divide(motion.period());
            BigInteger dy = motion.dy().multiply(share).divide(motion.period());
            assertFalse(
                    period % part == 0 && repeats(before, later.get(part - 1), window(body, motion, laps), dx, dy),
                    name + " at " + part);
        }
        Box halfWay = window(body, motion, laps / 2);
        boolean leavesAsh = !last.and(after(2))
                .and(after(2))
                .and(after(8))
                .and(after(8))
                .crop(halfWay)
                .isEmpty();
        assertEquals(!motion.moves() ? Kind.GUN : leavesAsh ? Kind.PUFFER : Kind.RAKE, facts.kind(), name);
    }

    private static Box window(Box body, Motion motion, int laps) {
        return body.translate(
                motion.dx().multiply(BigInteger.valueOf(laps)), motion.dy().multiply(BigInteger.valueOf(laps)));
    }

    private static boolean repeats(Pattern before, Pattern after, Box window, BigInteger dx, BigInteger dy) {
        Pattern seen = before.crop(window);
        return !seen.isEmpty()
                && seen.equals(after.translate(dx.negate(), dy.negate()).crop(window));
    }

    /** The population is periodic from the lifespan on. It may get there a generation before the cells do. */
    private static void checkLifespan(String name, int lifespan) {
        int period = 6;
        STEPPER.step(lifespan - 2);
        long[] populations = new long[1000];
        for (int index = 0; index < populations.length; index++) {
            populations[index] = STEPPER.population();
            STEPPER.step(1);
        }
        assertTrue(populations[0] != populations[period] || populations[1] != populations[1 + period], name);
        for (int index = 2; index + period < populations.length; index++) {
            assertEquals(populations[index], populations[index + period], name);
        }
    }

    private static void checkGrowth(String name, Facts facts) {
        assertEquals(Kind.GROWING, facts.kind(), name);
        BigInteger earlier = after(312).population();
        for (int lap = 0; lap < 3; lap++) {
            BigInteger now = after(312).population();
            assertTrue(now.compareTo(earlier) > 0, name);
            earlier = now;
        }
    }
}
