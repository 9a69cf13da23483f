package life.aeon.app.workbench.bars;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import life.aeon.app.workbench.action.Act;
import life.aeon.app.workbench.action.Acts;
import life.aeon.app.workbench.canvas.Tool;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.shell.Texts;

/** Buttons for the commonest actions. None takes the focus, so the keys stay with the canvas. */
@SuppressWarnings("serial")
public final class ToolBar extends JToolBar {
    private static final int PACE_WIDTH = 92;
    private static final int NARROW = 1270;

    private final Desk desk;
    private final Acts acts;
    private final List<Runnable> refreshers = new ArrayList<>();
    private final StateChooser states;

    public ToolBar(Desk desk, Acts acts) {
        this.desk = desk;
        this.acts = acts;
        states = new StateChooser(desk);
        setFloatable(false);
        desk.onFrame(changes -> refreshers.forEach(Runnable::run));
    }

    /** Lays the bar out with the tools and the switches that extensions bring. */
    public void rebuild(List<Act> extraTools, List<Act> switches) {
        removeAll();
        refreshers.clear();
        addNamed("New", "Open…", "Save");
        addSeparator();
        addNamed("Undo", "Redo");
        addSeparator();
        addNamed("Reset", "Step Back", "Start or Stop", "Next Generation", "Next Step");
        addCaptioned("Go To Generation…", "Go to…");
        addSeparator();
        addNamed("Slower");
        addPace();
        addNamed("Faster", "Keep Doubling the Step");
        addSeparator();
        Tool.BUILT_IN.forEach(tool -> addNamed(tool.title()));
        extraTools.forEach(this::button);
        add(states);
        addSeparator();
        addNamed("Fit Pattern", "Grid");
        switches.forEach(act -> button(act).setText(Texts.plain(act.name())));
        add(Box.createHorizontalGlue());
        addCaptioned("Find a Command…", "Commands");
        refreshers.forEach(Runnable::run);
        revalidate();
        repaint();
    }

    /** In a narrow window, the icon has to do. */
    private void addCaptioned(String name, String caption) {
        AbstractButton button = button(acts.named(name));
        refreshers.add(() -> button.setText(desk.prompts().window().getWidth() < UIScale.scale(NARROW) ? "" : caption));
    }

    private void addPace() {
        AbstractButton pace = button(acts.named("Set Step…"));
        Dimension size = UIScale.scale(new Dimension(PACE_WIDTH, 26));
        pace.setPreferredSize(size);
        pace.setMaximumSize(size);
        refreshers.add(() -> pace.setText(Readouts.pace(desk.document().speed())));
    }

    private void addNamed(String... names) {
        for (String name : names) {
            button(acts.named(name));
        }
    }

    private AbstractButton button(Act act) {
        AbstractButton button = flat(act.isSwitch() ? new JToggleButton() : new JButton(), "");
        button.setName(act.name());
        button.getAccessibleContext().setAccessibleName(act.name());
        button.addActionListener(event -> acts.perform(act));
        String key = act.keyText().isEmpty() ? "" : "  (" + act.keyText() + ")";
        refreshers.add(() -> {
            button.setIcon(act.icon().orElse(null));
            button.setEnabled(act.isEnabled());
            button.setSelected(act.isChecked());
            button.setToolTipText(Texts.plain(act.title() + key));
        });
        add(button);
        return button;
    }

    /** Styles a button as the toolbar's are. */
    static <T extends AbstractButton> T flat(T button, String tooltip) {
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        button.setFocusable(false);
        button.setToolTipText(tooltip);
        return button;
    }
}
