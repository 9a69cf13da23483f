package life.aeon.recognizers;

import static life.aeon.recognizers.Fixtures.AEON;
import static life.aeon.recognizers.Fixtures.after;
import static life.aeon.recognizers.Fixtures.census;
import static life.aeon.recognizers.Fixtures.counts;
import static life.aeon.recognizers.Fixtures.life;
import static life.aeon.recognizers.Fixtures.named;
import static life.aeon.recognizers.Fixtures.rle;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Apgcode;
import life.aeon.api.recognition.Census;
import life.aeon.api.recognition.Finding;
import life.aeon.testkit.NaiveStepper;
import life.aeon.testkit.Soups;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CensusTest {
    private static final Analyst ANALYST = AEON.analyst();
    private static final BigInteger FAR = BigInteger.TEN.pow(30);

    /** Published codes, among them objects that come in several pieces or shed sparks. */
    private static final List<String> CODES = List.of(
            "xs4_33",
            "xs6_696",
            "xs6_39c",
            "xs10_32qr",
            "xp2_7",
            "xp2_7e",
            "xp2_318c",
            "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
            "xp8_4b23021eaz57840c4d2",
            "xp15_4r4z4r4",
            "xp30_32aczw8kqrqk8zzzy033",
            "xq4_153",
            "xq4_6frc",
            "xq4_27deee6",
            "xq16_gcbgzvgg826frc");

    private static Pattern phase(String code, int phase, Symmetry symmetry) {
        return NaiveStepper.advance(life(Apgcode.decode(code)), phase).pattern().transform(symmetry);
    }

    private static Stream<Finding> instances(Census census) {
        return census.rows().stream().flatMap(row -> census.instances(row.apgcode(), Progress.NONE));
    }

    /** With a distant block the same scene is counted by windows. */
    @Property(tries = 25, seed = "3")
    void recoversRandomScenes(@ForAll long seed, @ForAll boolean byWindows) {
        Random random = new Random(seed);
        Set<List<Object>> placed = new HashSet<>();
        PatternBuilder scene = new PatternBuilder();
        for (int slot = 0; slot < 36; slot++) {
            String code = CODES.get(random.nextInt(CODES.size()));
            Pattern cells = phase(code, random.nextInt(30), Fixtures.SYMMETRIES.get(random.nextInt(8)))
                    .atOrigin()
                    .translate(slot % 6 * 110L + random.nextInt(20), slot / 6 * 110L + random.nextInt(20));
            placed.add(List.of(code, cells));
            scene.add(cells);
        }
        if (byWindows) {
            placed.add(List.of("xs4_33", named("block").translate(FAR, FAR)));
            scene.add(named("block").translate(FAR, FAR));
        }
        Census census = ANALYST.census(life(scene.build()), Progress.NONE);
        List<Finding> found = instances(census).toList();

        assertEquals(BigInteger.ZERO, census.unresolved());
        assertEquals(
                placed.size(),
                counts(census.rows()).values().stream()
                        .mapToLong(count -> count)
                        .sum());
        assertEquals(
                placed,
                found.stream()
                        .map(finding -> List.of(finding.apgcode().orElseThrow(), finding.cells()))
                        .collect(Collectors.toSet()));
        for (Finding finding : found) {
            Pattern model = phase(finding.apgcode().orElseThrow(), finding.phase(), finding.orientation());
            assertTrue(model.equalsUpToTranslation(finding.cells()), finding.name());
        }
    }

    @Property(tries = 12, seed = "4")
    void accountsForEveryCellOfASoupOnce(@ForAll long seed, @ForAll boolean byWindows) {
        Random random = new Random(seed);
        Pattern cells = after(life(Soups.random(random, Box.of(0, 0, 300, 40), 2)), random.nextInt(300))
                .pattern()
                .or(byWindows ? named("block").translate(FAR, FAR) : Pattern.EMPTY);
        Census census = ANALYST.census(life(cells), Progress.NONE);
        List<Finding> loose = census.unresolvedParts(Progress.NONE).toList();
        List<Finding> all = new ArrayList<>(instances(census).toList());
        all.addAll(loose);
        PatternBuilder union = new PatternBuilder();
        all.forEach(finding -> union.add(finding.cells()));

        assertEquals(cells, union.build());
        assertEquals(cells.population(), population(all));
        assertEquals(census.unresolved(), population(loose));
    }

    @Test
    void countsObjectsBesideAWindowFullOfChaos() {
        Pattern chaos = after(life(Soups.random(new Random(1), Box.of(0, 0, 600, 600), 2)), 60)
                .pattern();
        Census census = census(life(chaos.or(named("pulsar").translate(FAR, FAR))));
        assertEquals(1, counts(census.rows()).get(CODES.get(7)));
        assertEquals(
                chaos.population().add(named("pulsar").population()),
                population(instances(census).toList()).add(census.unresolved()));
    }

    private static BigInteger population(List<Finding> findings) {
        return findings.stream().map(each -> each.cells().population()).reduce(BigInteger.ZERO, BigInteger::add);
    }

    @Test
    void splitsPseudoObjectsAndKeepsStrictOnes() {
        assertEquals(counts("xs4_33:2"), counts(census(life("2ob2o$2ob2o!")).rows()));
        assertEquals(
                counts("xs10_32qr:1"),
                counts(census(life("2b2o$2b2o2$4o$o2bo!")).rows()));
        assertEquals(
                counts("xp2_7:4"), counts(census(life(named("traffic light"))).rows()));
        assertEquals(
                counts("xs6_696:4"), counts(census(life(named("honey farm"))).rows()));
    }

    @Test
    void leavesChaosUnresolved() {
        Census census = census(life(named("R-pentomino").or(named("block").translate(12, 0))));
        assertEquals(counts("xs4_33:1"), counts(census.rows()));
        assertEquals("block", census.rows().get(0).name().orElseThrow());
        assertEquals(BigInteger.valueOf(5), census.unresolved());
    }

    @Test
    void countsAndListsAnAstronomicalStream() {
        Universe gun =
                AEON.advance(life(named("Gosper glider gun")), FAR.multiply(BigInteger.valueOf(3)), Progress.NONE);
        Census census = census(gun);
        assertEquals("xq4_153", census.rows().get(0).apgcode());
        assertEquals(BigInteger.TEN.pow(29), census.rows().get(0).count());
        List<Finding> some =
                census.instances("xq4_153", Progress.NONE).limit(500).toList();
        assertEquals(500, new HashSet<>(some).size());
        some.forEach(glider ->
                assertEquals("south-east", glider.motion().orElseThrow().heading()));
        assertEquals(
                100,
                ANALYST.objectsIn(gun, gun.pattern().bounds().orElseThrow(), 100, Progress.NONE)
                        .size());
    }

    @Test
    void countsAnAstronomicalField() {
        Pattern field = named("pulsar").or(named("block").translate(20, 3));
        for (int level = 5; level < 65; level++) {
            BigInteger side = BigInteger.ONE.shiftLeft(level);
            field = field.or(field.translate(side, BigInteger.ZERO));
            field = field.or(field.translate(BigInteger.ZERO, side));
        }
        Census census = census(life(field));
        assertEquals(BigInteger.ZERO, census.unresolved());
        assertEquals(
                List.of(BigInteger.TWO.pow(120), BigInteger.TWO.pow(120)),
                census.rows().stream().map(Census.Row::count).toList());
    }

    @Test
    void walksTheDeepestTrees() {
        BigInteger far = BigInteger.TWO.pow(16_000);
        Census census = census(life(named("glider").or(named("glider").translate(far, far))));
        assertEquals(2, instances(census).count());
    }

    @Test
    void listsWhatIsInViewAndUnderThePointer() {
        Universe scene = life(named("Gosper glider gun")
                .or(named("pulsar").translate(100, 0))
                .or(named("block").translate(500, 500)));
        assertEquals(
                List.of("pulsar"),
                ANALYST.objectsIn(scene, Box.of(90, 0, 15, 15), 10, Progress.NONE).stream()
                        .map(Finding::name)
                        .toList());
        assertEquals("Gosper glider gun", nameAt(scene, 0, 4));
        assertEquals("block", nameAt(scene, 502, 501));
        assertEquals("nothing", nameAt(scene, 503, 501));
    }

    private static String nameAt(Universe scene, long x, long y) {
        return ANALYST.objectAt(scene, BigInteger.valueOf(x), BigInteger.valueOf(y), Progress.NONE)
                .map(Finding::name)
                .orElse("nothing");
    }

    @Test
    void forgetsOneRuleUnderAnother() {
        Pattern block = named("block");
        assertEquals(1, ANALYST.census(life(block), Progress.NONE).rows().size());
        Census seeds = ANALYST.census(new Universe(block, AEON.rule("B2/S")), Progress.NONE);
        assertEquals(BigInteger.valueOf(4), seeds.unresolved());
    }

    @Test
    void seesThroughHistory() {
        Census census = census(rle("LifeHistory", "2C3B.A$2C3B2.A$2D3.3A!"));
        assertEquals(counts("xq4_153:1 xs4_33:1"), counts(census.rows()));
    }

    @Test
    void countsAcrossTheSeamOfATorusAndNotAcrossAWall() {
        Pattern halves = Pattern.filled(Box.of(-10, 0, 1, 2), 1).or(Pattern.filled(Box.of(9, 0, 1, 2), 1));
        Census torus = census(new Universe(halves, AEON.rule("B3/S23:T20,20")));
        assertEquals(counts("xs4_33:1"), counts(torus.rows()));
        assertEquals(BigInteger.ZERO, torus.unresolved());

        Pattern againstTheWall =
                Pattern.filled(Box.of(0, -10, 3, 1), 1).or(named("block").translate(-10, -10));
        Census plane = census(new Universe(againstTheWall, AEON.rule("B3/S23:P20,20")));
        assertEquals(counts("xs4_33:1"), counts(plane.rows()));
        assertEquals(BigInteger.valueOf(3), plane.unresolved());
    }

    @Test
    void separatesByTheRulesOwnNeighbourhood() {
        Census census = census(rle("B3/S0V", "o$bo!"));
        assertEquals(Map.of("xs1_1", 2L), counts(census.rows()));
    }

    @Test
    void saysWhyATriangularGridHasNoCensus() {
        AeonException refusal = assertThrows(AeonException.class, () -> census(rle("R1,C2,S2-3,B4,NL", "3o!")));
        assertTrue(refusal.getMessage().contains("triangular"));
    }

    @Test
    void canBeCancelledAndAskedAgain() {
        Universe scene = life(named("pulsar").or(named("block").translate(FAR, FAR)));
        Analyst analyst = AEON.analyst();
        int[] polls = {0};
        assertThrows(CancellationException.class, () -> analyst.census(scene, () -> polls[0]++ > 200));
        assertEquals(2, analyst.census(scene, Progress.NONE).rows().size());
    }
}
