package life.aeon.statistics.panels;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Insets;
import java.util.Objects;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import life.aeon.statistics.chart.ChartStyle;

/** The pieces that make the panels look alike, and follow the theme. */
final class Widgets {
    private Widgets() {}

    static JToolBar toolBar(Component... items) {
        JToolBar bar = new JToolBar();
        bar.setFloatable(false);
        for (Component item : items) {
            bar.add(item);
        }
        return bar;
    }

    static JButton button(String text, String tip, Runnable action) {
        return control(new JButton(), text, tip, action);
    }

    static JToggleButton toggle(String text, String tip, boolean on, Runnable action) {
        return control(new JToggleButton("", on), text, tip, action);
    }

    /** It takes no focus, so that the keys go on reaching the canvas. */
    private static <T extends AbstractButton> T control(T button, String text, String tip, Runnable action) {
        button.putClientProperty("html.disable", true);
        button.setText(text);
        button.setToolTipText(tip);
        button.setRequestFocusEnabled(false);
        button.addActionListener(event -> action.run());
        return button;
    }

    /** Plain text that wraps. */
    static JTextArea paragraph() {
        JTextArea area = new JTextArea();
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.putClientProperty("FlatLaf.style", "background: $Panel.background; inactiveBackground: $Panel.background");
        area.setMargin(new Insets(4, 8, 6, 8));
        area.setMinimumSize(new Dimension());
        return area;
    }

    static JPanel frame(JComponent top, JComponent middle) {
        JPanel panel = new JPanel(new BorderLayout());
        panel.add(top, BorderLayout.NORTH);
        panel.add(middle, BorderLayout.CENTER);
        panel.setMinimumSize(new Dimension(12 * em(), 10 * em()));
        panel.setPreferredSize(new Dimension(24 * em(), 18 * em()));
        return panel;
    }

    /** Paints dimmed words in the middle of a component that has nothing else to show. */
    static void paintNotice(JComponent host, Graphics graphics, String text) {
        JLabel label = new JLabel("", SwingConstants.CENTER);
        label.putClientProperty("html.disable", true);
        label.setText(text);
        label.setForeground(colour("Label.disabledForeground"));
        label.setSize(host.getSize());
        label.paint(graphics);
    }

    /** The font's size, in which lengths are given so that they follow the interface's scale. */
    static int em() {
        return font().getSize();
    }

    static Font font() {
        return UIManager.getFont("Label.font");
    }

    static Color colour(String key) {
        return Objects.requireNonNullElse(UIManager.getColor(key), Color.GRAY);
    }

    static ChartStyle chartStyle(boolean logGenerations, boolean logValues) {
        return new ChartStyle(
                colour("Panel.background"),
                colour("Label.foreground"),
                colour("Separator.foreground"),
                font(),
                logGenerations,
                logValues);
    }
}
