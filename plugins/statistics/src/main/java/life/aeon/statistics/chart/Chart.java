package life.aeon.statistics.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import life.aeon.api.stats.Series;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler;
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
        chart.setTitle(series.title() + up.note());
        chart.setXAxisTitle("generation" + across.note());
        applyStyle(chart.getStyler(), style);
        chart.getStyler().setLegendVisible(series.columns().size() > 1);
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
        Color colour = LINE_COLOURS.get(column % LINE_COLOURS.size());
        XYSeries line = chart.addSeries(name, places, values);
        line.setLineColor(colour);
        line.setMarkerColor(colour);
        line.setLineStyle(new BasicStroke(style.font().getSize2D() / 9, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
        line.setMarker(rows.size() <= MOST_MARKED ? SeriesMarkers.CIRCLE : SeriesMarkers.NONE);
    }

    private static void applyStyle(XYStyler styler, ChartStyle style) {
        int em = style.font().getSize();
        Font small = style.font().deriveFont(style.font().getSize2D() * 0.88f);
        styler.setBaseFont(small);
        styler.setChartTitleFont(style.font().deriveFont(Font.BOLD));
        styler.setAxisTitleFont(small);
        styler.setAxisTickLabelsFont(small);
        styler.setLegendFont(small);
        styler.setChartBackgroundColor(style.background());
        styler.setPlotBackgroundColor(style.background());
        styler.setLegendBackgroundColor(style.background());
        styler.setLegendBorderColor(style.background());
        styler.setChartFontColor(style.text());
        styler.setChartTitleFontColor(style.text());
        styler.setAxisTickLabelsColor(style.text());
        styler.setPlotBorderColor(style.grid());
        styler.setPlotGridLinesColor(style.grid());
        styler.setPlotGridLinesStroke(new BasicStroke(1));
        styler.setAxisTicksLineVisible(false);
        styler.setAxisTicksMarksVisible(false);
        styler.setPlotTicksMarksVisible(false);
        styler.setChartPadding(em / 2);
        styler.setChartTitlePadding(em / 3);
        styler.setAxisTitlePadding(em / 3);
        styler.setMarkerSize(em / 3 + 1);
        styler.setPlotContentSize(0.94);
        styler.setXAxisTickMarkSpacingHint(em * 7);
        styler.setYAxisTickMarkSpacingHint(em * 3);
        styler.setLegendPosition(Styler.LegendPosition.OutsideS);
        styler.setLegendLayout(Styler.LegendLayout.Horizontal);
        styler.setLegendPadding(em / 3);
        styler.setLegendSeriesLineLength(em);
    }

    /** Paints at (0, 0). A chart with no values is blank. */
    public void paint(Graphics2D graphics, int width, int height) {
        if (isBlank()) {
            graphics.setColor(chart.getStyler().getChartBackgroundColor());
            graphics.fillRect(0, 0, width, height);
        } else {
            chart.paint(graphics, width, height);
        }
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
