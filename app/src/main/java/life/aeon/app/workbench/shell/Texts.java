package life.aeon.app.workbench.shell;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.html.HtmlEscapers;
import java.awt.Dimension;
import java.util.stream.Collectors;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.plaf.basic.BasicHTML;

/** Ways to show text that may have come from a file or a plugin, so that it stays text. */
public final class Texts {
    private static final int LONGEST_PARAGRAPH = 1500;
    private static final int TOOLTIP_COLUMNS = 100;

    private Texts() {}

    /** Safe for any label, tab, menu item or tooltip: an invisible first character keeps Swing from seeing HTML. */
    public static String plain(String text) {
        return BasicHTML.isHTMLString(text) ? "\u200B" + text : text;
    }

    /** A tooltip that breaks a very long text, such as a number, into lines. */
    public static String tooltip(String text) {
        return Splitter.fixedLength(TOOLTIP_COLUMNS)
                .splitToStream(text)
                .map(HtmlEscapers.htmlEscaper()::escape)
                .collect(Collectors.joining("<br>", "<html>", ""));
    }

    public static JLabel faint(String text) {
        JLabel label = new JLabel(plain(text));
        label.putClientProperty(FlatClientProperties.STYLE, "foreground: $Label.disabledForeground");
        return label;
    }

    /** Text that looks like a label, and wraps at the given width if it is longer. */
    public static JTextArea paragraph(String text, int width) {
        JTextArea area = new JTextArea(Ascii.truncate(text, LONGEST_PARAGRAPH, "…"));
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.putClientProperty(FlatClientProperties.STYLE, "margin: 0,0,0,0");
        int wrapped = Math.min(UIScale.scale(width), area.getPreferredSize().width + UIScale.scale(4));
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setSize(wrapped, Short.MAX_VALUE);
        area.setPreferredSize(new Dimension(wrapped, area.getPreferredSize().height));
        area.setMinimumSize(new Dimension(0, area.getPreferredSize().height));
        return area;
    }
}
