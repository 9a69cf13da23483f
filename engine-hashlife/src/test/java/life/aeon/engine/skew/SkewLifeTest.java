package life.aeon.engine.skew;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Random;
import java.util.concurrent.CancellationException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.engine.MemoizingConformance;
import life.aeon.engine.Samples;
import life.aeon.engine.hashlife.HashLife;
import life.aeon.testkit.Soups;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class SkewLifeTest extends MemoizingConformance {
    @Override
    protected EngineProvider provider() {
        return new SkewLife();
    }

    @Override
    protected int mostJumps() {
        return Results.TAGS;
    }

    /** Longer runs than the naive stepper can afford, so that collections fall inside jumps and between them. */
    @Property(tries = 20, seed = "1", shrinking = ShrinkingMode.OFF)
    void agreesWithHashLifeThroughCollections(@ForAll("supportedRules") Rule rule, @ForAll long seed) {
        Random random = new Random(seed);
        Universe start = new Universe(Soups.random(random, Box.of(-50, -9, 120, 70), rule.states()), rule);
        try (Engine skewed = provider().open(start, EngineOptions.defaults().withMemoryBytes(1));
                Engine plain = new HashLife().open(start, EngineOptions.defaults())) {
            for (int i = 0; i < 3; i++) {
                BigInteger generations = BigInteger.valueOf(random.nextInt(90));
                skewed.advance(generations, Progress.NONE);
                plain.advance(generations, Progress.NONE);
                assertEquals(plain.snapshot(), skewed.snapshot(), rule::name);
            }
        }
    }

    @Example
    void cellsThatSpreadAtTheSpeedOfLightStayInsideTheCube() {
        // Under this rule a cell's four furthest descendants are at the corners of its light cone.
        Universe cell = Samples.of("o!", "B1357/S1357");
        for (int generations : new int[] {1023, 1024}) {
            try (Engine engine = provider().open(cell, EngineOptions.defaults())) {
                engine.advance(BigInteger.valueOf(generations), Progress.NONE);
                Pattern cells = engine.snapshot();
                int side = 2 * generations + 1;
                assertEquals(
                        Box.of(-generations, -generations, side, side),
                        cells.bounds().orElseThrow());
            }
        }
    }

    @Example
    void aJumpThatWasBrokenOffIsNeverTakenForAnother() {
        Universe acorns = Samples.fourAcorns();
        try (Engine engine = provider().open(acorns, EngineOptions.defaults());
                Engine plain = new HashLife().open(acorns, EngineOptions.defaults())) {
            assertThrows(
                    CancellationException.class,
                    () -> engine.advance(
                            BigInteger.valueOf(3000), () -> engine.stats().misses() > 5000));
            engine.advance(BigInteger.valueOf(2999), Progress.NONE);
            plain.advance(BigInteger.valueOf(2999), Progress.NONE);
            assertEquals(plain.snapshot(), engine.snapshot());
        }
    }

    @Example
    void aRunOfManyStepsKeepsItsMemoryWithinTheBudget() {
        long budget = 10 << 20;
        Universe soup = new Universe(Soups.random(new Random(1), Box.of(0, 0, 256, 256), 2), Samples.LIFE);
        try (Engine engine = provider().open(soup, EngineOptions.defaults().withMemoryBytes(budget))) {
            for (int step = 0; step < 40; step++) {
                engine.advance(BigInteger.valueOf(64), Progress.NONE);
                assertTrue(engine.stats().usedBytes() <= budget, engine.stats()::toString);
            }
            assertTrue(engine.stats().collections() > 1);
        }
    }
}
