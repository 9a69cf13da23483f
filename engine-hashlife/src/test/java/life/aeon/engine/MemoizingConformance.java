package life.aeon.engine;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.testkit.EngineConformance;
import life.aeon.testkit.NaiveStepper;
import life.aeon.testkit.Soups;
import net.jqwik.api.Example;

/** What an engine that jumps by way of a memo must do besides. */
public abstract class MemoizingConformance extends EngineConformance {
    private static final EngineOptions CRAMPED =
            EngineOptions.defaults().withMemoryBytes(1).withThreads(1);

    /** How many lengths of jump the memo can keep apart. */
    protected abstract int mostJumps();

    @Override
    protected List<Rule> rules() {
        return Samples.rulesOfRangeOne();
    }

    private Engine open(Universe start) {
        return provider().open(start, EngineOptions.defaults());
    }

    private Pattern after(Universe start, BigInteger generations) {
        try (Engine engine = open(start)) {
            engine.advance(generations, Progress.NONE);
            return engine.snapshot();
        }
    }

    @Example
    public void theGosperGunMakesAGliderEvery30Generations() {
        Pattern cells = after(Samples.GOSPER_GUN, TEN.pow(30).multiply(BigInteger.valueOf(3)));
        assertEquals(TEN.pow(29).multiply(BigInteger.valueOf(5)).add(BigInteger.valueOf(36)), cells.population());
    }

    @Example
    public void aGliderFliesAQuarterOfAnyDistance() {
        for (BigInteger generations : List.of(TEN.pow(100), ONE.shiftLeft(1000), TEN.pow(4900))) {
            BigInteger distance = generations.shiftRight(2);
            assertEquals(Samples.GLIDER.pattern().translate(distance, distance), after(Samples.GLIDER, generations));
        }
    }

    @Example
    public void aJumpPastTheDeepestTreeIsRefusedAndChangesNothing() {
        try (Engine engine = open(Samples.GLIDER)) {
            assertThrows(AeonException.class, () -> engine.advance(ONE.shiftLeft(20_000), Progress.NONE));
            assertEquals(Samples.GLIDER.pattern(), engine.snapshot());
        }
    }

    @Example
    public void ageingEndsBlocksAndBlinkersButNotGliders() {
        Universe block = Samples.of("2o$2o!", "B3/S23/A40");
        Universe blinker = Samples.of("3o!", "B3/S23/A40");
        assertFalse(after(block, BigInteger.valueOf(39)).isEmpty());
        assertTrue(after(block, BigInteger.valueOf(40)).isEmpty());
        assertFalse(after(blinker, BigInteger.valueOf(40)).isEmpty());
        assertTrue(after(blinker, BigInteger.valueOf(41)).isEmpty());
        assertEquals(
                BigInteger.valueOf(5),
                after(Samples.of("bo$2bo$3o!", "B3/S23/A40"), TEN.pow(50)).population());
    }

    @Example
    public void collectingInsideOneJumpChangesNeitherTheResultNorAnEarlierSnapshot() {
        // The acorn's population when it settles is published.
        for (int threads : new int[] {1, 16}) {
            Universe acorns = Samples.fourAcorns();
            try (Engine engine = provider().open(acorns, CRAMPED.withThreads(threads))) {
                engine.advance(TEN, Progress.NONE);
                Pattern early = engine.snapshot();
                engine.advance(BigInteger.valueOf(5196), Progress.NONE);
                assertTrue(engine.stats().collections() > 0);
                assertEquals(BigInteger.valueOf(4 * 633), engine.snapshot().population());
                assertEquals(after(acorns, BigInteger.valueOf(5206)), engine.snapshot());
                assertEquals(NaiveStepper.advance(Samples.ACORN, 10).pattern(), early.crop(Box.of(-99, -99, 200, 200)));
            }
        }
    }

    @Example
    public void aJumpThatIsCancelledAgainAndAgainStillArrives() {
        Universe soup = new Universe(Soups.random(new Random(1), Box.of(0, 0, 400, 400), 2), Samples.LIFE);
        BigInteger generations = BigInteger.valueOf(1000);
        int cancellations = 0;
        try (Engine engine = provider().open(soup, EngineOptions.defaults().withThreads(4))) {
            while (engine.generation().signum() == 0) {
                AtomicInteger polls = new AtomicInteger();
                try {
                    engine.advance(generations, () -> polls.incrementAndGet() > 3);
                } catch (CancellationException e) {
                    cancellations++;
                    assertEquals(soup.pattern(), engine.snapshot());
                }
            }
            assertTrue(cancellations > 0);
            assertEquals(after(soup, generations), engine.snapshot());
        }
    }

    @Example
    public void resultsForOneStepNeverServeAnotherWhenTagsAreReused() {
        long total = 0;
        try (Engine engine = open(Samples.GLIDER)) {
            for (int step = 1; step <= mostJumps() + 50; step++) {
                engine.advance(BigInteger.valueOf(4L * step), Progress.NONE);
                total += step;
            }
            assertEquals(Samples.GLIDER.pattern().translate(total, total), engine.snapshot());
        }
    }

    @Example
    public void progressRisesFromZeroTowardsOne() {
        List<Double> reports = new ArrayList<>();
        try (Engine engine = open(Samples.fourAcorns())) {
            engine.advance(BigInteger.valueOf(4096), new Progress() {
                @Override
                public boolean isCancelled() {
                    return false;
                }

                @Override
                public void report(double fraction) {
                    reports.add(fraction);
                }
            });
        }
        assertEquals(reports.stream().sorted().toList(), reports);
        assertTrue(reports.get(0) < 0.5 && reports.getLast() > 0.5, reports::toString);
    }
}
