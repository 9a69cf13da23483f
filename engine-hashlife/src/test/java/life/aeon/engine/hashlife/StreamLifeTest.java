package life.aeon.engine.hashlife;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.engine.EngineStats;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.rule.Rule;
import life.aeon.engine.Samples;
import life.aeon.testkit.EngineConformance;
import life.aeon.testkit.NaiveStepper;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

class StreamLifeTest extends EngineConformance {
    private static final Universe EASTBOUND_SHIP = Samples.of("o2bo$4bo$o3bo$b4o!", "B3/S23");

    @Override
    protected EngineProvider provider() {
        return new StreamLife();
    }

    @Override
    protected List<Rule> rules() {
        return Samples.rulesOfRangeOne().stream().filter(provider()::supports).toList();
    }

    /** Ships at random intervals and phases, the first at the origin and the rest behind it. */
    private static Pattern stream(Random random, boolean diagonal, int ships) {
        Pattern[] phases = new Pattern[4];
        for (int phase = 0; phase < phases.length; phase++) {
            phases[phase] = NaiveStepper.advance(diagonal ? Samples.GLIDER : EASTBOUND_SHIP, phase)
                    .pattern();
        }
        PatternBuilder cells = new PatternBuilder();
        long behind = 0;
        for (int i = 0; i < ships; i++, behind += 12 + random.nextInt(40)) {
            long along = behind;
            phases[random.nextInt(4)].forEachCell((x, y, state) -> cells.set(x - along, diagonal ? y - along : y, 1));
        }
        return cells.build();
    }

    /** The gaps run from head-on collision, through the closest passes, to well clear. */
    @Property(tries = 70, seed = "1", shrinking = ShrinkingMode.OFF)
    void streamsPassOrCollideJustAsUnderHashLife(
            @ForAll long seed,
            @ForAll boolean diagonal,
            @ForAll @IntRange(min = -16, max = 22) int gap,
            @ForAll Symmetry symmetry,
            @ForAll boolean cramped) {
        Random random = new Random(seed);
        int lead = 700 + random.nextInt(500);
        Pattern opposed =
                stream(random, diagonal, 30).transform(Symmetry.HALF_TURN).translate(lead, (diagonal ? lead : 0) + gap);
        Pattern scene = stream(random, diagonal, 30).or(opposed);
        if (random.nextInt(3) == 0) {
            scene = scene.or(Samples.of("2o$2o!", "B3/S23")
                    .pattern()
                    .translate(300, (diagonal ? 300 : 0) - 9 + random.nextInt(20)));
        }
        Universe start = new Universe(scene.transform(symmetry), Samples.LIFE);
        BigInteger generations = BigInteger.valueOf(2048 + random.nextInt(5000));
        EngineOptions options = EngineOptions.defaults().withThreads(1 + random.nextInt(4));
        try (Engine layered = provider().open(start, cramped ? options.withMemoryBytes(1) : options);
                Engine plain = new HashLife().open(start, options)) {
            layered.advance(generations, Progress.NONE);
            plain.advance(generations, Progress.NONE);
            assertEquals(plain.snapshot(), layered.snapshot());
        }
    }

    @Example
    void longOpposedStreamsAreNoticedAndOnlyShifted() {
        Random random = new Random(1);
        Pattern southEast = stream(random, true, 1500);
        Pattern northWest =
                stream(random, true, 1500).transform(Symmetry.HALF_TURN).translate(-45_000, -45_020);
        Universe start = new Universe(southEast.or(northWest), Samples.LIFE);
        try (Engine engine = new HashLifeEngine(start, EngineOptions.defaults(), Layering.WHEN_USEFUL)) {
            engine.advance(BigInteger.valueOf(1 << 14), Progress.NONE);
            int flown = 1 << 12;
            assertEquals(southEast.translate(flown, flown).or(northWest.translate(-flown, -flown)), engine.snapshot());
            EngineStats stats = engine.stats();
            assertEquals("streamlife", stats.algorithm());
            assertTrue(stats.misses() < 2_000_000, stats::toString);
        }
    }
}
