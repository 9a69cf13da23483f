package life.aeon.statistics.panels;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JButton;
import life.aeon.api.format.AtomicFiles;
import life.aeon.api.stats.ChartWriter;
import life.aeon.api.stats.Series;
import life.aeon.api.ui.Workspace;
import life.aeon.statistics.chart.ChartStyle;
import life.aeon.statistics.chart.PngCharts;

/** The buttons that save a panel's series. */
record Exports(Workspace workspace, Supplier<List<Series>> series, Supplier<ChartStyle> style) {
    JButton csvButton() {
        return Widgets.button("CSV", "Export the samples as CSV", () -> {
            List<Series> all = series.get();
            save("csv", all, out -> writeCsv(all, out));
        });
    }

    JButton pngButton() {
        return Widgets.button("PNG", "Export the charts as a picture", () -> {
            List<Series> all = series.get();
            ChartStyle look = style.get();
            ChartWriter.Layout layout = ChartWriter.Layout.of(all.size(), look.logGenerations(), look.logValues());
            save("png", all, out -> new PngCharts().writePng(all, layout, out));
        });
    }

    private static void writeCsv(List<Series> all, OutputStream out) throws IOException {
        Series table = Series.joined(all);
        out.write((Series.csvHeader(table.columns()) + "\n").getBytes(UTF_8));
        for (Series.Row row : table.rows()) {
            out.write((row.csv() + "\n").getBytes(UTF_8));
        }
    }

    private void save(String ending, List<Series> all, AtomicFiles.Content content) {
        if (all.stream().allMatch(one -> one.rows().isEmpty())) {
            workspace.dialogs().showMessage("There are no samples to export yet.");
            return;
        }
        workspace
                .dialogs()
                .chooseFileToSave("Export Statistics", "statistics." + ending)
                .ifPresent(file -> workspace.start(
                        "Exporting",
                        progress -> {
                            AtomicFiles.write(file, content);
                            return file;
                        },
                        saved -> workspace.dialogs().showMessage("Saved " + saved.getFileName())));
    }
}
