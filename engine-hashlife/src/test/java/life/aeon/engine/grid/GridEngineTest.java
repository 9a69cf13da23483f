package life.aeon.engine.grid;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleSource;
import life.aeon.api.rule.Topology.Cell;
import life.aeon.testkit.NaiveStepper;
import life.aeon.testkit.Soups;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridEngineTest {
    private static final Aeon AEON =
            Aeon.load().withEngineOptions(EngineOptions.defaults().withEngineId("grid"));

    /** It flies south-east. */
    private static final Pattern GLIDER = cells("bo$2bo$3o!");

    /** Life with a bias, so that a margin mirrored by mistake shows. */
    private static final String LOPSIDED =
            "MAPCRYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

    private static Pattern cells(String rle) {
        return AEON.files().parse("x = 1, y = 1\n" + rle, Progress.NONE).pattern();
    }

    private static Universe advance(Universe start, long generations) {
        return AEON.advance(start, BigInteger.valueOf(generations), Progress.NONE);
    }

    /** Patches of soup at the corners, along the edges and across the joins between tiles. */
    private static Universe patches(Rule rule, int side, Random random) {
        Box grid = rule.topology().clip(Box.of(-150, -150, 300, 300)).orElseThrow();
        Pattern cells = Pattern.EMPTY;
        for (int patch = 0; patch < 5; patch++) {
            long x = grid.left().longValue() + somewhere(grid.width().intValue(), 48, random) - side / 2;
            long y = grid.top().longValue() + somewhere(grid.height().intValue(), 128, random) - side / 2;
            cells = cells.or(Soups.random(random, Box.of(x, y, side, side), rule.states()));
        }
        return new Universe(rule.topology().clip(cells), rule).withGeneration(BigInteger.valueOf(random.nextInt(2)));
    }

    private static int somewhere(int length, int join, Random random) {
        return List.of(0, length, Math.min(join, length), random.nextInt(length))
                .get(random.nextInt(4));
    }

    private static void assertFollowsNaiveStepper(Universe start, int... steps) {
        Universe now = start;
        try (Engine engine = AEON.open(start)) {
            for (int step : steps) {
                now = NaiveStepper.advance(now, step);
                engine.advance(BigInteger.valueOf(step), Progress.NONE);
                assertEquals(now.pattern(), engine.snapshot(), now.rule() + " at " + now.generation());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "P97,131",
                "P1,1",
                "P0,3",
                "P50,0",
                "T1,1",
                "T2,3",
                "T49,129",
                "T0,5",
                "T100,0",
                "T130+67,140",
                "T3-1,2",
                "T99,260-131",
                "K2*+1,2",
                "K126*+1,130",
                "K63*,7",
                "K70,258*+1",
                "K5,131*",
                "C1,1",
                "C2,2",
                "C125,131",
                "S1",
                "S2",
                "S135"
            })
    void joinsEdgesAsTheTopologySays(String grid) {
        Random random = new Random(grid.hashCode());
        for (String rule : List.of(LOPSIDED, "B017/S01", "B3/S23/A9")) {
            assertFollowsNaiveStepper(patches(AEON.rule(rule + ":" + grid), 10, random), 1, 19, 8, 8);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "R5,C0,M1,S34..58,B34..45,NM", "R3,C0,S7-12,B8-11,N2:T70,140", "R2,C0,S3-6,B0-2,7-8:P60,131",
                "R1,C0,S3-5,B4-5,NL", "R2,C3,S9-15,B9-12,NL:T57,131", "R2,C0,S9-20,B11-17,NG:T0,9",
                "R2,C255,M1,S2..3,B3..3,NM:T4,4", "R1,C4,S3-9,B4-7,NW1B3401923,0132", "R3,C0,S4-8,B5-6,NA:T60+7,30",
                "R1,C3,S8-14,B9-11,NW111101111,130", "R2,C0,S2-3,B3,N@8D1893L:P31,33", "R3,C0,S6-11,B7-9,NB"
            })
    void countsEveryKindOfNeighbourhood(String name) {
        assertFollowsNaiveStepper(patches(AEON.rule(name), 14, new Random(name.hashCode())), 1, 3, 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"R13,C0,S20-90,B40-60,NC", "R33,C0,S30-70,B45-47,NN"})
    void countsAcrossSeveralWords(String name) {
        Pattern soup = Soups.random(new Random(1), Box.of(0, 0, 12, 12), 2);
        assertFollowsNaiveStepper(new Universe(soup.or(soup.translate(95, 3)), AEON.rule(name)), 1);
    }

    @Test
    void runsDecisionTreesOnAGrid() {
        StringBuilder table = new StringBuilder("@RULE Noise\n@TABLE\nn_states:5\nneighborhood:vonNeumann\n");
        Random random = new Random(5);
        for (int cells = 1; cells < 3125; cells++) {
            table.append("%5s%d\n"
                    .formatted(Integer.toString(cells, 5), random.nextInt(5))
                    .replace(' ', '0'));
        }
        Rule rule = AEON.rule("Noise:T60,20", List.of(RuleSource.embedded(table.toString())));
        assertFollowsNaiveStepper(patches(rule, 6, random), 3, 17);
    }

    @Test
    void aSmallTorusReachesAnyGenerationOnceItCycles() {
        Universe start = new Universe(GLIDER, AEON.rule("B3/S23:T23,19"));
        BigInteger far = BigInteger.TEN.pow(100).add(BigInteger.valueOf(3));
        int intoCycle = far.mod(BigInteger.valueOf(4 * 23 * 19)).intValue();
        try (Engine engine = AEON.open(start)) {
            engine.advance(far, Progress.NONE);
            assertEquals(NaiveStepper.advance(start, intoCycle).pattern(), engine.snapshot());
            engine.advance(far, Progress.NONE);
            assertEquals(NaiveStepper.advance(start, 2 * intoCycle).pattern(), engine.snapshot());
            assertEquals(far.shiftLeft(1), engine.generation());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"T2000000000,1999999999", "T100003+77,70001", "T100003,70001-5000", "T0,100003"})
    void aShipCrossesALargeTorusInOneJump(String grid) {
        Rule rule = AEON.rule("B3/S23:" + grid);
        long distance = 250_000_000_000_000_000L;
        Cell place = rule.topology().source(distance, distance).orElseThrow();
        assertEquals(
                GLIDER.translate(place.x(), place.y()),
                advance(new Universe(GLIDER, rule), 4 * distance).pattern());
    }

    @Test
    void aShipIsNotJumpedThroughAWall() {
        Universe start = new Universe(GLIDER, AEON.rule("B3/S23:P0,2000"));
        assertEquals(
                NaiveStepper.advance(start, 4100).pattern(),
                advance(start, 1L << 40).pattern());
    }

    @Test
    void aLongRangeShipGoesAnyDistance() {
        Rule lifeAtRangeTwo = AEON.rule("R2,C0,S2-3,B3,N@0399C0");
        BigInteger distance = BigInteger.TEN.pow(100);
        Universe end = AEON.advance(new Universe(GLIDER, lifeAtRangeTwo), distance.shiftLeft(2), Progress.NONE);
        assertEquals(GLIDER.translate(distance, distance), end.pattern());
    }

    @Test
    void aCycleIsForgottenWhenCellsAreLoaded() {
        try (Engine engine = AEON.open(new Universe(cells("3o!"), AEON.rule("B3/S23:T100,100")))) {
            engine.advance(BigInteger.TEN.pow(18), Progress.NONE);
            engine.load(GLIDER, BigInteger.ZERO);
            engine.advance(BigInteger.valueOf(64), Progress.NONE);
            assertEquals(GLIDER.translate(16, 16), engine.snapshot());
        }
    }

    @Test
    void sleepingTilesWakeWhenAGliderArrives() {
        Pattern scene = GLIDER.translate(-70, -70)
                .or(cells("3o!").translate(60, 61))
                .or(cells("2o$2o!").translate(-90, 90));
        assertFollowsNaiveStepper(new Universe(scene, AEON.rule("B3/S23:P300,300")), 800);
    }

    @Test
    void aHugeGridHoldsOnlyTheTilesInUse() {
        Universe start = new Universe(GLIDER.translate(999_999_000, 0), AEON.rule("B3/S23:T2000000000,2000000000"));
        try (Engine engine = AEON.open(start)) {
            engine.advance(BigInteger.valueOf(400_000), Progress.NONE);
            assertEquals(GLIDER.translate(-999_901_000, 100_000), engine.snapshot());
            assertTrue(engine.stats().nodes() <= 300, engine.stats().toString());
        }
    }

    @Test
    void aStripMayLieAtAnyDistanceAlongItsLength() {
        BigInteger far = BigInteger.TEN.pow(40).negate();
        Universe start = new Universe(GLIDER.translate(far, BigInteger.ZERO), AEON.rule("B3/S23:T0,10"));
        assertEquals(start.pattern().translate(10, 0), advance(start, 40).pattern());
    }

    @Test
    void threadsDoNotChangeTheResult() {
        Universe start = new Universe(
                Soups.random(new Random(2), Box.of(-400, -300, 800, 600), 2), AEON.rule("B3/S23:T800,600"));
        Aeon one = AEON.withEngineOptions(AEON.engineOptions().withThreads(1));
        Aeon many = AEON.withEngineOptions(AEON.engineOptions().withThreads(16));
        BigInteger generations = BigInteger.valueOf(1001);
        assertEquals(
                one.advance(start, generations, Progress.NONE).pattern(),
                many.advance(start, generations, Progress.NONE).pattern());
    }

    @Test
    void cellsOffTheGridAreDropped() {
        Pattern block = cells("2o$2o!");
        Universe start = new Universe(block.or(block.translate(5, 0)), AEON.rule("B3/S23:T10,10"));
        assertEquals(block, advance(start, 0).pattern());
    }

    @Test
    void tooLargeAnAreaIsRefusedAndChangesNothing() {
        Rule rule = AEON.rule("B2/S:T2000000000,2000000000");
        Universe full = new Universe(Pattern.filled(rule.topology().box().orElseThrow(), 1), rule);
        assertThrows(AeonException.class, () -> advance(full, 1));

        Universe seed = new Universe(Soups.random(new Random(3), Box.of(0, 0, 16, 16), 2), rule);
        try (Engine engine = AEON.withEngineOptions(AEON.engineOptions().withMemoryBytes(1 << 20))
                .open(seed)) {
            assertThrows(AeonException.class, () -> engine.advance(BigInteger.valueOf(100_000), Progress.NONE));
            assertEquals(seed.pattern(), engine.snapshot());
            assertEquals(BigInteger.ZERO, engine.generation());
        }
    }

    @Test
    void aVastThinPatternIsCountedInTilesWithoutBeingLaidOut() {
        Tiling tiling = new Tiling(AEON.rule("B3/S23:T2000000000,2000000000"));
        long length = 2_000_000_000;
        long truth = length / tiling.width;
        long estimate = tiling.fewestTilesFor(Pattern.filled(Box.of(-length / 2, 0, length, 1), 1));
        assertTrue(estimate <= truth && estimate > truth / 16, estimate + " of " + truth);
    }

    @Test
    void leavesTheUnboundedPlaneAtRangeOneToOthers() {
        assertFalse(new GridEngineProvider().supports(AEON.rule("B3/S23")));
    }
}
