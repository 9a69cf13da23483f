package life.aeon.engine.auto;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.engine.Samples;
import life.aeon.engine.hashlife.HashLife;
import life.aeon.testkit.EngineConformance;
import life.aeon.testkit.Soups;
import net.jqwik.api.Example;

class AutomaticTest extends EngineConformance {
    private static final Universe SOUP =
            new Universe(Soups.random(new Random(1), Box.of(0, 0, 200, 200), 2), Samples.LIFE);

    @Override
    protected EngineProvider provider() {
        return new Automatic();
    }

    @Override
    protected List<Rule> rules() {
        Stream<Rule> others = Stream.of("B3/S23:T50,44", "R2,C0,S5-8,B5-6").map(Samples.AEON::rule);
        return Stream.concat(Samples.rulesOfRangeOne().stream(), others).toList();
    }

    private static Pattern byHashLife(Universe start, BigInteger generations) {
        try (Engine engine = new HashLife().open(start, EngineOptions.defaults())) {
            engine.advance(generations, Progress.NONE);
            return engine.snapshot();
        }
    }

    @Example
    void aSoupStartsOnTilesAndFinishesOnHashLife() {
        BigInteger generations = BigInteger.TEN.pow(30);
        try (Engine engine = provider().open(SOUP, EngineOptions.defaults())) {
            assertEquals("tiles", engine.stats().algorithm());
            engine.advance(generations, Progress.NONE);
            assertEquals("hashlife", engine.stats().algorithm());
            assertEquals(generations, engine.generation());
            assertEquals(byHashLife(SOUP, generations), engine.snapshot());
        }
    }

    @Example
    void aSolidBlockIsNotMistakenForASoup() {
        Universe solid = new Universe(Pattern.filled(Box.of(0, 0, 2000, 2000), 1), Samples.LIFE);
        try (Engine engine = provider().open(solid, EngineOptions.defaults())) {
            assertEquals("hashlife", engine.stats().algorithm());
        }
    }

    @Example
    void aDenseCircuitIsNotMistakenForASoup() {
        // Four kinds of part, laid at random, make every leaf different.
        Random random = new Random(1);
        List<Pattern> parts = Stream.generate(() -> Soups.random(random, Box.of(0, 0, 8, 8), 2))
                .limit(4)
                .toList();
        Pattern circuit = Pattern.EMPTY;
        for (int place = 0; place < 1024; place++) {
            circuit = circuit.or(parts.get(random.nextInt(4)).translate(place % 32 * 8L, place / 32 * 8L));
        }
        try (Engine engine = provider().open(new Universe(circuit, Samples.LIFE), EngineOptions.defaults())) {
            assertEquals("hashlife", engine.stats().algorithm());
        }
    }

    @Example
    void constantTrialsChangeNoResult() {
        Universe gunInSoup =
                SOUP.withPattern(SOUP.pattern().or(Samples.GOSPER_GUN.pattern().translate(9000, -9000)));
        BigInteger generations = BigInteger.valueOf(100_003);
        for (Universe start : List.of(SOUP, gunInSoup)) {
            try (Engine engine = new SwitchingEngine(start, EngineOptions.defaults(), new Patience(1e3))) {
                engine.advance(generations, Progress.NONE);
                assertEquals(byHashLife(start, generations), engine.snapshot());
            }
        }
    }

    @Example
    void cancellingAfterSomeStretchesGoesBackToTheStart() {
        try (Engine engine = new SwitchingEngine(SOUP, EngineOptions.defaults(), new Patience(1e18))) {
            boolean[] sawProgress = {false};
            Progress untilUnderWay = () -> sawProgress[0] |= engine.generation().compareTo(BigInteger.valueOf(200)) > 0;
            assertThrows(CancellationException.class, () -> engine.advance(BigInteger.valueOf(5000), untilUnderWay));
            assertTrue(sawProgress[0]);
            assertEquals(BigInteger.ZERO, engine.generation());
            assertEquals(SOUP.pattern(), engine.snapshot());
        }
    }
}
