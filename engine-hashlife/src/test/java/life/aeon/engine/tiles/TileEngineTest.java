package life.aeon.engine.tiles;

import static life.aeon.engine.tiles.Scenes.AEON;
import static life.aeon.engine.tiles.Scenes.BLINKER;
import static life.aeon.engine.tiles.Scenes.BLOCK;
import static life.aeon.engine.tiles.Scenes.GLIDER;
import static life.aeon.engine.tiles.Scenes.LIFE;
import static life.aeon.engine.tiles.Scenes.OPTIONS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.Stepper;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.testkit.NaiveStepper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TileEngineTest {
    private static Engine open(Pattern pattern, int threads) {
        return AEON.withEngineOptions(OPTIONS.withThreads(threads)).open(new Universe(pattern, LIFE));
    }

    private static void advance(Engine engine, long generations) {
        engine.advance(BigInteger.valueOf(generations), Progress.NONE);
    }

    /** Short passes never take a ship out of the grid, and are checked against the naive stepper elsewhere. */
    private static Pattern inShortPasses(Universe start, int generations) {
        try (Stepper stepper = AEON.stepper(start.rule())) {
            stepper.load(start.pattern(), start.generation());
            for (int left = generations; left > 0; left -= 5) {
                stepper.step(Math.min(left, 5));
            }
            return stepper.snapshot();
        }
    }

    @Test
    void shipsOutOfTheGridStillMeetWhatIsInTheirWay() {
        Random random = new Random(1);
        try (Engine engine = open(Pattern.EMPTY, 1)) {
            for (int scene = 0; scene < 150; scene++) {
                int side = 200 + random.nextInt(600);
                Pattern start = Scenes.scatter(random, 2 + random.nextInt(30), side, GLIDER, Scenes.LIGHTWEIGHT_SHIP)
                        .or(Scenes.scatter(random, random.nextInt(3) * 8, side, BLOCK, BLINKER, Scenes.PULSAR));
                int first = random.nextInt(1500);
                int second = random.nextInt(1500);
                engine.load(start, BigInteger.ZERO);
                advance(engine, first - first % 6);
                advance(engine, second + first % 6);
                assertEquals(inShortPasses(new Universe(start, LIFE), first + second), engine.snapshot());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B36/S245", "B3678/S34678", "B3/S23/A40", "B017/S1", "B2-a/S12", "LifeHistory"})
    void soupsWithShipsOfAnyRuleComeOutTheSame(String name) {
        Random random = new Random(2);
        Universe blank = new Universe(Pattern.EMPTY, AEON.rule(name));
        try (Engine engine = AEON.open(blank)) {
            for (int soup = 0; soup < 12; soup++) {
                Universe start = blank.withPattern(Scenes.soup(random, 30, 2)).withGeneration(BigInteger.valueOf(soup));
                engine.load(start.pattern(), start.generation());
                advance(engine, 700 + soup);
                assertEquals(inShortPasses(start, 700 + soup), engine.snapshot());
            }
        }
    }

    @Test
    void sixteenThreadsAgreeWithTheNaiveStepperAndWithOne() {
        Pattern soup = Scenes.soup(new Random(3), 600, 2);
        try (Engine one = open(soup, 1);
                Engine many = open(soup, 16)) {
            advance(many, 7);
            assertEquals(NaiveStepper.advance(new Universe(soup, LIFE), 7).pattern(), many.snapshot());
            advance(many, 1493);
            advance(one, 1500);
            assertEquals(one.snapshot(), many.snapshot());
        }
    }

    @Test
    void aLongerCycleLetsOtherPeriodsSleep() {
        Random random = new Random(6);
        PatternBuilder cells = new PatternBuilder();
        for (int i = 0; i < 100; i++) {
            cells.add(Scenes.PENTADECATHLON.translate(i % 10 * 70L, i / 10 * 70L));
        }
        Universe calm = new Universe(cells.build(), LIFE);
        try (Engine engine = open(calm.pattern(), 2)) {
            engine.advance(BigInteger.TEN.pow(30), Progress.NONE);
            assertEquals(NaiveStepper.advance(calm, 10).pattern(), engine.snapshot());

            Pattern raided =
                    calm.pattern().or(Scenes.scatter(random, 30, 3000, GLIDER).translate(-1200, -1200));
            engine.load(raided, BigInteger.ZERO);
            AtomicInteger polls = new AtomicInteger(3000);
            assertThrows(
                    CancellationException.class,
                    () -> engine.advance(BigInteger.TEN.pow(9), () -> polls.decrementAndGet() < 0));
            assertEquals(raided, engine.snapshot());
            for (int generation = 1002; generation < 5000; generation += 1002) {
                advance(engine, 1002);
                assertEquals(inShortPasses(calm.withPattern(raided), generation), engine.snapshot());
            }
        }
    }

    @Test
    void cancellationAnywhereChangesNothing() {
        Random random = new Random(4);
        Pattern start = Scenes.soup(random, 400, 2).or(Scenes.scatter(random, 20, 3000, GLIDER, BLINKER));
        try (Engine engine = open(start, 3);
                Engine undisturbed = open(start, 1)) {
            for (int round = 0; round < 25; round++) {
                AtomicInteger polls = new AtomicInteger(1 + random.nextInt(400));
                assertThrows(
                        CancellationException.class,
                        () -> engine.advance(BigInteger.valueOf(100_000), () -> polls.decrementAndGet() < 0));
                assertEquals(undisturbed.generation(), engine.generation());
                if (random.nextBoolean()) {
                    assertEquals(undisturbed.snapshot(), engine.snapshot());
                }
                int generations = 6 * random.nextInt(20) + (round % 5 == 0 ? 1 : 0);
                advance(engine, generations);
                advance(undisturbed, generations);
            }
            assertEquals(undisturbed.snapshot(), engine.snapshot());
        }
    }

    @Test
    void jumpsOnceEverythingHasSettled() {
        BigInteger far = BigInteger.TEN.pow(40);
        try (Engine engine = open(Scenes.PULSAR.translate(far, far.negate()), 1)) {
            engine.advance(BigInteger.TEN.pow(100), Progress.NONE);
            Pattern next =
                    NaiveStepper.advance(new Universe(Scenes.PULSAR, LIFE), 1).pattern();
            assertEquals(next.translate(far, far.negate()), engine.snapshot());
            assertEquals(BigInteger.TEN.pow(100), engine.generation());

            Box moved = NaiveStepper.advance(new Universe(GLIDER, LIFE), 4)
                    .pattern()
                    .bounds()
                    .orElseThrow();
            engine.load(GLIDER, BigInteger.ZERO);
            advance(engine, 4L << 50);
            Pattern expected =
                    GLIDER.translate(moved.left().shiftLeft(50), moved.top().shiftLeft(50));
            assertEquals(expected, engine.snapshot());
            assertThrows(AeonException.class, () -> engine.advance(BigInteger.TEN.pow(100), Progress.NONE));
            assertEquals(expected, engine.snapshot());
        }
    }

    @Test
    void refusesWhatDoesNotFitAndKeepsItsCells() {
        BigInteger side = BigInteger.TEN.pow(15);
        try (Engine engine = open(GLIDER, 1)) {
            Pattern full = Pattern.filled(new Box(BigInteger.ZERO, BigInteger.ZERO, side, side), 1);
            assertThrows(AeonException.class, () -> engine.load(full, BigInteger.ZERO));
            Pattern wide = BLOCK.or(BLOCK.translate(side.pow(2), BigInteger.ZERO));
            assertThrows(AeonException.class, () -> engine.load(wide, BigInteger.ZERO));
            assertEquals(GLIDER, engine.snapshot());
        }
    }

    @Test
    void growthPastTheBudgetIsRefusedAndUndone() {
        Universe seeds = new Universe(Scenes.soup(new Random(5), 30, 2), AEON.rule("B2/S"));
        try (Engine engine =
                AEON.withEngineOptions(OPTIONS.withMemoryBytes(200_000)).open(seeds)) {
            assertThrows(AeonException.class, () -> advance(engine, 5000));
            assertEquals(seeds.pattern(), engine.snapshot());
            assertTrue(engine.stats().usedBytes() <= 200_000);
            advance(engine, 10);
            assertEquals(NaiveStepper.advance(seeds, 10).pattern(), engine.snapshot());
        }
    }

    @Test
    void snapshotsShareWhatHasNotChanged() {
        Pattern start = BLOCK.or(GLIDER.translate(512, 128));
        try (Engine engine = open(start, 1)) {
            advance(engine, 100);
            assertSame(
                    start.square(BigInteger.ZERO, BigInteger.ZERO, Leaf.LEVEL),
                    engine.snapshot().square(BigInteger.ZERO, BigInteger.ZERO, Leaf.LEVEL));
        }
    }
}
