package life.aeon.views.find;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Matches;
import life.aeon.api.recognition.Query;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.Task;
import life.aeon.api.ui.Workspace;
import life.aeon.views.parts.Refresher;
import life.aeon.views.parts.Visitor;
import life.aeon.views.parts.Widgets;
import life.aeon.views.parts.Words;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Looks for a named, pasted or selected pattern in every orientation, and steps through its occurrences. */
final class FindView {
    private static final int PICTURE_SIZE = 64;
    private static final String HINT =
            "Type a name or an apgcode, or paste a pattern, and press Enter. It is found however it is turned or flipped.";

    private final Workspace workspace;
    private final JPanel panel = new JPanel(new MigLayout("insets 0, gap 0, fillx, flowy, hidemode 3", "[grow, fill]"));
    private final JTextField text = Widgets.field("Name, apgcode or RLE");
    private final JButton useSelection = Widgets.button("Find the Selection", this::findSelection);
    private final JCheckBox allPhases = new JCheckBox("In every phase", true);
    private final SpinnerNumberModel margin = new SpinnerNumberModel(1, 0, Query.MAX_MARGIN, 1);
    private final JLabel picture = new JLabel();
    private final JTextArea message = Widgets.quiet(Widgets.paragraph(HINT));
    private final Visitor visitor;
    private @Nullable Sought sought;
    private @Nullable Task task;

    private record Sought(String name, Pattern cells, Icon picture) {}

    private record Source(String name, Universe universe) {}

    FindView(Workspace workspace) {
        this.workspace = workspace;
        visitor = new Visitor(workspace, "find");
        text.setName("find.text");
        message.setName("find.message");
        // Line breaks end the comments and the header of a pasted file.
        text.getDocument().putProperty("filterNewlines", false);
        text.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Widgets.icon("search"));
        text.addActionListener(event -> findText());
        allPhases.setRequestFocusEnabled(false);
        allPhases.addActionListener(event -> search());
        margin.addChangeListener(event -> search());
        JSpinner spinner = new JSpinner(margin);
        spinner.setToolTipText("How many cells around a match must be dead");

        JPanel form = new JPanel(new MigLayout("insets 8 10 10 10, wrap, fillx, hidemode 3", "[0:0, grow, fill]"));
        form.add(text, "wmin 0, w 0");
        form.add(useSelection, "wmin 0");
        form.add(allPhases, "split 3, wmin 0");
        form.add(Widgets.label("Margin"), "growx 0, wmin pref");
        form.add(spinner, "w 56!");
        JPanel about = new JPanel(new MigLayout("insets 6 0 0 0, fillx, hidemode 3, nogrid"));
        about.add(picture, "top, wmin pref, gapright 8");
        about.add(message, "top, growx, wmin 0, w 0");
        form.add(about, "wmin 0, w 0");
        picture.setVisible(false);
        panel.add(form, "wmin 0");
        panel.add(visitor.view(), "wmin 0");
        useSelection.setEnabled(workspace.selection().isPresent());
        workspace.onChange(this::changed);
    }

    JComponent view() {
        return panel;
    }

    private void changed(Set<Change> changes) {
        useSelection.setEnabled(workspace.selection().isPresent());
        if (!changes.contains(Change.REVEALED)) {
            return;
        }
        if (workspace.selection().isPresent() && !visitor.madeTheSelection()) {
            findSelection();
        } else {
            text.requestFocusInWindow();
            text.selectAll();
        }
    }

    private void findText() {
        String wanted = text.getText().strip();
        Aeon aeon = workspace.aeon();
        Universe universe = workspace.universe();
        if (!wanted.isEmpty()) {
            read(progress -> aeon.library()
                    .byName(wanted)
                    .map(entry -> new Source(entry.name(), entry.open(aeon, progress)))
                    .orElseGet(() -> new Source("Match", parse(wanted, aeon, universe, progress))));
        }
    }

    private static Universe parse(String wanted, Aeon aeon, Universe universe, Progress progress) {
        // A mistyped name such as "bob" would otherwise be read as cells.
        if (wanted.matches("[\\p{L}\\d '-]+")) {
            throw new AeonException("nothing in the library has that name");
        }
        return aeon.files().withDefaultRule(universe.rule()).parse(wanted, progress);
    }

    private void findSelection() {
        Universe universe = workspace.universe();
        workspace.selection().ifPresent(region -> {
            text.setText("");
            read(progress -> new Source("Match", universe.withPattern(region.inside(universe.pattern()))));
        });
    }

    private void read(Function<Progress, Source> reader) {
        if (task != null) {
            task.cancel();
        }
        int side = UIScale.scale(PICTURE_SIZE);
        task = workspace.start(
                "Reading what to find",
                progress -> Refresher.attempt(() -> sought(reader.apply(progress), side), this::seek, this::refuse),
                Runnable::run);
    }

    private Sought sought(Source source, int side) {
        Universe universe = source.universe();
        Pattern cells = universe.rule().toPlain(universe.pattern());
        if (cells.isEmpty()) {
            throw new AeonException("there are no live cells in that to look for");
        }
        return new Sought(source.name(), cells, workspace.thumbnail(universe, side, side));
    }

    private void seek(Sought newSought) {
        sought = newSought;
        picture.setIcon(newSought.picture());
        picture.setVisible(true);
        message.setText("Looking for these " + Words.count(newSought.cells().population(), "cell", "cells")
                + ", however turned or flipped.");
        search();
    }

    private void refuse(String why) {
        sought = null;
        picture.setVisible(false);
        message.setText(Words.capitalised(why) + ".");
        visitor.end();
    }

    private void search() {
        if (sought == null) {
            return;
        }
        Aeon aeon = workspace.aeon();
        Query query = new Query(
                sought.cells(), allPhases.isSelected(), margin.getNumber().intValue());
        visitor.begin(sought.name(), (universe, progress) -> {
            Matches matches = aeon.analyst().find(universe, query, progress);
            return new Visitor.Places(Optional.of(matches.count()), matches::list);
        });
    }
}
