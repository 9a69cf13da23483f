package life.aeon.engine.auto;

import static java.math.BigInteger.ONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.engine.Samples;
import life.aeon.engine.hashlife.HashLife;
import life.aeon.testkit.Soups;
import org.junit.jupiter.api.Test;

class JumpingEngineTest {
    private static final BigInteger LONG_JUMP = BigInteger.valueOf(3072);

    private static Engine open(Universe start) {
        return new JumpingEngine(start, EngineOptions.defaults(), true);
    }

    /** The engines that had the pattern, in turn, until one of them is the last expected. */
    private static void assertMoves(Engine engine, BigInteger jump, String... expected) {
        List<String> seen = new ArrayList<>();
        Progress watcher = () -> {
            String now = engine.stats().algorithm();
            if (engine.stats().misses() > 0
                    && (seen.isEmpty() || !seen.getLast().equals(now))) {
                seen.add(now);
            }
            return seen.size() == expected.length;
        };
        Pattern before = engine.snapshot();
        assertThrows(CancellationException.class, () -> engine.advance(jump, watcher));
        assertEquals(List.of(expected), seen);
        assertEquals(before, engine.snapshot());
    }

    @Test
    void longJumpsGoToSkewLifeAndShortOnesToHashLife() {
        try (Engine engine = open(Samples.GOSPER_GUN);
                Engine plain = new HashLife().open(Samples.GOSPER_GUN, EngineOptions.defaults())) {
            for (BigInteger jump : List.of(LONG_JUMP, ONE, LONG_JUMP, LONG_JUMP, BigInteger.valueOf(30))) {
                engine.advance(jump, Progress.NONE);
                plain.advance(jump, Progress.NONE);
                assertEquals(
                        jump.equals(LONG_JUMP) ? "skewlife" : "hashlife",
                        engine.stats().algorithm());
                assertEquals(plain.generation(), engine.generation());
                assertEquals(plain.snapshot(), engine.snapshot());
            }
        }
    }

    @Test
    void oneLongJumpMayBeOddButARunOfThemGoesToHashLife() {
        try (Engine engine = open(Samples.GOSPER_GUN)) {
            for (String expected : List.of("skewlife", "hashlife", "hashlife")) {
                engine.advance(BigInteger.valueOf(30_001), Progress.NONE);
                assertEquals(expected, engine.stats().algorithm());
            }
            engine.advance(ONE.shiftLeft(20), Progress.NONE);
            assertEquals("skewlife", engine.stats().algorithm());
        }
    }

    @Test
    void aPatternFarWiderThanTheJumpStaysOnHashLife() {
        Pattern gun = Samples.GOSPER_GUN.pattern();
        try (Engine engine = open(Samples.GOSPER_GUN.withPattern(gun.or(gun.translate(1_000_000, 0))))) {
            engine.advance(LONG_JUMP, Progress.NONE);
            assertEquals("hashlife", engine.stats().algorithm());
        }
    }

    @Test
    void chaosLeavesSkewLifeInMidJump() {
        Universe soup =
                new Universe(Soups.random(new Random(1), Box.of(0, 0, 300, 300), 2), Samples.AEON.rule("B34/S34"));
        try (Engine engine = open(soup)) {
            assertMoves(engine, ONE.shiftLeft(20), "skewlife", "hashlife");
        }
    }

    @Test
    void aNarrowRunLeavesHashLifeInMidJump() {
        // Electrons on separate loops of unlike lengths never come round to the same places together.
        PatternBuilder loops = new PatternBuilder();
        for (int loop = 0; loop < 9; loop++) {
            int left = loop % 3 * 150;
            int top = loop / 3 * 150;
            int side = 20 + loop;
            for (int i = 1; i < side; i++) {
                loops.set(left + i, top, i == 5 ? 1 : i == 4 ? 2 : 3);
                loops.set(left + i, top + side, 3);
                loops.set(left, top + i, 3);
                loops.set(left + side, top + i, 3);
            }
        }
        Universe clocks = new Universe(loops.build(), Samples.AEON.rule("WireWorld"));
        try (Engine engine = new JumpingEngine(clocks, EngineOptions.defaults(), false)) {
            assertMoves(engine, ONE.shiftLeft(32), "hashlife", "skewlife");
        }
    }

    @Test
    void theWorkToComeFollowsTheRecentRateOrTheGrowth() {
        Effort half = new Effort(1000, 0, 0.5);
        assertEquals(1000, half.missesToCome(new Effort(500, 0, 0.25), 0.5), 1e-6);
        assertEquals(250, half.missesToCome(new Effort(100, 0, 0.2), 0.5), 1e-6);
        // Twice the mean rate is what a cost of the square of the time shows.
        assertEquals(3000, half.missesToCome(new Effort(400, 0, 0.1), 0.5), 1e-6);
        assertTrue(Double.isInfinite(half.missesToCome(new Effort(400, 0, 0), 0.5)));
    }
}
