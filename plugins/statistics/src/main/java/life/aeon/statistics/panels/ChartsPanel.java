package life.aeon.statistics.panels;

import com.google.auto.service.AutoService;
import java.awt.GridLayout;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JToggleButton;
import life.aeon.api.stats.Statistic;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Workspace;
import life.aeon.statistics.chart.ChartStyle;
import life.aeon.statistics.measures.SampleLog;
import org.jspecify.annotations.Nullable;

/** Live charts of the statistics that the user picks, a plugin's among them. */
@AutoService(PanelProvider.class)
public final class ChartsPanel implements PanelProvider {
    @Override
    public String id() {
        return "charts";
    }

    @Override
    public String displayName() {
        return "Charts";
    }

    @Override
    public Side side() {
        return Side.BOTTOM;
    }

    @Override
    public JComponent create(Workspace workspace) {
        return new Charts(workspace).build();
    }

    private static final class Charts {
        private static final String FIRST = "population";
        private static final double DRAWING_SHARE = 0.025;
        private static final long DRAWING_SAVINGS_MILLIS = 400;

        private final Workspace workspace;
        private final List<Shown> shown = new ArrayList<>();
        private final JPanel grid = new JPanel();
        private final JToggleButton logGenerations;
        private final JToggleButton logValues;

        /** The generation of the latest edit. Going back past it leaves that line of history. */
        private @Nullable BigInteger editedAt;

        private Object revision;

        /** The charts of the tabs behind, which go when their tabs are closed. */
        private final Map<Object, History> setAside = new WeakHashMap<>();

        private record History(
                Map<String, SampleLog> logs, @Nullable BigInteger editedAt) {}

        private final class Shown {
            private final Statistic statistic;
            private final Feed feed;
            private final ChartView view;
            private final Pacer pacer = new Pacer(DRAWING_SHARE, DRAWING_SAVINGS_MILLIS, System.nanoTime());

            Shown(Statistic statistic) {
                this.statistic = statistic;
                feed = new Feed(workspace, statistic, this::update);
                view = new ChartView(workspace, feed::series, Charts.this::style, pacer);
                view.setNotice(statistic.displayName() + ": no samples yet");
            }

            private void update() {
                String complaint = feed.complaint();
                view.setNotice(statistic.displayName() + ": " + (complaint.isEmpty() ? "no samples yet" : complaint));
                view.dataChanged();
            }
        }

        Charts(Workspace workspace) {
            this.workspace = workspace;
            revision = workspace.revision();
            logGenerations = axisToggle("Log time", "logGenerations", "Logarithmic axis of generations");
            logValues = axisToggle("Log values", "logValues", "Logarithmic axis of values");
        }

        private JToggleButton axisToggle(String text, String key, String tip) {
            JToggleButton toggle =
                    Widgets.toggle(text, tip, workspace.setting(key).orElse("").equals("true"), this::redraw);
            toggle.addActionListener(event -> workspace.putSetting(key, String.valueOf(toggle.isSelected())));
            return toggle;
        }

        JComponent build() {
            JButton chooser = Widgets.button("Measures\u2026", "Choose what to chart", () -> {});
            chooser.addActionListener(event -> menu().show(chooser, 0, chooser.getHeight()));
            Exports exports = new Exports(
                    workspace,
                    () -> shown.stream().map(one -> one.feed.series()).toList(),
                    this::style);
            grid.addComponentListener(new ComponentAdapter() {
                @Override
                public void componentResized(ComponentEvent event) {
                    arrange();
                }
            });
            List<String> chosen =
                    Arrays.asList(workspace.setting("shown").orElse(FIRST).split(","));
            available().stream().filter(one -> chosen.contains(one.id())).forEach(this::toggle);
            workspace.onChange(this::changed);
            return Widgets.frame(
                    Widgets.toolBar(
                            chooser,
                            logGenerations,
                            logValues,
                            Box.createHorizontalGlue(),
                            exports.csvButton(),
                            exports.pngButton()),
                    grid);
        }

        private List<Statistic> available() {
            return workspace.aeon().extensions(Statistic.class).stream()
                    .sorted(Comparator.comparing((Statistic one) -> !one.id().equals(FIRST))
                            .thenComparing(Statistic::displayName))
                    .toList();
        }

        private JPopupMenu menu() {
            JPopupMenu menu = new JPopupMenu();
            for (Statistic statistic : available()) {
                JCheckBoxMenuItem item = new JCheckBoxMenuItem("", find(statistic) != null);
                item.putClientProperty("html.disable", true);
                item.setText(statistic.displayName());
                item.addActionListener(event -> {
                    toggle(statistic);
                    workspace.putSetting(
                            "shown",
                            shown.stream().map(one -> one.statistic.id()).collect(Collectors.joining(",")));
                });
                menu.add(item);
            }
            return menu;
        }

        private @Nullable Shown find(Statistic statistic) {
            return shown.stream()
                    .filter(one -> one.statistic.id().equals(statistic.id()))
                    .findFirst()
                    .orElse(null);
        }

        private void toggle(Statistic statistic) {
            Shown known = find(statistic);
            if (known == null) {
                Shown added = new Shown(statistic);
                shown.add(added);
                grid.add(added.view);
                added.feed.sample();
            } else {
                known.feed.rest();
                shown.remove(known);
                grid.remove(known.view);
            }
            shown.forEach(one -> one.pacer.setShare(DRAWING_SHARE / shown.size()));
            arrange();
        }

        /** As many columns as leave each chart about twice as wide as it is high. */
        private void arrange() {
            double shape = grid.getWidth() / (2.0 * Math.max(1, grid.getHeight()));
            int rows = (int) Math.max(1, Math.min(shown.size(), Math.round(Math.sqrt(shown.size() / shape))));
            grid.setLayout(new GridLayout(rows, 0));
            grid.revalidate();
            grid.repaint();
        }

        private ChartStyle style() {
            return Widgets.chartStyle(logGenerations.isSelected(), logValues.isSelected());
        }

        private void redraw() {
            shown.forEach(one -> one.view.redraw());
        }

        private void switchHistory() {
            Map<String, SampleLog> logs =
                    shown.stream().collect(Collectors.toMap(one -> one.statistic.id(), one -> one.feed.log()));
            setAside.put(revision, new History(logs, editedAt));
            History next =
                    Objects.requireNonNullElse(setAside.remove(workspace.revision()), new History(Map.of(), null));
            editedAt = next.editedAt();
            shown.forEach(one -> one.feed.resume(next.logs().getOrDefault(one.statistic.id(), new SampleLog())));
        }

        private void changed(Set<Change> changes) {
            if (!workspace.isShowing()) {
                shown.forEach(one -> one.feed.rest());
                return;
            }
            if (changes.contains(Change.CONTEXT)) {
                List<Statistic> remaining = available();
                shown.stream()
                        .map(one -> one.statistic)
                        .filter(one -> !remaining.contains(one))
                        .toList()
                        .forEach(this::toggle);
            }
            BigInteger now = workspace.universe().generation();
            // An edit made while the panel was hidden may have been at any generation.
            if (changes.contains(Change.DOCUMENT) || changes.containsAll(Set.of(Change.EDIT, Change.VISIBILITY))) {
                switchHistory();
            } else if (changes.contains(Change.EDIT) || (editedAt != null && now.compareTo(editedAt) < 0)) {
                editedAt = now;
                shown.forEach(one -> one.feed.dropFrom(now));
            }
            revision = workspace.revision();
            if (!Set.of(Change.GENERATION, Change.POINTER, Change.CAMERA, Change.SELECTION)
                    .containsAll(changes)) {
                redraw();
            }
            shown.forEach(one -> one.feed.sample());
        }
    }
}
