package life.aeon.views.parts;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JComponent;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Finding;
import life.aeon.api.text.Magnitudes;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.Task;
import life.aeon.api.ui.Workspace;
import org.jspecify.annotations.Nullable;

/** Takes the camera and the selection from one finding to the next. For the event thread. */
public final class Visitor {
    private static final int MOST_SELECTED = 10_000;
    private static final BigInteger LEAST_MARGIN = BigInteger.valueOf(24);

    private final Workspace workspace;
    private final Stepping stepping;
    private @Nullable Route route;
    private @Nullable Survey latest;
    private @Nullable Task task;

    /**
     * The findings in one universe.
     *
     * @param count absent where it is not known without listing them all
     */
    public record Places(Optional<BigInteger> count, Function<Progress, Stream<Finding>> list) {}

    private record Route(String name, BiFunction<Universe, Progress, Places> search) {}

    private record Survey(Universe universe, Places places) {}

    private record Stop(Survey survey, List<Finding> findings) {}

    public Visitor(Workspace workspace, String name) {
        this.workspace = workspace;
        stepping = new Stepping(name, this::visit);
        stepping.add(Widgets.iconButton("select-all", "Select them all", this::selectAll));
        workspace.onChange(changes -> {
            if (changes.contains(Change.DOCUMENT)) {
                end();
            }
        });
    }

    public JComponent view() {
        return stepping.view();
    }

    /** Goes to the first finding. The search is made in the background, and again whenever the pattern has changed. */
    public void begin(String name, BiFunction<Universe, Progress, Places> search) {
        route = new Route(name, search);
        latest = null;
        visit(0);
    }

    public void end() {
        cancel();
        route = null;
        latest = null;
        stepping.hide();
    }

    private void cancel() {
        if (task != null) {
            task.cancel();
        }
    }

    private void visit(int index) {
        fetch(index, 2, (name, stop) -> {
            if (stop.findings().isEmpty() && index > 0) {
                visit(0);
            } else if (stop.findings().isEmpty()) {
                stepping.show(name + ": none", 0, false);
            } else {
                Finding finding = stop.findings().get(0);
                Box box = finding.bounds();
                workspace.select(Outlines.around(finding.cells(), stop.survey().universe()));
                workspace
                        .camera()
                        .fit(box.grow(
                                box.width().max(box.height()).shiftRight(1).max(LEAST_MARGIN)));
                String total = stop.survey()
                        .places()
                        .count()
                        .map(count -> " of " + Magnitudes.brief(count))
                        .orElse("");
                stepping.show(
                        name + ": " + (index + 1) + total,
                        index,
                        stop.findings().size() > 1);
            }
        });
    }

    private void selectAll() {
        fetch(0, MOST_SELECTED + 1, (name, stop) -> {
            if (stop.findings().size() > MOST_SELECTED) {
                workspace.dialogs().showMessage("There are more than " + Words.count(MOST_SELECTED, "", "to select."));
            } else if (!stop.findings().isEmpty()) {
                task = workspace.start(
                        "Selecting",
                        progress -> {
                            Pattern all = Outlines.cellsOf(stop.findings());
                            return Outlines.around(all, stop.survey().universe());
                        },
                        selection -> {
                            workspace.select(selection);
                            workspace.camera().fit(selection.bounds().grow(LEAST_MARGIN));
                        });
            }
        });
    }

    private interface Arrival {
        void at(String name, Stop stop);
    }

    private void fetch(int first, int count, Arrival arrival) {
        Route current = route;
        if (current == null) {
            return;
        }
        cancel();
        workspace.setRunning(false);
        Universe universe = workspace.universe();
        Survey known = latest != null && isShown(latest.universe()) ? latest : null;
        task = workspace.start(
                "Finding " + current.name(),
                progress -> {
                    Survey survey = known != null
                            ? known
                            : new Survey(universe, current.search().apply(universe, progress));
                    return new Stop(
                            survey,
                            survey.places()
                                    .list()
                                    .apply(progress)
                                    .skip(first)
                                    .limit(count)
                                    .toList());
                },
                stop -> {
                    latest = stop.survey();
                    // A run's last step may arrive after the run was told to stop.
                    if (isShown(universe)) {
                        arrival.at(current.name(), stop);
                    } else {
                        fetch(first, count, arrival);
                    }
                });
    }

    @SuppressWarnings("ReferenceEquality") // Comparing cells could hold up the event thread.
    private boolean isShown(Universe universe) {
        return universe.pattern() == workspace.universe().pattern();
    }
}
