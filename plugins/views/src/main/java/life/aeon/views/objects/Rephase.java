package life.aeon.views.objects;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import javax.swing.SwingUtilities;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.ui.Command;
import life.aeon.api.ui.Selection;
import life.aeon.api.ui.Workspace;
import life.aeon.views.parts.Outlines;
import life.aeon.views.parts.Pointing;
import org.jspecify.annotations.Nullable;

/** Rephases the selected objects, or else the one under the pointer, and keeps them selected. */
public abstract sealed class Rephase implements Command {
    private final boolean forwards;

    /** The selection as this command last saw or set it. */
    private Optional<Selection> seen = Optional.empty();

    /** Where the objects are once the edits so far are done. A held key queues edits faster than the selection moves. */
    private AtomicReference<@Nullable Selection> trail = new AtomicReference<>();

    private int queued;

    private Rephase(boolean forwards) {
        this.forwards = forwards;
    }

    /** One generation on. */
    @AutoService(Command.class)
    public static final class Forwards extends Rephase {
        public Forwards() {
            super(true);
        }
    }

    /** One generation back. */
    @AutoService(Command.class)
    public static final class Backwards extends Rephase {
        public Backwards() {
            super(false);
        }
    }

    @Override
    public String id() {
        return forwards ? "rephase-forwards" : "rephase-backwards";
    }

    @Override
    public String displayName() {
        return forwards ? "Rephase Forwards" : "Rephase Backwards";
    }

    @Override
    public String menu() {
        return "Edit";
    }

    @Override
    public List<String> keys() {
        return List.of(forwards ? "typed ." : "typed ,");
    }

    @Override
    public void run(Workspace workspace) {
        if (queued == 0 || !workspace.selection().equals(seen)) {
            seen = workspace.selection();
            trail = new AtomicReference<>(seen.orElse(null));
        }
        queued++;
        AtomicReference<@Nullable Selection> target = trail;
        Aeon aeon = workspace.aeon();
        Optional<Pointing> pointing = Pointing.now(workspace);
        workspace.edit("Rephase", universe -> {
            try {
                Selection selection = target.get();
                Pattern region = selection == null ? pointedAt(pointing, universe, aeon) : selection.mask();
                Rephasing rephasing = Rephasing.of(aeon, universe, region, forwards);
                target.set(Outlines.around(rephasing.moved(), rephasing.result()));
                return rephasing.result();
            } finally {
                Selection reached = target.get();
                SwingUtilities.invokeLater(() -> finish(workspace, reached));
            }
        });
    }

    private void finish(Workspace workspace, @Nullable Selection reached) {
        queued--;
        if (reached != null && workspace.selection().equals(seen)) {
            workspace.select(reached);
            seen = Optional.of(reached);
        }
    }

    private static Pattern pointedAt(Optional<Pointing> pointing, Universe universe, Aeon aeon) {
        return pointing.flatMap(at -> at.object(universe, aeon.analyst(), Progress.NONE))
                .orElseThrow(() -> new AeonException("select the objects to rephase, or point at one"))
                .cells();
    }
}
