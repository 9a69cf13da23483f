package life.aeon.statistics.panels;

import com.google.auto.service.AutoService;
import java.awt.GridLayout;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.Timer;
import life.aeon.api.engine.EngineStats;
import life.aeon.api.text.Magnitudes;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Workspace;

/** How the engine is doing, and whether more memory would help it. */
@AutoService(PanelProvider.class)
public final class HealthPanel implements PanelProvider {
    @Override
    public String id() {
        return "engine-health";
    }

    @Override
    public String displayName() {
        return "Engine Health";
    }

    @Override
    public JComponent create(Workspace workspace) {
        return new Health(workspace).build();
    }

    private static final class Health {
        private static final int REFRESH_MILLIS = 1000;
        private static final String NOTHING = "\u2013";
        private static final EngineStats IDLE = new EngineStats(NOTHING, 0, 0, 0, 0, 0, 0, false);

        private final Workspace workspace;
        private final JPanel table = new JPanel(new GridLayout(0, 2, Widgets.em() / 2, Widgets.em() / 3));
        private final Map<String, JLabel> values = new LinkedHashMap<>();
        private final JTextArea hint = Widgets.paragraph();

        /** A long jump sends no events, so the figures are polled while they can be seen. */
        private final Timer timer = new Timer(REFRESH_MILLIS, event -> refresh());

        /** The generation when it was last seen to move, and when that was. */
        private BigInteger markGeneration = BigInteger.ZERO;

        private long markNanos;
        private String speed = NOTHING;

        Health(Workspace workspace) {
            this.workspace = workspace;
        }

        JComponent build() {
            table.setBorder(BorderFactory.createEmptyBorder(8, 8, 8, 8));
            JPanel panel = Widgets.frame(table, hint);
            workspace.onChange(this::changed);
            changed(Set.of(Change.VISIBILITY));
            return panel;
        }

        private void changed(Set<Change> changes) {
            if (!workspace.isShowing()) {
                timer.stop();
            } else if (changes.contains(Change.VISIBILITY)
                    || changes.contains(Change.RUNNING)
                    || changes.contains(Change.DOCUMENT)) {
                mark();
                speed = NOTHING;
                timer.restart();
                refresh();
            }
        }

        private void mark() {
            markGeneration = workspace.universe().generation();
            markNanos = System.nanoTime();
        }

        private void refresh() {
            if (!workspace.isShowing()) {
                timer.stop();
                return;
            }
            BigInteger gained = workspace.universe().generation().subtract(markGeneration);
            if (workspace.isRunning() && gained.signum() > 0) {
                BigInteger nanos = BigInteger.valueOf(Math.max(1, System.nanoTime() - markNanos));
                BigInteger rounded = gained.multiply(BigInteger.TEN.pow(9)).add(nanos.shiftRight(1));
                speed = Magnitudes.brief(rounded.divide(nanos));
            }
            if (gained.signum() != 0) {
                mark();
            }
            show(workspace.engineStats().orElse(IDLE));
        }

        private void show(EngineStats stats) {
            put("Engine", stats.algorithm());
            put("Generations/s", speed);
            put("Nodes", count(stats.nodes()));
            put("Memory", megabytes(stats.usedBytes()) + " MB");
            double hits = 100.0 * (stats.lookups() - stats.misses()) / stats.lookups();
            put("Hit rate", stats.lookups() == 0 ? NOTHING : String.format(Locale.ROOT, "%.1f%%", hits));
            put("Collections", count(stats.collections()));
            put("Threads", stats.threads() == 0 ? NOTHING : count(stats.threads()));
            String advice = stats.equals(IDLE)
                    ? "The figures appear once the pattern runs."
                    : stats.shortOfMemory()
                            ? "More memory would make this run faster: the engine is working out again what it had to"
                                    + " forget. Give it more under Run, Memory."
                            : "The engine has all the memory that it needs.";
            if (!advice.equals(hint.getText())) {
                hint.setText(advice);
            }
        }

        private void put(String name, String value) {
            values.computeIfAbsent(name, this::addRow).setText(value);
        }

        private JLabel addRow(String name) {
            JLabel title = new JLabel(name);
            title.putClientProperty("FlatLaf.style", "foreground: $Label.disabledForeground");
            JLabel value = new JLabel();
            value.putClientProperty("html.disable", true);
            table.add(title);
            table.add(value);
            return value;
        }

        private static String count(long number) {
            return Magnitudes.exact(BigInteger.valueOf(number));
        }

        private static String megabytes(long bytes) {
            return count((bytes + (1 << 20) - 1) >> 20);
        }
    }
}
