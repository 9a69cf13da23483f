package life.aeon.statistics.panels;

import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.math.BigInteger;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.ToolTipManager;
import life.aeon.api.stats.Series;
import life.aeon.api.text.Magnitudes;
import life.aeon.api.ui.Task;
import life.aeon.api.ui.Workspace;
import life.aeon.statistics.chart.Chart;
import life.aeon.statistics.chart.ChartStyle;
import org.jspecify.annotations.Nullable;

/** Shows a chart that is drawn in the background. A click goes to the generation under the pointer. */
final class ChartView extends JComponent {
    private static final long serialVersionUID = 1L;

    private record Drawing(Series series, Chart chart, BufferedImage image, long nanos) {}

    private final transient Workspace workspace;
    private final transient Supplier<Series> series;
    private final transient Supplier<ChartStyle> style;
    private final transient Pacer pacer;
    private transient @Nullable Drawing drawing;
    private transient @Nullable Task task;
    private boolean stale;
    private String notice = "";

    /** The pacer rations the drawing during a run. */
    ChartView(Workspace workspace, Supplier<Series> series, Supplier<ChartStyle> style, Pacer pacer) {
        this.workspace = workspace;
        this.series = series;
        this.style = style;
        this.pacer = pacer;
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        ToolTipManager.sharedInstance().registerComponent(this);
        addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent click) {
                rowAt(click).ifPresent(row -> workspace.goTo(row.generation()));
            }
        });
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                redraw();
            }
        });
    }

    /** Words to show while there is nothing to plot. */
    void setNotice(String text) {
        notice = text;
        repaint();
    }

    /** Draws again soon, or during a run as soon as that is affordable. */
    void dataChanged() {
        if (!workspace.isRunning() || pacer.isDue(System.nanoTime(), workspace.isRunningFlatOut())) {
            redraw();
        }
    }

    void redraw() {
        stale = task != null && task.isRunning();
        int width = getWidth();
        int height = getHeight();
        if (stale || width <= 0 || height <= 0 || !workspace.isShowing()) {
            return;
        }
        GraphicsConfiguration screen = getGraphicsConfiguration();
        double scale = screen == null ? 1 : screen.getDefaultTransform().getScaleX();
        Series data = series.get();
        ChartStyle look = style.get();
        task = workspace.startQuietly(progress -> draw(data, look, width, height, scale), this::show);
    }

    private static Drawing draw(Series data, ChartStyle look, int width, int height, double scale) {
        long start = System.nanoTime();
        BufferedImage image = new BufferedImage(
                (int) Math.ceil(width * scale), (int) Math.ceil(height * scale), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(scale, scale);
        Chart chart = new Chart(data, look);
        chart.paint(graphics, width, height);
        graphics.dispose();
        return new Drawing(data, chart, image, System.nanoTime() - start);
    }

    private void show(Drawing done) {
        task = null;
        drawing = done;
        if (workspace.isRunning()) {
            pacer.charge(done.nanos());
        }
        repaint();
        if (stale) {
            redraw();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (drawing == null || drawing.chart().isBlank()) {
            Widgets.paintNotice(this, graphics, notice);
        } else {
            graphics.drawImage(drawing.image(), 0, 0, getWidth(), getHeight(), null);
        }
    }

    private Optional<Series.Row> rowAt(MouseEvent event) {
        return drawing == null ? Optional.empty() : drawing.chart().rowAt(event.getX());
    }

    /** It begins with our own words, so a plugin's column name cannot make it HTML. */
    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        Series.Row row = rowAt(event).orElse(null);
        if (row == null || drawing == null) {
            return null;
        }
        StringJoiner text = new StringJoiner(", ", "Generation " + Magnitudes.brief(row.generation()) + ": ", "");
        for (int column = 0; column < row.values().size(); column++) {
            Number value = row.values().get(column);
            text.add(drawing.series().columns().get(column) + " "
                    + (value instanceof BigInteger whole ? Magnitudes.brief(whole) : value.toString()));
        }
        return text.toString();
    }
}
