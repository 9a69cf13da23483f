package life.aeon.views.soups;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.rule.Rule;
import life.aeon.api.search.SearchResult;
import life.aeon.api.search.Seeds;
import life.aeon.api.search.SoupSymmetry;
import life.aeon.api.text.IntegerExpression;
import life.aeon.api.ui.Task;
import life.aeon.api.ui.Workspace;
import life.aeon.views.parts.ObjectTable;
import life.aeon.views.parts.Refresher;
import life.aeon.views.parts.Stepping;
import life.aeon.views.parts.Widgets;
import life.aeon.views.parts.Words;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Searches seeded soups in the rule of the tab in front. A click on a find opens a soup that leaves it. */
final class SoupView {
    private static final String HINT = "Runs random soups in the current rule and counts what they leave.";
    private static final int SEED_RADIX = 36;

    private final Workspace workspace;
    private final JPanel panel = new JPanel(new MigLayout("insets 0, gap 0, fill, flowy, hidemode 3", "[grow, fill]"));
    private final JTextField root = Widgets.field("Seed");
    private final JTextField soups = Widgets.field("Soups");
    private final JComboBox<String> symmetry = new JComboBox<>(
            Arrays.stream(SoupSymmetry.values()).map(SoupSymmetry::id).toArray(String[]::new));
    private final JButton start = Widgets.button("Search", this::startOrStop);
    private final JTextArea status = Widgets.quiet(Widgets.paragraph(HINT));
    private final ObjectTable table;
    private final Stepping samples = new Stepping("soups", this::openSample);
    private final JButton openObject =
            Widgets.iconButton("select-object", "Open the object by itself", this::openObject);
    private @Nullable Task task;
    private @Nullable Haul haul;
    private ObjectTable.@Nullable Row chosen;

    /** Counts the searches, so that the last words of one that was stopped are not taken for the next one's. */
    private int searches;

    SoupView(Workspace workspace) {
        this.workspace = workspace;
        table = new ObjectTable(workspace, "soups.table", row -> {
            chosen = row;
            openSample(0);
        });
        root.setName("soups.seed");
        root.setText("k_" + Integer.toString(ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE), SEED_RADIX) + "_");
        soups.setName("soups.count");
        soups.setText(workspace.setting("soups").orElse("100,000"));
        start.setName("soups.start");
        status.setName("soups.status");
        symmetry.setToolTipText("The symmetry of the soups, under Catagolue's names");
        samples.add(openObject);

        JPanel form = new JPanel(new MigLayout("insets 8 10 6 6, wrap 3, fillx", "[][grow, fill][fill]"));
        form.add(Widgets.label("Seed"), "wmin pref");
        form.add(root, "wmin 0, w 0");
        form.add(symmetry, "gapright 4");
        form.add(Widgets.label("Soups"), "wmin pref");
        form.add(soups, "wmin 0, w 0");
        form.add(start, "gapright 4");
        form.add(status, "span, split 2, growx, wmin 0, w 0");
        form.add(Widgets.iconButton("copy", "Copy as CSV", () -> Widgets.copy(table.toCsv())), "growx 0");
        panel.add(form, "wmin 0");
        panel.add(table.createView(), "grow, pushy, wmin 0, hmin 0");
        panel.add(samples.view(), "wmin 0");
    }

    JComponent view() {
        return panel;
    }

    private void startOrStop() {
        if (task != null && task.isRunning()) {
            task.cancel();
            start.setText("Search");
            return;
        }
        try {
            begin(seeds());
        } catch (AeonException refusal) {
            refuse(refusal.getMessage());
        }
    }

    private Seeds seeds() {
        BigInteger count = IntegerExpression.parse(soups.getText());
        if (count.signum() <= 0 || count.bitLength() >= Long.SIZE) {
            throw new AeonException("the number of soups must be from 1 to 2^63 - 1");
        }
        return new Seeds(root.getText(), 0, count.longValueExact());
    }

    private void refuse(String why) {
        status.setText(Words.capitalised(why) + ".");
    }

    private void begin(Seeds seeds) {
        workspace.putSetting("soups", soups.getText());
        Aeon aeon = workspace.aeon();
        Rule rule = workspace.universe().rule().plain();
        SoupSymmetry shape = SoupSymmetry.named(symmetry.getItemAt(symmetry.getSelectedIndex()));
        int search = ++searches;
        long started = System.nanoTime();
        Consumer<SearchResult> publish = result -> {
            Haul found = Haul.of(rule, result);
            double seconds = (System.nanoTime() - started) / 1e9;
            later(search, () -> show(found, seconds));
        };
        haul = null;
        table.clear();
        samples.hide();
        status.setText("Searching " + rule.name() + "…");
        start.setText("Stop");
        task = workspace.start(
                "Searching soups",
                (Progress progress) -> {
                    try {
                        return Refresher.attempt(
                                () -> {
                                    publish.accept(
                                            aeon.soupSearch().search(aeon, rule, shape, seeds, progress, publish));
                                    return search;
                                },
                                finished -> {},
                                this::refuse);
                    } finally {
                        // The status bar can cancel the search too, and then nothing is delivered.
                        later(search, () -> start.setText("Search"));
                    }
                },
                Runnable::run);
    }

    private void later(int search, Runnable update) {
        SwingUtilities.invokeLater(() -> {
            if (search == searches) {
                update.run();
            }
        });
    }

    private void show(Haul found, double seconds) {
        haul = found;
        long count = found.result().soups();
        status.setText(Words.count(count, "soup", "soups") + " of "
                + found.rule().name() + ", " + Words.decimal(Math.rint(count / seconds)) + "/s");
        table.setRows(found.rows());
    }

    private void openSample(int index) {
        if (haul == null || chosen == null) {
            return;
        }
        List<String> seeds = haul.samples(chosen.key());
        if (index < seeds.size()) {
            workspace.open(seeds.get(index), haul.soup(seeds.get(index), chosen.name()));
            openObject.setEnabled(Haul.cells(chosen.key()).isPresent());
            samples.show(
                    chosen.name() + ": soup " + (index + 1) + " of " + seeds.size(), index, index + 1 < seeds.size());
        }
    }

    private void openObject() {
        if (haul != null && chosen != null) {
            workspace.open(chosen.name(), new Universe(Haul.cells(chosen.key()).orElseThrow(), haul.rule()));
        }
    }
}
