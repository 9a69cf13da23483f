package life.aeon.views.labels;

import com.google.auto.service.AutoService;
import com.google.common.base.Ascii;
import java.awt.Graphics2D;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Finding;
import life.aeon.api.recognition.Motion;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.Overlay;
import life.aeon.api.ui.OverlayProvider;
import life.aeon.api.ui.Viewport;
import life.aeon.api.ui.Workspace;
import life.aeon.views.parts.Pointing;
import life.aeon.views.parts.Refresher;
import life.aeon.views.parts.Words;

/** Names the object under the pointer. */
@AutoService(OverlayProvider.class)
public final class HoverNames implements OverlayProvider {
    @Override
    public String id() {
        return "hover-names";
    }

    @Override
    public String displayName() {
        return "Name Under the Pointer";
    }

    @Override
    public boolean shownAtFirst() {
        return true;
    }

    @Override
    public Overlay create(Workspace workspace) {
        return new Hover(workspace);
    }

    private record Named(Label label, String text) {
        private static final int LONGEST_CODE = 40;

        static Named of(Finding finding, BigInteger generation) {
            Label label = Label.of(finding, generation);
            String code = finding.apgcode()
                    .map(text -> Ascii.truncate(text, LONGEST_CODE, "…"))
                    .orElse("");
            String name = finding.apgcode().equals(Optional.of(finding.name())) ? "" : label.text();
            String behaviour = Words.join(
                    ", ",
                    Words.behaviour(finding.kind(), finding.motion()),
                    finding.motion().map(Motion::heading).orElse(""));
            return new Named(label, Words.join(Words.SEPARATOR, name, behaviour, code));
        }
    }

    private static final class Hover implements Overlay {
        private static final Refresher.Pace PACE = new Refresher.Pace(20, Duration.ofMillis(120));

        private final Workspace workspace;
        private final Refresher<Optional<Named>> refresher;
        private Optional<Named> named = Optional.empty();

        Hover(Workspace workspace) {
            this.workspace = workspace;
            refresher = new Refresher<>(workspace, PACE, this::job, this::show, why -> show(Optional.empty()));
            workspace.onChange(this::changed);
        }

        private void changed(Set<Change> changes) {
            if (!workspace.isShowing() || changes.contains(Change.DOCUMENT)) {
                refresher.reset();
                show(Optional.empty());
            } else if (workspace.camera().pointer().isEmpty()) {
                show(Optional.empty());
            } else if (changes.contains(Change.POINTER) && !workspace.camera().isFollowing()) {
                refresher.hurry();
            } else {
                refresher.request();
            }
        }

        private BiFunction<Analyst, Progress, Optional<Named>> job() {
            Universe universe = workspace.universe();
            Optional<Pointing> pointing = Pointing.now(workspace);
            return (analyst, progress) -> pointing.flatMap(at -> at.object(universe, analyst, progress))
                    .map(finding -> Named.of(finding, universe.generation()));
        }

        private void show(Optional<Named> found) {
            if (!found.equals(named)) {
                named = found;
                workspace.repaint();
            }
        }

        @Override
        public void paint(Graphics2D graphics, Viewport view) {
            if (current().isPresent()) {
                new LabelPainter(graphics, view, workspace.universe().generation())
                        .highlight(named.get().label());
            }
        }

        @Override
        public Optional<String> hoverText(Cell cell) {
            return current().map(Named::text);
        }

        /** The latest answer, unless the pointer has left its object since. */
        private Optional<Named> current() {
            BigInteger now = workspace.universe().generation();
            return Pointing.now(workspace)
                    .flatMap(at -> named.filter(found ->
                            at.reach().intersection(found.label().boxAt(now)).isPresent()));
        }
    }
}
