package life.aeon.views.inspector;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.Timer;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.recognition.Effort;
import life.aeon.api.text.IntegerExpression;
import life.aeon.api.text.Magnitudes;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.Selection;
import life.aeon.api.ui.Task;
import life.aeon.api.ui.Workspace;
import life.aeon.views.parts.Refresher;
import life.aeon.views.parts.Widgets;
import life.aeon.views.parts.Words;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/**
 * Reports on the selection, or else on the whole pattern. By itself it takes a brief look after each edit or selection;
 * asked, it takes as long as it needs. Time passing changes nothing, since a ship would fly out of its selection.
 */
final class Inspector {
    private static final Effort GLANCE = new Effort(BigInteger.valueOf(1 << 16), Duration.ofSeconds(2));
    private static final int PAUSE_MILLIS = 200;

    private final Workspace workspace;
    private final JPanel panel =
            new JPanel(new MigLayout("insets 0, gap 0, fill, flowy", "[grow, fill]", "[][grow, fill][]"));
    private final JLabel subject = Widgets.quiet(Widgets.label(""));
    private final ReportView report;
    private final JTextField period = Widgets.field("Check a claimed period");
    private final Timer pause = new Timer(PAUSE_MILLIS, event -> identify(false));
    private @Nullable Task task;

    Inspector(Workspace workspace) {
        this.workspace = workspace;
        report = new ReportView(workspace);
        JPanel bar = new JPanel(new MigLayout("insets 4 10 4 4, fillx", "[grow][]"));
        bar.add(subject, "growx, wmin 0");
        bar.add(Widgets.iconButton("refresh", "Identify now (F6)", () -> identify(true)));
        panel.add(bar, "wmin 0");
        panel.add(report.view(), "wmin 0, hmin 0");
        period.setName("inspector.period");
        period.addActionListener(event -> checkPeriod());
        panel.add(period, "wmin 0, w 0, gap 10 10 6 8");
        pause.setRepeats(false);
        pause.start();
        workspace.onChange(this::changed);
    }

    JComponent view() {
        return panel;
    }

    private void changed(Set<Change> changes) {
        if (!workspace.isShowing()) {
            cancel();
            report.showText("");
        } else if (changes.contains(Change.REVEALED)) {
            identify(true);
        } else if (!Collections.disjoint(
                changes, Set.of(Change.EDIT, Change.SELECTION, Change.VISIBILITY, Change.CONTEXT))) {
            cancel();
            pause.restart();
        }
    }

    private void cancel() {
        pause.stop();
        if (task != null) {
            task.cancel();
        }
    }

    private void identify(boolean asked) {
        Aeon aeon = workspace.aeon();
        inspect((cells, progress) -> Inspection.of(aeon, cells, asked ? Effort.DEFAULT : GLANCE, progress), asked);
    }

    private void checkPeriod() {
        Aeon aeon = workspace.aeon();
        String claim = period.getText();
        inspect((cells, progress) -> Inspection.ofPeriod(aeon, cells, IntegerExpression.parse(claim), progress), true);
    }

    private void inspect(BiFunction<Universe, Progress, Inspection> method, boolean asked) {
        cancel();
        if (!workspace.isShowing()) {
            return;
        }
        Universe universe = workspace.universe();
        Optional<Selection> selection = workspace.selection();
        String what = (selection.isPresent() ? "Selection" : "Whole pattern") + " at generation "
                + Magnitudes.brief(universe.generation());
        subject.setText(what + "…");
        report.fade();
        Function<Progress, Runnable> work = progress -> Refresher.attempt(
                () -> method.apply(
                        selection
                                .map(region -> universe.withPattern(region.inside(universe.pattern())))
                                .orElse(universe),
                        progress),
                inspection -> report.show(inspection, asked),
                why -> report.showText(Words.capitalised(why)));
        task = asked
                ? workspace.start("Identifying", work, delivery -> deliver(what, delivery))
                : workspace.startQuietly(work, delivery -> deliver(what, delivery));
    }

    private void deliver(String what, Runnable delivery) {
        subject.setText(what);
        delivery.run();
    }
}
