package life.aeon.statistics.chart;

import com.google.common.primitives.Doubles;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import life.aeon.api.stats.Series;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** One series as a line chart. Any thread may make and paint it, and hand it to another. */
public final class Chart {
    /** Distinct on light and dark backgrounds, and to most colour-blind eyes. */
    private static final List<Color> LINE_COLOURS =
            List.of(new Color(0x3B8EEA), new Color(0xE8793A), new Color(0x2FB380), new Color(0xB57BE0));

    /** So few samples are marked, to show that the lines between them are no data. */
    private static final int MOST_MARKED = 70;

    private final XYChart chart = new XYChart(1, 1);
    private final List<Series.Row> rows;
    private final double[] places;
    private final String fullTitle;

    /** For a narrow chart. */
    private final String title;

    private final List<String> columns;
    private final ChartStyle style;

    public Chart(Series series, ChartStyle style) {
        Axis across =
                Axis.spanning(series.rows().stream().map(Series.Row::generation).toList(), style.logGenerations());
        rows = series.rows().stream()
                .filter(row -> !Double.isNaN(across.place(row.generation())))
                .toList();
        places =
                rows.stream().mapToDouble(row -> across.place(row.generation())).toArray();
        Axis up = Axis.spanning(
                rows.stream().flatMap(row -> row.values().stream()).toList(), style.logValues());
        for (int column = 0; column < series.columns().size(); column++) {
            addLine(series.columns().get(column), column, up, style);
        }
        fullTitle = series.title() + up.note() + " by generation" + across.note();
        title = across.note().isEmpty() ? series.title() + up.note() : fullTitle;
        columns = series.columns();
        this.style = style;
        applyStyle(chart.getStyler(), style);
        chart.setCustomXAxisTickLabelsFormatter(across::label);
        chart.setCustomYAxisTickLabelsFormatter(up::label);
    }

    private void addLine(String name, int column, Axis up, ChartStyle style) {
        double[] values = rows.stream()
                .mapToDouble(row -> up.place(row.values().get(column)))
                .toArray();
        if (Arrays.stream(values).allMatch(Double::isNaN) || chart.getSeries(name) != null) {
            return;
        }
        Color colour = colour(column);
        XYSeries line = chart.addSeries(
                name, Doubles.concat(places, new double[] {stray()}), Doubles.concat(values, new double[] {Double.NaN
                }));
        line.setLineColor(colour);
        line.setMarkerColor(colour);
        line.setLineStyle(new BasicStroke(style.font().getSize2D() / 9, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
        line.setMarker(rows.size() <= MOST_MARKED ? SeriesMarkers.CIRCLE : SeriesMarkers.NONE);
    }

    /** The place of one more point, with no value. XChart would tick evenly spaced data at samples, not round numbers. */
    private double stray() {
        return places[0] + (places[places.length - 1] - places[0]) / Math.PI;
    }

    private static void applyStyle(XYStyler styler, ChartStyle style) {
        int em = style.font().getSize();
        Font small = style.font().deriveFont(style.font().getSize2D() * 0.88f);
        styler.setBaseFont(small);
        styler.setChartTitleVisible(false);
        styler.setAxisTitlesVisible(false);
        styler.setLegendVisible(false);
        styler.setAxisTickLabelsFont(small);
        styler.setChartBackgroundColor(style.background());
        styler.setPlotBackgroundColor(style.background());
        styler.setChartFontColor(style.text());
        styler.setAxisTickLabelsColor(style.text());
        styler.setPlotBorderColor(style.grid());
        styler.setPlotGridLinesColor(style.grid());
        styler.setPlotGridLinesStroke(new BasicStroke(1));
        styler.setAxisTicksLineVisible(false);
        styler.setAxisTicksMarksVisible(false);
        styler.setPlotTicksMarksVisible(false);
        styler.setChartPadding(em / 2);
        styler.setAxisTickPadding(0);
        styler.setMarkerSize(em / 3 + 1);
        styler.setPlotContentSize(0.94);
        styler.setXAxisTickMarkSpacingHint(em * 7);
        styler.setYAxisTickMarkSpacingHint(em * 3);
    }

    /** Paints at (0, 0). A chart with no values is blank. */
    public void paint(Graphics2D graphics, int width, int height) {
        graphics.setColor(style.background());
        graphics.fillRect(0, 0, width, height);
        int headingHeight = style.font().getSize() * 5 / 4;
        if (!isBlank() && height > headingHeight) {
            Graphics2D plot = (Graphics2D) graphics.create(0, headingHeight, width, height - headingHeight);
            chart.paint(plot, width, height - headingHeight);
            plot.dispose();
            paintHeading(graphics, width, headingHeight);
        }
    }

    /** Title and legend share a line, since a docked chart has little height to spare. */
    private void paintHeading(Graphics2D graphics, int width, int baseline) {
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        int legendWidth = graphics.getFontMetrics(style.font()).stringWidth(String.join("   ", columns) + "     ");
        graphics.setFont(style.font().deriveFont(style.font().getSize2D() * Math.min(1f, (float) width / legendWidth)));
        FontMetrics metrics = graphics.getFontMetrics();
        int gap = graphics.getFont().getSize() * 2 / 3;
        int x = width;
        for (int column = columns.size() - 1; column >= 0 && columns.size() > 1; column--) {
            x -= metrics.stringWidth(columns.get(column)) + gap;
            graphics.setColor(colour(column));
            graphics.drawString(columns.get(column), x, baseline);
        }
        graphics.setColor(style.text());
        for (String heading : List.of(fullTitle, title)) {
            if (metrics.stringWidth(heading) + 2 * gap <= x) {
                graphics.drawString(heading, gap, baseline);
                break;
            }
        }
    }

    private static Color colour(int column) {
        return LINE_COLOURS.get(column % LINE_COLOURS.size());
    }

    public boolean isBlank() {
        return chart.getSeriesCollection().isEmpty();
    }

    /** The sample nearest to a column of pixels in the latest painting. */
    public Optional<Series.Row> rowAt(int x) {
        if (isBlank()) {
            return Optional.empty();
        }
        double place = chart.getChartXFromCoordinate(x);
        return IntStream.range(0, places.length)
                .boxed()
                .min((a, b) -> Double.compare(Math.abs(places[a] - place), Math.abs(places[b] - place)))
                .map(rows::get);
    }
}
