package life.aeon.views.parts;

import java.util.function.IntConsumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;

/** A bar that says where the user is in a series, with buttons for the previous and the next. Hidden until used. */
public final class Stepping {
    private final JPanel bar = new JPanel(new MigLayout("insets 4 8 4 4, gap 2, fillx", "[grow][][][]"));
    private final JLabel position = Widgets.label("");
    private final JButton previous;
    private final JButton next;
    private int index;

    /** {@code goTo} is given a place in the series, counted from 0. */
    public Stepping(String name, IntConsumer goTo) {
        previous = Widgets.iconButton("previous", "Previous", () -> goTo.accept(index - 1));
        next = Widgets.iconButton("next", "Next", () -> goTo.accept(index + 1));
        position.setName(name + ".position");
        previous.setName(name + ".previous");
        next.setName(name + ".next");
        bar.add(new JSeparator(), "north");
        bar.add(position, "growx, wmin 0");
        bar.add(previous);
        bar.add(next);
        bar.setVisible(false);
    }

    /** Adds one more button, at the end. */
    public void add(JButton button) {
        bar.add(button);
    }

    public JComponent view() {
        return bar;
    }

    public void show(String text, int newIndex, boolean hasNext) {
        index = newIndex;
        position.setText(text);
        previous.setEnabled(index > 0);
        next.setEnabled(hasNext);
        bar.setVisible(true);
    }

    public void hide() {
        bar.setVisible(false);
    }
}
