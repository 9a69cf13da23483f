package life.aeon.statistics.panels;

import com.google.auto.service.AutoService;
import java.awt.BorderLayout;
import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.swing.Box;
import javax.swing.ButtonGroup;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Selection;
import life.aeon.api.ui.Task;
import life.aeon.api.ui.Workspace;
import life.aeon.statistics.measures.CellMap;
import life.aeon.statistics.measures.SideEngines;
import org.jspecify.annotations.Nullable;

/** Maps of how often each selected cell changes, and of its period. */
@AutoService(PanelProvider.class)
public final class CellMapPanel implements PanelProvider {
    @Override
    public String id() {
        return "cell-maps";
    }

    @Override
    public String displayName() {
        return "Cell Maps";
    }

    @Override
    public JComponent create(Workspace workspace) {
        return new Maps(workspace).build();
    }

    /** Both pictures of a region, or else why there are none. */
    private record Result(
            @Nullable MapPicture heat, @Nullable MapPicture periods, String complaint) {}

    private static final class Maps {
        private static final Result NONE = new Result(null, null, "");
        private static final Set<Change> OUTDATING =
                Set.of(Change.DOCUMENT, Change.EDIT, Change.SELECTION, Change.GENERATION);

        /** Room around an unselected pattern for its other phases. */
        private static final BigInteger MARGIN = BigInteger.valueOf(4);

        private final Workspace workspace;
        private final MapView view = new MapView();
        private final JTextArea caption = Widgets.paragraph();
        private final JToggleButton heat = Widgets.toggle("Heat", "How often each cell changes", true, this::display);
        private final JComboBox<Integer> generations = new JComboBox<>(new Integer[] {120, 600, 3000, 12000});
        private Result result = NONE;
        private @Nullable Task task;
        private boolean outdated = true;

        Maps(Workspace workspace) {
            this.workspace = workspace;
        }

        JComponent build() {
            JToggleButton period = Widgets.toggle("Period", "Each cell's period", false, this::display);
            ButtonGroup modes = new ButtonGroup();
            modes.add(heat);
            modes.add(period);
            generations.setSelectedIndex(1);
            generations.setToolTipText("How many generations to watch");
            generations.setMaximumSize(generations.getPreferredSize());
            generations.setRequestFocusEnabled(false);
            generations.addActionListener(event -> compute());
            JPanel panel = Widgets.frame(Widgets.toolBar(heat, period, Box.createHorizontalGlue(), generations), view);
            panel.add(caption, BorderLayout.SOUTH);
            workspace.onChange(this::changed);
            changed(Set.of(Change.DOCUMENT));
            return panel;
        }

        /** During a run only a new selection is mapped: following every frame would take a core from the run. */
        private void changed(Set<Change> changes) {
            if (changes.stream().anyMatch(OUTDATING::contains)) {
                outdated = true;
            }
            if (changes.contains(Change.DOCUMENT)) {
                cancel();
                result = NONE;
                display();
            }
            boolean newSelection =
                    changes.contains(Change.SELECTION) && workspace.selection().isPresent();
            if (!workspace.isShowing() || (changes.contains(Change.RUNNING) && workspace.isRunning())) {
                cancel();
            } else if (outdated && (!workspace.isRunning() || newSelection)) {
                compute();
            }
        }

        private void cancel() {
            if (task != null && task.isRunning()) {
                task.cancel();
                outdated = true;
                display();
            }
        }

        private void compute() {
            cancel();
            outdated = false;
            Aeon aeon = SideEngines.context(workspace.aeon());
            Universe universe = workspace.universe();
            Optional<Selection> selection = workspace.selection();
            int count = (Integer) Objects.requireNonNull(generations.getSelectedItem());
            caption.setText("Watching the next " + count + " generations\u2026");
            task = workspace.startQuietly(progress -> map(aeon, universe, selection, count, progress), done -> {
                result = done;
                display();
            });
        }

        private static Result map(
                Aeon aeon, Universe universe, Optional<Selection> selection, int count, Progress progress) {
            Optional<Pattern> mask = selection
                    .or(() -> universe.pattern().bounds().map(box -> Selection.of(box.grow(MARGIN))))
                    .map(Selection::mask);
            try {
                return mask.map(cells -> CellMap.of(aeon, universe, cells, count, progress))
                        .map(map -> new Result(MapPicture.ofHeat(map), MapPicture.ofPeriods(map), ""))
                        .orElse(NONE);
            } catch (AeonException e) {
                return new Result(null, null, e.getMessage());
            }
        }

        private void display() {
            MapPicture picture = heat.isSelected() ? result.heat() : result.periods();
            view.setPicture(picture);
            caption.setText(picture == null ? result.complaint() : picture.caption());
        }
    }
}
