package life.aeon.statistics.chart;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import life.aeon.api.stats.Series;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChartTest {
    private static final BigInteger HUGE = BigInteger.TEN.pow(3000);

    @Test
    void axesLabelNumbersFarBeyondADouble() {
        List<Number> values = List.of(BigInteger.ZERO, new BigDecimal("1E-600"), HUGE);
        Axis linear = Axis.spanning(values, false);
        assertEquals("2.5e2999", linear.label(linear.place(HUGE.shiftRight(2))));
        Axis log = Axis.spanning(values, true);
        assertEquals("1e3000", log.label(log.place(HUGE)));
        assertEquals("1e-600", log.label(log.place(values.get(1))));
        assertEquals("12,000", log.label(log.place(12_000)));
        assertTrue(Double.isNaN(log.place(BigInteger.ZERO)));
    }

    @Test
    void valuesTooCloseForTheirSizeAreShownAsDifferences() {
        Axis axis = Axis.spanning(List.of(HUGE, HUGE.add(BigInteger.valueOf(500))), true);
        assertEquals("120", axis.label(axis.place(HUGE.add(BigInteger.valueOf(120)))));
        assertEquals(" above 10^3000", axis.note());
    }

    @ParameterizedTest
    @CsvSource({"1, false", "2, true", "300, false", "300, true"})
    void drawsALineAndFindsTheSampleAtEachEnd(int count, boolean logarithmic) {
        List<Series.Row> rows = IntStream.rangeClosed(1, count)
                .mapToObj(i -> BigInteger.TEN.pow(10 * i))
                .map(generation -> new Series.Row(generation, List.of(generation.pow(2), Double.NaN)))
                .toList();
        Chart chart =
                new Chart(new Series("Test", List.of("a", "b"), rows), ChartStyle.onPaper(logarithmic, logarithmic));
        BufferedImage image = new BufferedImage(600, 300, BufferedImage.TYPE_INT_RGB);
        chart.paint(image.createGraphics(), 600, 300);
        int[] plot = image.getRGB(0, 0, 600, 240, null, 0, 600);
        assertTrue(IntStream.of(plot).anyMatch(rgb -> (rgb & 0xFF) - (rgb >> 16 & 0xFF) > 100), "no blue line");
        assertEquals(rows.get(0), chart.rowAt(0).orElseThrow());
        assertEquals(rows.get(count - 1), chart.rowAt(599).orElseThrow());
    }
}
