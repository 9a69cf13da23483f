package life.aeon.views.census;

import java.time.Duration;
import java.util.Collections;
import java.util.Set;
import java.util.function.BiFunction;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.rule.Rule;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.Workspace;
import life.aeon.views.parts.ObjectTable;
import life.aeon.views.parts.Refresher;
import life.aeon.views.parts.Visitor;
import life.aeon.views.parts.Widgets;
import life.aeon.views.parts.Words;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The live count of the pattern's objects. A click on a row goes to its instances. */
final class CensusView {
    private static final Refresher.Pace PACE = new Refresher.Pace(24, Duration.ofMillis(400));

    private final Workspace workspace;
    private final JPanel panel = new JPanel(new MigLayout("insets 0, gap 0, fill, flowy, hidemode 3", "[grow, fill]"));
    private final JTextArea summary = Widgets.quiet(Widgets.paragraph("Counting…"));
    private final ObjectTable table;
    private final Visitor visitor;
    private final Refresher<Tally> refresher;
    private @Nullable Rule rule;

    CensusView(Workspace workspace) {
        this.workspace = workspace;
        table = new ObjectTable(workspace, "census.table", this::visit);
        visitor = new Visitor(workspace, "census");
        refresher = new Refresher<>(workspace, PACE, this::job, this::show, why -> clear(Words.capitalised(why)));
        summary.setName("census.summary");
        JPanel bar = new JPanel(new MigLayout("insets 4 10 4 4, fillx", "[grow][]"));
        bar.add(summary, "growx, wmin 0, w 0");
        bar.add(Widgets.iconButton("copy", "Copy as CSV", () -> Widgets.copy(table.toCsv())));
        panel.add(bar, "wmin 0");
        panel.add(table.createView(), "grow, pushy, wmin 0, hmin 0");
        panel.add(visitor.view(), "wmin 0");
        workspace.onChange(this::changed);
        refresher.request();
    }

    JComponent view() {
        return panel;
    }

    private void changed(Set<Change> changes) {
        if (!workspace.isShowing() || changes.contains(Change.DOCUMENT)) {
            refresher.reset();
            clear("Counting…");
        }
        if (!workspace.isShowing()) {
            return;
        }
        if (!Collections.disjoint(changes, Set.of(Change.EDIT, Change.VISIBILITY, Change.CONTEXT))) {
            refresher.restart();
        } else if (changes.contains(Change.GENERATION) || changes.contains(Change.RUNNING)) {
            if (workspace.isRunning()) {
                refresher.request();
            } else {
                refresher.restart();
            }
        }
    }

    private BiFunction<Analyst, Progress, Tally> job() {
        Universe universe = workspace.universe();
        return (analyst, progress) -> Tally.of(universe, analyst.census(universe, progress));
    }

    private void show(Tally tally) {
        if (!tally.rule().equals(rule)) {
            rule = tally.rule();
            table.clear();
        }
        summary.setText(tally.summary());
        table.setRows(tally.rows());
    }

    private void clear(String text) {
        summary.setText(text);
        table.clear();
    }

    private void visit(ObjectTable.Row row) {
        Aeon aeon = workspace.aeon();
        visitor.begin(
                row.name(), (universe, progress) -> Tally.places(aeon.analyst().census(universe, progress), row.key()));
    }
}
