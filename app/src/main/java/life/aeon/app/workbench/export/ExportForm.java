package life.aeon.app.workbench.export;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.image.BufferedImage;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BiFunction;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.text.IntegerExpression;
import life.aeon.api.ui.Selection;
import life.aeon.api.ui.Viewport;
import life.aeon.api.ui.Workspace;
import life.aeon.app.export.Exporter;
import life.aeon.app.export.Framing;
import life.aeon.app.export.Take;
import net.miginfocom.swing.MigLayout;

/** The choices for an export. */
final class ExportForm {
    private static final String WHOLE = "The whole pattern";
    private static final String VISIBLE = "What is in view";
    private static final String SELECTED = "The selection";

    private final Aeon aeon;
    private final Viewport visible;
    private final Optional<Selection> selection;
    private final boolean animated;
    private final JPanel panel = new JPanel(new MigLayout("insets 0, wrap 2, hidemode 3, gapx 12", "[][200:, fill]"));
    private final JComboBox<String> area = new JComboBox<>(new String[] {WHOLE, VISIBLE});
    private final JSpinner size;
    private final JTextField length = field("One period, or 120");
    private final JTextField step = field("Automatic");
    private final JSpinner delay = new JSpinner(new SpinnerNumberModel(100, 20, 10_000, 10));
    private final JLabel fault = new JLabel();

    ExportForm(Workspace workspace, boolean animated) {
        this.animated = animated;
        aeon = workspace.aeon();
        visible = workspace.camera().viewport();
        selection = workspace.selection();
        size = new JSpinner(
                new SpinnerNumberModel(animated ? 640 : 1600, 16, (int) Math.sqrt((double) Framing.MAX_PIXELS), 100));
        if (selection.isPresent()) {
            area.addItem(SELECTED);
            area.setSelectedItem(SELECTED);
        }
        area.addActionListener(event -> size.setEnabled(!VISIBLE.equals(area.getSelectedItem())));
        addRow("Show", area);
        addRow("Longest side, in pixels", size);
        if (animated) {
            addRow("Generations", length);
            addRow("Generations between frames", step);
            addRow("Milliseconds for each frame", delay);
        }
        fault.putClientProperty("html.disable", true);
        fault.putClientProperty(FlatClientProperties.STYLE, "foreground: $Actions.Red");
        fault.setVisible(false);
        panel.add(fault, "span");
    }

    private static JTextField field(String placeholder) {
        JTextField field = new JTextField();
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, placeholder);
        return field;
    }

    private void addRow(String text, JComponent control) {
        JLabel label = new JLabel(text);
        label.setLabelFor(control);
        panel.add(label);
        panel.add(control);
    }

    JComponent view() {
        return panel;
    }

    void showFault(String text) {
        fault.setText(text);
        fault.setVisible(true);
    }

    /**
     * The export as the form now stands, to be run in the background on a file.
     *
     * @throws life.aeon.api.AeonException if an entry is no number
     */
    BiFunction<Path, Progress, Viewport> job(Universe universe, BiFunction<Universe, Viewport, BufferedImage> painter) {
        Exporter exporter = new Exporter(aeon, framing(), painter);
        if (!animated) {
            return (file, progress) -> exporter.png(universe, file);
        }
        Optional<BigInteger> generations = number(length);
        Optional<BigInteger> stride = number(step);
        Duration frameTime = Duration.ofMillis((Integer) delay.getValue());
        return (file, progress) -> exporter.gif(
                universe,
                Take.plan(aeon, universe, generations, stride, progress.part(0, 0)),
                frameTime,
                file,
                progress);
    }

    private Framing framing() {
        if (VISIBLE.equals(area.getSelectedItem())) {
            return (subject, rule) -> visible;
        }
        int side = (Integer) size.getValue();
        Framing fitted = Framing.within(side, side);
        return SELECTED.equals(area.getSelectedItem())
                ? fitted.of(selection.orElseThrow().bounds())
                : fitted;
    }

    private static Optional<BigInteger> number(JTextField field) {
        return field.getText().isBlank() ? Optional.empty() : Optional.of(IntegerExpression.parse(field.getText()));
    }
}
