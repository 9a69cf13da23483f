package life.aeon.views.parts;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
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
import life.aeon.api.ui.Selection;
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
    private @Nullable Selection made;

    /**
     * The findings in one universe.
     *
     * @param count absent where it is not known without listing them all
     */
    public record Places(Optional<BigInteger> count, Function<Progress, Stream<Finding>> list) {}

    private record Route(String name, BiFunction<Universe, Progress, Places> search) {}

    private record Survey(Universe universe, Places places) {}

    /**
     * Some findings in a row.
     *
     * @param selection absent if there were none
     * @param more whether others follow them
     */
    private record Stop(Survey survey, Optional<Selection> selection, boolean more) {}

    public Visitor(Workspace workspace, String name) {
        this.workspace = workspace;
        stepping = new Stepping(name, this::visit);
        stepping.add(Widgets.iconButton("select-all", "Select them all", this::selectAll));
        workspace.onChange(changes -> {
            if (changes.contains(Change.DOCUMENT)) {
                end();
            } else if (!workspace.isShowing()) {
                // A hidden panel would not hear that the tab has closed, and would keep its pattern.
                cancel();
                latest = null;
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

    /** Whether what is selected is a finding that this visitor went to, and not the user's own choice. */
    public boolean madeTheSelection() {
        return made != null && workspace.selection().equals(Optional.of(made));
    }

    public void end() {
        cancel();
        route = null;
        latest = null;
        made = null;
        stepping.hide();
    }

    private void cancel() {
        if (task != null) {
            task.cancel();
        }
    }

    private void visit(int index) {
        fetch(index, 1, (name, stop) -> {
            if (stop.selection().isPresent()) {
                goTo(stop.selection().get());
                String total = stop.survey()
                        .places()
                        .count()
                        .map(count -> " of " + Magnitudes.brief(count))
                        .orElse("");
                stepping.show(name + ": " + (index + 1) + total, index, stop.more());
            } else if (index > 0) {
                visit(0);
            } else {
                stepping.show(name + ": none", 0, false);
            }
        });
    }

    private void selectAll() {
        fetch(0, MOST_SELECTED, (name, stop) -> {
            if (stop.more()) {
                workspace.dialogs().showMessage("There are too many to select at once.");
            } else {
                stop.selection().ifPresent(this::goTo);
            }
        });
    }

    private void goTo(Selection selection) {
        Box box = selection.bounds();
        made = selection;
        workspace.select(selection);
        workspace
                .camera()
                .fit(box.grow(box.width().max(box.height()).shiftRight(3).max(LEAST_MARGIN)));
    }

    private void fetch(int first, int count, BiConsumer<String, Stop> arrival) {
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
                progress -> stop(
                        known != null
                                ? known
                                : new Survey(universe, current.search().apply(universe, progress)),
                        first,
                        count,
                        progress),
                stop -> {
                    latest = stop.survey();
                    // A run's last step may arrive after the run was told to stop.
                    if (isShown(universe)) {
                        arrival.accept(current.name(), stop);
                    } else {
                        fetch(first, count, arrival);
                    }
                });
    }

    private static Stop stop(Survey survey, int first, int count, Progress progress) {
        List<Finding> findings = survey.places()
                .list()
                .apply(progress)
                .skip(first)
                .limit(count + 1L)
                .toList();
        Pattern cells = Outlines.cellsOf(findings.subList(0, Math.min(count, findings.size())));
        return new Stop(
                survey,
                cells.isEmpty() ? Optional.empty() : Optional.of(Outlines.around(cells, survey.universe())),
                findings.size() > count);
    }

    @SuppressWarnings("ReferenceEquality") // Comparing cells could hold up the event thread.
    private boolean isShown(Universe universe) {
        return universe.pattern() == workspace.universe().pattern();
    }
}
