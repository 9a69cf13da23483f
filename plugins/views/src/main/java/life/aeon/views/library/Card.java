package life.aeon.views.library;

import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import life.aeon.views.parts.Widgets;
import net.miginfocom.swing.MigLayout;

/** The text and buttons under the list, about the line chosen last. */
final class Card {
    private final JPanel panel = new JPanel(new MigLayout("insets 8 10 10 10, wrap, fillx, gapy 4", "[grow, fill]"));

    JComponent view() {
        return panel;
    }

    /** Any of the texts may be empty. */
    void show(String title, String text, String aside, List<JButton> buttons) {
        panel.removeAll();
        panel.add(new JSeparator(), "north");
        if (!title.isEmpty()) {
            JComponent heading = Widgets.heading(title);
            heading.setName("library.title");
            panel.add(heading, "wmin 0, w 0");
        }
        if (!text.isEmpty()) {
            panel.add(Widgets.paragraph(text), "wmin 0, w 0");
        }
        if (!aside.isEmpty()) {
            panel.add(Widgets.quiet(Widgets.paragraph(aside)), "wmin 0, w 0");
        }
        for (int index = 0; index < buttons.size(); index++) {
            panel.add(buttons.get(index), "gaptop 4, wmin 0" + (index == 0 ? ", split " + buttons.size() : ""));
        }
        panel.revalidate();
        panel.repaint();
    }
}
