package life.aeon.statistics.panels;

import com.google.auto.service.AutoService;
import java.awt.BorderLayout;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.stats.Meter;
import life.aeon.api.stats.Series;
import life.aeon.api.text.Magnitudes;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Task;
import life.aeon.api.ui.Workspace;
import life.aeon.statistics.chart.ChartStyle;
import life.aeon.statistics.measures.GrowthExponent;
import life.aeon.statistics.measures.SideEngines;
import org.jspecify.annotations.Nullable;

/** Looks ahead at doubling generations, on an engine of its own, and estimates how fast the population grows. */
@AutoService(PanelProvider.class)
public final class GrowthPanel implements PanelProvider {
    /** How long it may look ahead unasked. */
    private final Duration glance;

    public GrowthPanel() {
        this(Duration.ofSeconds(3));
    }

    GrowthPanel(Duration glance) {
        this.glance = glance;
    }

    @Override
    public String id() {
        return "growth";
    }

    @Override
    public String displayName() {
        return "Growth";
    }

    @Override
    public Side side() {
        return Side.BOTTOM;
    }

    @Override
    public JComponent create(Workspace workspace) {
        return new Growth(workspace).build();
    }

    /** The usual name for growth with this exponent, if it has one. */
    static String describe(double exponent) {
        List<String> names = List.of("bounded", "linear growth", "quadratic growth");
        long nearest = Math.round(exponent);
        String name = nearest >= 0 && nearest < names.size() && Math.abs(exponent - nearest) < 0.05
                ? ": " + names.get((int) nearest)
                : "";
        return String.format(Locale.ROOT, "Estimated exponent %.2f%s", Math.abs(exponent) < 0.005 ? 0 : exponent, name);
    }

    private record Sample(BigInteger generation, BigInteger population, double exponent) {}

    private final class Growth {
        /** Unasked, it takes a short look; asked, it goes on until it is stopped. */
        private static final int GLANCE_DOUBLINGS = 64;

        private static final int MAX_DOUBLINGS = 1000;

        private final Workspace workspace;
        private final ChartView view;
        private final JTextArea verdict = Widgets.paragraph();
        private final JButton button = Widgets.button("", "Sample at doubling generations from here", this::press);
        private List<Sample> samples = new ArrayList<>();
        private @Nullable Task task;
        private boolean asked;

        /** Whether the samples belong to the pattern's present line of history. */
        private boolean current;

        Growth(Workspace workspace) {
            this.workspace = workspace;
            view = new ChartView(workspace, this::series, Growth::style, new Pacer(0.05, 400, System.nanoTime()));
            view.setNotice("Pause the run, or press Measure");
        }

        JComponent build() {
            Exports exports = new Exports(workspace, () -> List.of(series()), Growth::style);
            JPanel panel = Widgets.frame(
                    Widgets.toolBar(button, Box.createHorizontalGlue(), exports.csvButton(), exports.pngButton()),
                    view);
            panel.add(verdict, BorderLayout.SOUTH);
            workspace.onChange(this::changed);
            changed(Set.of(Change.DOCUMENT));
            return panel;
        }

        private static ChartStyle style() {
            return Widgets.chartStyle(true, true);
        }

        private Series series() {
            return new Series(
                    "Population",
                    List.of("population"),
                    samples.stream()
                            .map(sample -> new Series.Row(sample.generation(), List.of(sample.population())))
                            .toList());
        }

        private void changed(Set<Change> changes) {
            if (changes.contains(Change.DOCUMENT) || changes.contains(Change.EDIT)) {
                stop();
                current = false;
                samples = new ArrayList<>();
                update();
            }
            if (task != null && (!workspace.isShowing() || (workspace.isRunning() && !asked))) {
                stop();
            } else if (!current && workspace.isShowing() && !workspace.isRunning()) {
                start(false);
            }
            if (changes.contains(Change.THEME) || changes.contains(Change.VISIBILITY)) {
                view.redraw();
            }
        }

        private void press() {
            if (task != null && task.isRunning()) {
                stop();
            } else {
                start(true);
            }
        }

        private void stop() {
            if (task != null) {
                task.cancel();
                task = null;
            }
            button.setText("Measure");
        }

        private void start(boolean onRequest) {
            List<Sample> target = new ArrayList<>();
            samples = target;
            current = true;
            asked = onRequest;
            button.setText("Stop");
            Aeon aeon = onRequest ? workspace.aeon() : SideEngines.context(workspace.aeon());
            Universe start = workspace.universe();
            Consumer<Sample> publish = sample -> SwingUtilities.invokeLater(() -> {
                target.add(sample);
                update();
            });
            Function<Progress, String> work = progress -> lookAhead(aeon, start, onRequest, publish, progress);
            task = workspace.startQuietly(work, this::finish);
        }

        /** Returns why it could not go on, if it could not. */
        private String lookAhead(
                Aeon aeon, Universe start, boolean onRequest, Consumer<Sample> publish, Progress progress) {
            long began = System.nanoTime();
            Progress limited =
                    () -> progress.isCancelled() || (!onRequest && System.nanoTime() - began > glance.toNanos());
            try (Engine engine = aeon.open(start);
                    Meter fit = new GrowthExponent().open(aeon)) {
                fit.measure(start, limited);
                for (int doubling = 0; doubling <= (onRequest ? MAX_DOUBLINGS : GLANCE_DOUBLINGS); doubling++) {
                    BigInteger generation = start.generation().add(BigInteger.ONE.shiftLeft(doubling));
                    engine.advance(generation.subtract(engine.generation()), limited);
                    Universe now = start.withPattern(engine.snapshot()).withGeneration(generation);
                    double exponent = fit.measure(now, limited).get(0).doubleValue();
                    publish.accept(new Sample(generation, now.pattern().population(), exponent));
                    if (now.pattern().isEmpty()) {
                        break;
                    }
                }
                return "";
            } catch (CancellationException stopped) {
                return "";
            } catch (AeonException e) {
                return e.getMessage();
            }
        }

        private void finish(String complaint) {
            stop();
            view.redraw();
            if (!complaint.isEmpty()) {
                verdict.setText(complaint);
            }
        }

        private void update() {
            view.dataChanged();
            if (samples.isEmpty()) {
                verdict.setText("");
                return;
            }
            Sample last = samples.getLast();
            if (last.population().signum() == 0) {
                verdict.setText("Nothing is left by generation " + Magnitudes.brief(last.generation()) + ".");
            } else if (!Double.isNaN(last.exponent())) {
                verdict.setText(describe(last.exponent()) + ", from the next "
                        + Magnitudes.brief(BigInteger.ONE.shiftLeft(samples.size() - 1)) + " generations.");
            }
        }
    }
}
