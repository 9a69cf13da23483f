package life.aeon.statistics.measures;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.stats.Meter;
import life.aeon.api.stats.Series;
import life.aeon.api.stats.Statistic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeasuresTest {
    private static final Aeon AEON = Aeon.load();
    private static final String GUN =
            "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$" + "10bo5bo7bo$11bo3bo$12b2o!";

    private static Universe parse(String rle) {
        return AEON.files().parse(rle, Progress.NONE);
    }

    private static List<Number> measure(Statistic statistic, Universe universe) {
        try (Meter meter = statistic.open(AEON)) {
            return Series.checked(statistic, meter.measure(universe, Progress.NONE));
        }
    }

    private static List<BigInteger> integers(long... values) {
        return LongStream.of(values).mapToObj(BigInteger::valueOf).toList();
    }

    @Test
    void measuresTheRPentomino() {
        Universe r = parse("b2o$2o$bo!");
        assertEquals(integers(5), measure(new Population(), r));
        assertEquals(integers(3, 3), measure(new BoundingBox(), r));
        assertEquals(List.of(new BigDecimal("0.555556")), measure(new Density(), r));
        assertEquals(integers(2, 1), measure(new Changes(), r));
    }

    @Test
    void measuresNothingAsZero() {
        for (Statistic statistic : List.of(new Population(), new BoundingBox(), new Density(), new Changes())) {
            measure(statistic, parse("x = 0, y = 0\n!")).forEach(value -> assertEquals(0, value.doubleValue()));
        }
    }

    @Test
    void densityIsOfTheGridWhereThereIsOneAndOutlastsADouble() {
        assertEquals(
                0.03,
                measure(new Density(), parse("x = 3, y = 1, rule = B3/S23:T10,10\n3o!"))
                        .get(0)
                        .doubleValue());
        BigInteger far = BigInteger.TEN.pow(300).subtract(BigInteger.ONE);
        Universe sparse = parse("o!");
        sparse = sparse.withPattern(sparse.pattern().withCell(far, far, 1));
        assertEquals(List.of(new BigDecimal("2E-600")), measure(new Density(), sparse));
    }

    @Test
    void aMeterFollowsAChangeOfRuleAndSeesThroughMarks() {
        try (Meter meter = new Changes().open(AEON)) {
            assertEquals(integers(2, 2), meter.measure(parse("3o!"), Progress.NONE));
            assertEquals(integers(4, 3), meter.measure(parse("x = 3, y = 1, rule = B2/S\n3o!"), Progress.NONE));
            assertEquals(
                    integers(2, 2), meter.measure(parse("x = 3, y = 3, rule = LifeHistory\n.B$3A$.B!"), Progress.NONE));
        }
    }

    @Test
    void countsObjectsByKind() {
        Universe scene = parse("2o8b2o8b3o8bo$2o8b2o20bo$30b3o!");
        assertEquals(integers(2, 1, 1, 0), measure(new ObjectCounts(), scene));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"bo$2bo$3o! | B3/S23 | 0", GUN + " | B3/S23 | 1", "o! | B12345678/S012345678 | 2"})
    void fitsTheGrowthExponent(String cells, String rule, double expected) {
        Universe start = parse("#CXRLE Gen=1000000000000\nx = 0, y = 0, rule = " + rule + "\n" + cells);
        try (Meter meter = new GrowthExponent().open(AEON)) {
            double exponent = meter.measure(start, Progress.NONE).get(0).doubleValue();
            assertTrue(Double.isNaN(exponent));
            for (int doubling = 0; doubling <= 24; doubling += 2) {
                Universe later = AEON.advance(start, BigInteger.ONE.shiftLeft(doubling), Progress.NONE);
                exponent = meter.measure(later, Progress.NONE).get(0).doubleValue();
            }
            assertEquals(expected, exponent, 0.01);
        }
    }

    @Test
    void anEndlessRunKeepsABoundedSpreadOfSamples() {
        SampleLog log = new SampleLog();
        for (long generation = 0; generation <= 100_000; generation++) {
            log.put(BigInteger.valueOf(generation), List.of(generation));
        }
        long[] kept = log.rows().stream()
                .mapToLong(row -> row.generation().longValue())
                .toArray();
        assertTrue(kept.length <= SampleLog.CAPACITY);
        assertEquals(0, kept[0]);
        assertEquals(100_000 - 200, kept[kept.length - 201]);
        for (int i = 1; i < kept.length; i++) {
            long gap = kept[i] - kept[i - 1];
            assertTrue(
                    gap <= 100_000 / 64 && gap <= Math.max(1, kept[i] / 5), "a gap of " + gap + " before " + kept[i]);
        }
    }

    private static CellMap map(String rle, Box box, int generations) {
        return CellMap.of(AEON, parse(rle), Pattern.filled(box, 1), generations, Progress.NONE);
    }

    @Test
    void mapsABlinkerBesideABlock() {
        CellMap map = map("$3o5b2o$8b2o!", Box.of(0, 0, 10, 3), 60);
        assertEquals(
                List.of(2, 2, 1, 1, CellMap.NEVER_LIVE),
                List.of(map.period(0, 1), map.period(1, 0), map.period(1, 1), map.period(8, 2), map.period(0, 0)));
        assertEquals(List.of(60, 0), List.of(map.changes(1, 0), map.changes(1, 1)));
    }

    @Test
    void cellsOutsideTheSelectionTakePart() {
        assertEquals(30, map(GUN, Box.of(14, 4, 1, 1), 120).period(0, 0));
        CellMap crossed = map("bo$2bo$3o!", Box.of(20, 20, 1, 1), 160);
        assertEquals(CellMap.NO_PERIOD, crossed.period(0, 0));
        assertTrue(crossed.changes(0, 0) >= 2);
    }

    @Test
    void aHugeSelectionIsRefused() {
        assertThrows(AeonException.class, () -> map("o!", Box.of(0, 0, 1L << 40, 1), 60));
    }
}
