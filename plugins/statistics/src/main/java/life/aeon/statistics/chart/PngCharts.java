package life.aeon.statistics.chart;

import com.google.auto.service.AutoService;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import life.aeon.api.stats.ChartWriter;
import life.aeon.api.stats.Series;

/** Charts for a file. */
@AutoService(ChartWriter.class)
public final class PngCharts implements ChartWriter {
    @Override
    public String id() {
        return "lines";
    }

    @Override
    public void writePng(List<Series> charts, Layout layout, OutputStream out) throws IOException {
        BufferedImage image = new BufferedImage(layout.width(), layout.height(), BufferedImage.TYPE_INT_RGB);
        ChartStyle style = ChartStyle.onPaper(layout.logGenerations(), layout.logValues());
        for (int i = 0; i < charts.size(); i++) {
            int top = layout.height() * i / charts.size();
            Graphics2D graphics = image.createGraphics();
            graphics.translate(0, top);
            new Chart(charts.get(i), style)
                    .paint(graphics, layout.width(), layout.height() * (i + 1) / charts.size() - top);
            graphics.dispose();
        }
        try (ImageOutputStream png = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", png);
        }
    }
}
