package life.aeon.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.engine.Outline;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Topology;
import life.aeon.api.rule.Topology.Cell;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/** What every engine must do. Extend it, and name the engine and some rules that it supports. */
public abstract class EngineConformance {
    private static final long TINY_BUDGET_BYTES = 1 << 20;
    private static final int SOUP_SIDE = 40;

    protected abstract EngineProvider provider();

    /** Rules that the engine supports; the more unlike each other, the better. */
    protected abstract List<Rule> rules();

    @Provide
    public Arbitrary<Rule> supportedRules() {
        return Arbitraries.of(rules());
    }

    @Example
    public void followsEveryRule() {
        for (Rule rule : rules()) {
            assertTrue(provider().supports(rule), rule.name());
            Universe start = soup(rule, new Random(1));
            try (Engine engine = provider().open(start, EngineOptions.defaults())) {
                advanceAndCompare(engine, start, 37);
            }
        }
    }

    @Property(tries = 25, seed = "1", shrinking = ShrinkingMode.OFF)
    public void agreesWithTheNaiveStepperForAnyStepsThreadsAndBudget(
            @ForAll("supportedRules") Rule rule,
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 16) int threads,
            @ForAll boolean tinyBudget) {
        Random random = new Random(seed);
        EngineOptions options = EngineOptions.defaults().withThreads(threads);
        Universe now = soup(rule, random);
        try (Engine engine = provider().open(now, tinyBudget ? options.withMemoryBytes(TINY_BUDGET_BYTES) : options)) {
            for (int i = 0; i < 3; i++) {
                now = advanceAndCompare(engine, now, random.nextInt(1 + (4 << (2 * random.nextInt(3)))));
            }
        }
    }

    @Property(tries = 10, seed = "2", shrinking = ShrinkingMode.OFF)
    public void cancellingChangesNothing(
            @ForAll("supportedRules") Rule rule, @ForAll long seed, @ForAll @IntRange(max = 4) int pollsAllowed) {
        Universe now = soup(rule, new Random(seed));
        try (Engine engine = provider().open(now, EngineOptions.defaults())) {
            AtomicInteger polls = new AtomicInteger();
            try {
                engine.advance(BigInteger.valueOf(70), () -> polls.incrementAndGet() > pollsAllowed);
                now = NaiveStepper.advance(now, 70);
            } catch (CancellationException expected) {
                // The state is compared below, whether or not the engine finished first.
            }
            assertState(now, engine);
            assertThrows(CancellationException.class, () -> engine.advance(BigInteger.TEN, () -> true));
            advanceAndCompare(engine, now, 9);
        }
    }

    @Property(tries = 10, seed = "3", shrinking = ShrinkingMode.OFF)
    public void loadingReplacesCellsAndGeneration(@ForAll("supportedRules") Rule rule, @ForAll long seed) {
        Random random = new Random(seed);
        try (Engine engine = provider().open(soup(rule, random), EngineOptions.defaults())) {
            engine.advance(BigInteger.valueOf(5), Progress.NONE);
            for (Universe next : List.of(soup(rule, random), new Universe(Pattern.EMPTY, rule))) {
                engine.load(next.pattern(), next.generation());
                assertState(next, engine);
                advanceAndCompare(engine, next, 11);
            }
        }
    }

    @Property(tries = 5, seed = "4", shrinking = ShrinkingMode.OFF)
    public void snapshotsOutliveLaterStepsAndTheEngine(@ForAll("supportedRules") Rule rule, @ForAll long seed) {
        Universe start = soup(rule, new Random(seed));
        Pattern snapshot;
        try (Engine engine = provider().open(start, EngineOptions.defaults().withMemoryBytes(TINY_BUDGET_BYTES))) {
            engine.advance(BigInteger.valueOf(3), Progress.NONE);
            snapshot = engine.snapshot();
            engine.advance(BigInteger.valueOf(100), Progress.NONE);
        }
        assertEquals(NaiveStepper.advance(start, 3).pattern(), snapshot);
    }

    private static Universe advanceAndCompare(Engine engine, Universe before, int generations) {
        Universe expected = NaiveStepper.advance(before, generations);
        engine.advance(BigInteger.valueOf(generations), Progress.NONE);
        assertState(expected, engine);
        return expected;
    }

    private static void assertState(Universe expected, Engine engine) {
        assertEquals(expected.generation(), engine.generation());
        assertEquals(Outline.of(expected.pattern()), engine.outline());
        assertEquals(expected.pattern(), engine.snapshot(), () -> expected.rule() + " at " + expected.generation());
    }

    /** Random cells at a random generation; on the unbounded plane, sometimes beyond the reach of a long. */
    private static Universe soup(Rule rule, Random random) {
        Pattern cells =
                Soups.random(random, Box.of(-SOUP_SIDE / 2, -SOUP_SIDE / 2, SOUP_SIDE, SOUP_SIDE), rule.states());
        if (rule.topology().isBounded()) {
            cells = inCorners(cells, rule.topology());
        } else {
            int bits = random.nextBoolean() ? 7 : 100;
            cells = cells.translate(new BigInteger(bits, random), new BigInteger(bits, random).negate());
        }
        return new Universe(cells, rule).withGeneration(BigInteger.valueOf(random.nextInt(4)));
    }

    /** Wraps cells from around the origin into a grid's corners, where they meet every edge. */
    private static Pattern inCorners(Pattern cells, Topology grid) {
        Topology torus = new Topology(Topology.Kind.TORUS, grid.width(), grid.height());
        Map<Cell, Integer> states = new HashMap<>();
        cells.forEachCell((x, y, state) ->
                states.put(torus.source(x + grid.left(), y + grid.top()).orElseThrow(), state));
        PatternBuilder moved = new PatternBuilder();
        states.forEach((cell, state) -> moved.set(cell.x(), cell.y(), state));
        return moved.build();
    }
}
