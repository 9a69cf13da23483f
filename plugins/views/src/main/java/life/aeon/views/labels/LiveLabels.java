package life.aeon.views.labels;

import com.google.auto.service.AutoService;
import java.awt.Graphics2D;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.Overlay;
import life.aeon.api.ui.OverlayProvider;
import life.aeon.api.ui.Viewport;
import life.aeon.api.ui.Workspace;
import life.aeon.views.parts.Refresher;
import life.aeon.views.parts.Words;

/** Labels every object in view, and keeps up while the pattern runs. */
@AutoService(OverlayProvider.class)
public final class LiveLabels implements OverlayProvider {
    @Override
    public String id() {
        return "labels";
    }

    @Override
    public String displayName() {
        return "Object Labels";
    }

    @Override
    public List<String> keys() {
        return List.of("N");
    }

    @Override
    public Overlay create(Workspace workspace) {
        return new Labels(workspace);
    }

    private static final class Labels implements Overlay {
        private static final Refresher.Pace PACE = new Refresher.Pace(4, Duration.ofMillis(50));

        private final Workspace workspace;
        private final Refresher<Labelling> refresher;
        private Labelling labelling = Labelling.NONE;

        Labels(Workspace workspace) {
            this.workspace = workspace;
            refresher = new Refresher<>(
                    workspace,
                    PACE,
                    this::job,
                    this::show,
                    why -> show(new Labelling(List.of(), Words.capitalised(why))));
            workspace.onChange(this::changed);
            refresher.request();
        }

        private void changed(Set<Change> changes) {
            if (!workspace.isShowing() || changes.contains(Change.DOCUMENT)) {
                refresher.reset();
                show(Labelling.NONE);
            }
            if (!workspace.isShowing()
                    || Set.of(Change.POINTER, Change.SELECTION).containsAll(changes)) {
                return;
            }
            if (changes.contains(Change.EDIT)) {
                refresher.hurry();
            } else {
                refresher.request();
            }
        }

        private BiFunction<Analyst, Progress, Labelling> job() {
            Universe universe = workspace.universe();
            Box view = workspace.camera().viewport().visible();
            return (analyst, progress) -> Labelling.of(universe, view, analyst, progress);
        }

        private void show(Labelling newLabelling) {
            labelling = newLabelling;
            workspace.repaint();
        }

        @Override
        public void paint(Graphics2D graphics, Viewport view) {
            LabelPainter painter =
                    new LabelPainter(graphics, view, workspace.universe().generation());
            painter.paint(labelling.labels());
            if (!labelling.notice().isEmpty()) {
                painter.paintNotice(labelling.notice());
            }
        }
    }
}
