package life.aeon.views.objects;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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

    /** Read and written by edits, which run one after another. */
    private volatile @Nullable Trail trail;

    /**
     * Where a series of presses has taken the objects. A held key queues edits faster than the selection follows them,
     * so a press may name them by any place that they have had in the series.
     *
     * @param places each a selection or, before there was one, the place pointed at
     * @param resultHash of the pattern that the last edit made; any other change ends the series
     */
    private record Trail(List<Object> places, Selection reached, long resultHash) {
        private static final int MOST_PLACES = 256;

        static Trail after(List<Object> earlier, Rephasing step) {
            Selection reached = Outlines.around(step.moved(), step.result());
            List<Object> places = Stream.concat(Stream.of(reached), earlier.stream())
                    .limit(MOST_PLACES)
                    .toList();
            return new Trail(places, reached, step.result().pattern().root().contentHash());
        }

        boolean leadsFrom(Object place, Universe universe) {
            return resultHash == universe.pattern().root().contentHash() && places.contains(place);
        }
    }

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
        Aeon aeon = workspace.aeon();
        String document = workspace.documentName();
        Optional<Selection> selection = workspace.selection();
        Optional<Pointing> pointing = Pointing.now(workspace);
        Object place = selection.isPresent() ? selection.get() : pointing;
        workspace.edit("Rephase", (universe, progress) -> {
            Optional<Trail> series = Optional.ofNullable(trail).filter(last -> last.leadsFrom(place, universe));
            Pattern region = series.map(Trail::reached)
                    .or(() -> selection)
                    .map(Selection::mask)
                    .orElseGet(() -> pointedAt(pointing, universe, aeon, progress));
            Rephasing step = Rephasing.of(aeon, universe, region, forwards, progress);
            Trail next = Trail.after(series.map(Trail::places).orElse(List.of(place)), step);
            trail = next;
            SwingUtilities.invokeLater(() -> {
                if (workspace.documentName().equals(document)) {
                    workspace.select(next.reached());
                }
            });
            return step.result();
        });
    }

    private static Pattern pointedAt(Optional<Pointing> pointing, Universe universe, Aeon aeon, Progress progress) {
        return pointing.flatMap(at -> at.object(universe, aeon.analyst(), progress))
                .orElseThrow(() -> new AeonException("select the objects to rephase, or point at one"))
                .cells();
    }
}
