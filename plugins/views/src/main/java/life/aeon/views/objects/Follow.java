package life.aeon.views.objects;

import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Effort;
import life.aeon.api.recognition.Finding;
import life.aeon.api.recognition.Identification;
import life.aeon.api.recognition.Motion;
import life.aeon.api.ui.Command;
import life.aeon.api.ui.Selection;
import life.aeon.api.ui.Viewport;
import life.aeon.api.ui.Workspace;
import life.aeon.views.parts.Pointing;

/**
 * Sets the camera moving with a spaceship, or stops it. The ship is the first of these that moves: the selection, the
 * object under the pointer, the whole pattern, the ship nearest to the middle of the view.
 */
@AutoService(Command.class)
public final class Follow implements Command {
    private static final Effort EFFORT = new Effort(BigInteger.valueOf(4096), Duration.ofSeconds(30));
    private static final int MOST_CANDIDATES = 2000;

    private record Ship(String name, Motion motion) {}

    @Override
    public String id() {
        return "follow-spaceship";
    }

    @Override
    public String displayName() {
        return "Follow Spaceship";
    }

    @Override
    public String menu() {
        return "View";
    }

    @Override
    public List<String> keys() {
        return List.of("O");
    }

    @Override
    public void run(Workspace workspace) {
        if (workspace.camera().isFollowing()) {
            workspace.camera().stopFollowing();
            workspace.dialogs().showMessage("The camera has stopped following.");
            return;
        }
        Aeon aeon = workspace.aeon();
        Hunt hunt = new Hunt(
                workspace.universe(),
                workspace.selection(),
                Pointing.now(workspace),
                workspace.camera().viewport());
        workspace.start("Finding a spaceship to follow", progress -> hunt.ship(aeon.analyst(), progress), found -> {
            if (found.isEmpty()) {
                workspace.dialogs().showMessage("There is no spaceship here. Point at one, or select it.");
                return;
            }
            Motion motion = found.get().motion();
            workspace.camera().follow(motion.dx(), motion.dy(), motion.period());
            workspace
                    .dialogs()
                    .showMessage("Following the " + found.get().name() + " " + motion.heading() + " at "
                            + motion.velocity() + ".");
        });
    }

    private record Hunt(Universe universe, Optional<Selection> selection, Optional<Pointing> pointing, Viewport view) {
        Optional<Ship> ship(Analyst analyst, Progress progress) {
            return selection
                    .map(region -> universe.withPattern(region.inside(universe.pattern())))
                    .flatMap(selected -> moving(analyst.identify(selected, EFFORT, progress)))
                    .or(() -> pointing.flatMap(at -> at.object(universe, analyst, progress))
                            .flatMap(Hunt::moving))
                    .or(() -> moving(analyst.identify(universe, EFFORT, progress)))
                    .or(() -> nearest(analyst, progress));
        }

        private Optional<Ship> nearest(Analyst analyst, Progress progress) {
            Pointing middle = new Pointing(view.cellAt(view.width() / 2.0, view.height() / 2.0), view);
            return analyst.objectsIn(universe, view.visible(), MOST_CANDIDATES, progress).stream()
                    .filter(finding -> moving(finding).isPresent())
                    .min(Comparator.comparing(middle::distance))
                    .flatMap(Hunt::moving);
        }

        private static Optional<Ship> moving(Identification found) {
            return found.motion()
                    .filter(Motion::moves)
                    .map(motion -> new Ship(found.name().orElse(found.kind().words()), motion));
        }

        private static Optional<Ship> moving(Finding finding) {
            boolean unnamed = finding.apgcode().equals(Optional.of(finding.name()));
            return finding.motion()
                    .filter(Motion::moves)
                    .map(motion -> new Ship(unnamed ? finding.kind().words() : finding.name(), motion));
        }
    }
}
