package life.aeon.views.parts;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.extras.FlatSVGIcon;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.text.DefaultCaret;

/** The small components of the panels. None of them reads its text as HTML, and all follow a change of theme. */
public final class Widgets {
    private static final int ICON_SIZE = 16;
    private static final String QUIET = "foreground: $Label.disabledForeground";

    private Widgets() {}

    /** A line of text that is cut short, with an ellipsis, where it does not fit. */
    public static JLabel label(String text) {
        JLabel label = new JLabel();
        label.putClientProperty("html.disable", true);
        label.setText(text);
        label.setMinimumSize(new Dimension());
        return label;
    }

    public static JLabel heading(String text) {
        return styled(label(text), "font: bold");
    }

    /** Greys the text of a component. */
    public static <C extends JComponent> C quiet(C component) {
        return styled(component, QUIET);
    }

    /** Applies a FlatLaf style. */
    public static <C extends JComponent> C styled(C component, String style) {
        component.putClientProperty(FlatClientProperties.STYLE, style);
        return component;
    }

    /** Text that wraps. It takes no focus, so the canvas's keys keep working. */
    public static JTextArea paragraph(String text) {
        JTextArea area = new JTextArea() {
            private static final long serialVersionUID = 1L;

            // Swing's answer is the present width, so that a paragraph could grow but never shrink.
            @Override
            public Dimension getMinimumSize() {
                return new Dimension(0, super.getMinimumSize().height);
            }
        };
        ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        area.setText(text);
        area.setEditable(false);
        area.setFocusable(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setOpaque(false);
        area.setBorder(BorderFactory.createEmptyBorder());
        return area;
    }

    public static Icon icon(String name) {
        return new FlatSVGIcon(
                "life/aeon/views/icons/" + name + ".svg", ICON_SIZE, ICON_SIZE, Widgets.class.getClassLoader());
    }

    /** A button that a click does not focus, so that Space and Enter go on running the pattern. */
    public static JButton button(String text, Runnable action) {
        JButton button = new JButton(text);
        button.setRequestFocusEnabled(false);
        button.addActionListener(event -> action.run());
        return button;
    }

    public static JButton iconButton(String icon, String description, Runnable action) {
        JButton button = button("", action);
        button.setIcon(icon(icon));
        button.setToolTipText(description);
        button.getAccessibleContext().setAccessibleName(description);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return button;
    }

    public static JTextField field(String placeholder) {
        JTextField field = new JTextField();
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, placeholder);
        field.getAccessibleContext().setAccessibleName(placeholder);
        return field;
    }

    /** Scrolls up and down, with no frame. */
    public static JScrollPane scroller(Component content) {
        JScrollPane scroller = new JScrollPane(
                content, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        scroller.setBorder(BorderFactory.createEmptyBorder());
        return scroller;
    }

    public static void copy(String text) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
    }
}
