package life.aeon.recognizers;

import static life.aeon.recognizers.Fixtures.AEON;
import static life.aeon.recognizers.Fixtures.EFFORT;
import static life.aeon.recognizers.Fixtures.after;
import static life.aeon.recognizers.Fixtures.census;
import static life.aeon.recognizers.Fixtures.counts;
import static life.aeon.recognizers.Fixtures.identify;
import static life.aeon.recognizers.Fixtures.life;
import static life.aeon.recognizers.Fixtures.named;
import static life.aeon.recognizers.Fixtures.rle;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.recognition.Apgcode;
import life.aeon.api.recognition.Effort;
import life.aeon.api.recognition.Identification;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Measures;
import life.aeon.api.recognition.Motion;
import life.aeon.testkit.NaiveStepper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentifyTest {
    /** It flies south-east. */
    private static final String GLIDER = "bo$2bo$3o!";

    private static Pattern glider() {
        return life(GLIDER).pattern().atOrigin();
    }

    private static long lifespan(Universe universe) {
        Identification found = identify(universe);
        assertEquals(Kind.METHUSELAH, found.kind());
        return found.lifespan().orElseThrow().longValueExact();
    }

    private static Optional<Identification> verify(Universe universe, BigInteger period) {
        return AEON.analyst().verifyPeriod(universe, period, Progress.NONE);
    }

    /** 2^14 copies, one below another. */
    private static Pattern column(Pattern cells) {
        for (int doubling = 0; doubling < 14; doubling++) {
            cells = cells.or(cells.translate(0, 32L << doubling));
        }
        return cells;
    }

    @Test
    void findsThePeriodOfALargeFleet() {
        assertEquals(
                Optional.of(Motion.of(4, 1, 1)),
                identify(life(column(glider()))).motion());
    }

    @ParameterizedTest
    @CsvSource({"blinker, pulsar, 6", "block, pentadecathlon, 15"})
    void aLargePatternMayHaveALongerPeriodThanItsTop(String top, String bottom, long period) {
        Pattern cells = column(named(top).or(named("block").translate(16, 0)))
                .or(named(bottom).translate(100, 300_000));
        assertEquals(Optional.of(Motion.of(period, 0, 0)), identify(life(cells)).motion());
    }

    @Test
    void measuresAGlider() {
        Identification found = identify(life(GLIDER));
        Measures measures = found.measures().orElseThrow();
        assertEquals("glider", found.name().orElseThrow());
        assertEquals(Motion.of(4, 1, 1), found.motion().orElseThrow());
        assertEquals(2, measures.mod());
        assertEquals(4, measures.heat());
    }

    @Test
    void measuresAPulsar() {
        Measures measures = identify(life(named("pulsar"))).measures().orElseThrow();
        assertEquals(List.of(48L, 72L), List.of(measures.minPopulation(), measures.maxPopulation()));
        assertEquals(42.67, measures.heat(), 0.01);
        assertEquals(new Measures.Activity(64, 24, 64), measures.activity().orElseThrow());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "B3/S23|1000000000000000000",
                "LifeHistory|0",
                "B3/S23:P40,40|0",
                "B3/S23:T20,20|-6",
                "R1,C0,S2-3,B3,NM|0"
            })
    void countsTheSameRotorHoweverTheCellsAreRun(String rule, long offset) {
        Universe pulsar = new Universe(named("pulsar").atOrigin().translate(offset, offset), AEON.rule(rule));
        assertEquals(
                new Measures.Activity(64, 24, 64),
                identify(pulsar).measures().orElseThrow().activity().orElseThrow());
    }

    @Test
    void aHalfTurnAloneHalvesTheMod() {
        Pattern toad = named("toad").atOrigin();
        Pattern later = NaiveStepper.advance(life(toad), 1).pattern();
        Pattern pair = toad.translate(20, 7).or(later.translate(20, 7).transform(Symmetry.HALF_TURN));
        assertEquals(1, identify(life(pair)).measures().orElseThrow().mod());
    }

    @Test
    void aCellHasTheFullPeriodOnlyIfItHasNoShorter() {
        Identification found = identify(life(named("pulsar").or(named("blinker").translate(30, 0))));
        assertEquals(Motion.of(6, 0, 0), found.motion().orElseThrow());
        assertEquals(
                new Measures.Activity(68, 25, 0),
                found.measures().orElseThrow().activity().orElseThrow());
        assertEquals(2, found.census().orElseThrow().rows().size());
    }

    @ParameterizedTest
    @CsvSource({
        "xs4_33, D8_4",
        "xs4_252, D8_1",
        "xs6_696, D4_+2",
        "xs6_356, D4_x1",
        "xs5_253, D2_x",
        "xs6_bd, C2_4",
        "xs6_39c, C2_2",
        "xs9_4aar, D2_+1",
        "xs7_178c, C1"
    })
    void namesTheSymmetry(String code, String symmetry) {
        assertEquals(
                symmetry,
                identify(life(Apgcode.decode(code))).measures().orElseThrow().symmetry());
    }

    @Test
    void findsAPeriodTooLongToStepThrough() {
        Pattern row = Pattern.EMPTY;
        List<String> names = List.of("pulsar", "figure-8", "queen bee shuttle", "twin bees shuttle", "tumbler");
        for (int index = 0; index < names.size(); index++) {
            row = row.or(named(names.get(index)).translate(100L * index, 0));
        }
        assertEquals(Motion.of(19_320, 0, 0), identify(life(row)).motion().orElseThrow());
    }

    @Test
    void reducesAClaimedPeriodAndRefusesAFalseOne() {
        BigInteger googol = BigInteger.TEN.pow(100);
        assertEquals(
                Motion.of(4, 1, 1),
                verify(life(GLIDER), googol).orElseThrow().motion().orElseThrow());
        assertEquals(Optional.empty(), verify(life(GLIDER), googol.add(BigInteger.TWO)));
        Universe gun = life(named("Gosper glider gun"));
        assertEquals(
                "period-30 gun",
                verify(gun, BigInteger.valueOf(180)).orElseThrow().summary());
        assertEquals(Optional.empty(), verify(gun, BigInteger.valueOf(20)));
    }

    @Test
    void identifiesAGunInAnyPhaseAndOrientation() {
        Pattern cells = after(life(named("Gosper glider gun")), 107).pattern().transform(Symmetry.FLIP_DIAGONAL);
        Identification found = identify(life(cells));
        assertEquals("period-30 gun", found.summary());
        assertEquals("Gosper glider gun", found.name().orElseThrow());
        assertEquals(
                "yl30_1_5_74055a5f5e513fd2e62fb8d6117d3f03", found.apgcode().orElseThrow());
        assertEquals(counts("xq4_153:1"), counts(found.emits()));
    }

    @Test
    void tellsAPufferFromARake() {
        Identification puffer = identify(life(named("block-laying switch engine")));
        assertEquals("period-288 puffer, c/12 diagonal", puffer.summary());
        assertEquals(counts("xs4_33:8"), counts(puffer.emits()));
        assertEquals(
                "period-20 rake, c/2 orthogonal",
                identify(life(named("space rake"))).summary());
    }

    @Test
    void givesTheExactLifespan() {
        assertEquals(1103, lifespan(life(named("R-pentomino"))));
        assertEquals(1, lifespan(life("2o$o!")));
    }

    @Test
    void copesWithDeathAndWithALateStart() {
        assertEquals(
                "methuselah that dies after 130 generations",
                identify(life(named("diehard"))).summary());
        Universe late = after(life(named("R-pentomino")), 1000);
        assertEquals(103, lifespan(late));
        assertEquals(
                after(late, 103),
                AEON.analyst().settle(late, EFFORT, Progress.NONE).orElseThrow());
        assertEquals(Kind.EMPTY, identify(life(Pattern.EMPTY)).kind());
    }

    @Test
    void aBlinkerAndADepartingGliderAreAMixture() {
        Identification found = identify(life(named("blinker").or(glider().translate(20, 20))));
        assertEquals(Kind.MIXED, found.kind());
        assertEquals(
                counts("xp2_7:1 xq4_153:1"), counts(found.census().orElseThrow().rows()));
    }

    @Test
    void waitsForACollisionHoweverLate() {
        long near = lifespan(life(named("block").or(glider().translate(-10, -10))));
        long far = lifespan(life(named("block").or(glider().translate(-1_000_000_010, -1_000_000_010))));
        assertEquals(near + 4_000_000_000L, far);
    }

    @Test
    void ashHasSettledHoweverFarItsGlidersHaveFlown() {
        Universe old = AEON.advance(life(named("R-pentomino")), BigInteger.TEN.pow(100), Progress.NONE);
        assertEquals(Kind.MIXED, identify(old).kind());
        assertEquals(Optional.of(old), AEON.analyst().settle(old, Effort.DEFAULT, Progress.NONE));
    }

    @Test
    void aGliderFromAfarUnsettlesOnlyWhatItHeadsFor() {
        long far = 1L << 50;
        assertEquals(130, lifespan(life(named("diehard").or(glider().translate(far, far)))));
        Universe doomed = life(named("block").or(glider().translate(-far, -far)));
        Effort effort = new Effort(BigInteger.valueOf(1000), Duration.ofHours(1));
        assertEquals(Optional.empty(), AEON.analyst().settle(doomed, effort, Progress.NONE));
    }

    @Test
    void estimatesGrowthThatItCannotProve() {
        Identification found = identify(rle("B12345678/S012345678", "o!"));
        assertEquals(Kind.GROWING, found.kind());
        assertEquals(2, found.growthOrder().orElseThrow(), 0.05);
    }

    @Test
    void saysUnknownWhenTheEffortRunsOut() {
        Universe acorn = life(named("acorn"));
        for (Effort effort : List.of(
                new Effort(BigInteger.valueOf(100), Duration.ofHours(1)),
                new Effort(BigInteger.TEN.pow(30), Duration.ofNanos(1)))) {
            assertEquals(
                    Kind.UNKNOWN,
                    AEON.analyst().identify(acorn, effort, Progress.NONE).kind());
            assertEquals(Optional.empty(), AEON.analyst().settle(acorn, effort, Progress.NONE));
        }
        assertThrows(CancellationException.class, () -> AEON.analyst().identify(acorn, EFFORT, () -> true));
    }

    @Test
    void aSpaceshipUnderB0IsNotCalledStable() {
        Universe ship = rle("B013468/S02", "b2o$o2bo!");
        assertEquals(
                ship.pattern().translate(0, -1), NaiveStepper.advance(ship, 2).pattern());
        String code = identify(ship).apgcode().orElseThrow();
        for (Universe phase : List.of(ship, NaiveStepper.advance(ship, 1))) {
            assertEquals(Motion.of(2, 0, -1), identify(phase).motion().orElseThrow());
            assertEquals(code, identify(phase).apgcode().orElseThrow());
            assertEquals(counts(code + ":1"), counts(census(phase).rows()));
        }
    }

    @Test
    void worksWithManyStates() {
        Identification ship = identify(rle("/2/3", "2A$2B!"));
        assertEquals(Motion.of(1, 0, -1), ship.motion().orElseThrow());
        assertEquals(
                ship.apgcode().orElseThrow(),
                census(rle("/2/3", "AB$AB!")).rows().get(0).apgcode());
        assertEquals(40, lifespan(rle("B3/S23/A40", "2A$2A!")));
        assertEquals("glider", identify(rle("LifeHistory", "BA$2BC$3A!")).name().orElseThrow());
    }

    @Test
    void aWallIsMoreThanAMark() {
        assertEquals(Kind.STILL_LIFE, identify(rle("LifeHistory", "2AD$2AD!")).kind());
        assertEquals(Kind.METHUSELAH, identify(rle("LifeHistory", "2AF$2AF!")).kind());
    }

    @Test
    void aGliderFliesRoundATorusAndCrashesOnAPlane() {
        Pattern acrossTheSeam = glider().translate(9, 0).or(glider().translate(-11, 0));
        Universe torus = new Universe(acrossTheSeam, AEON.rule("B3/S23:T20,20"));
        assertEquals(Motion.of(4, 1, 1), identify(torus).motion().orElseThrow());

        Universe plane = new Universe(glider(), AEON.rule("B3/S23:P20,20"));
        int lifespan = (int) lifespan(plane);
        Pattern last = NaiveStepper.advance(plane, 100).pattern();
        assertEquals(last, NaiveStepper.advance(plane, lifespan).pattern());
        assertTrue(!last.equals(NaiveStepper.advance(plane, lifespan - 1).pattern()));
    }
}
