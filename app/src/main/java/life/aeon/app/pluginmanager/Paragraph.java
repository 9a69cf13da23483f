package life.aeon.app.pluginmanager;

import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;
import life.aeon.app.workbench.shell.Texts;

/** Wrapped, read-only text that looks like a label and, unlike a label, never reads its text as HTML. */
final class Paragraph {
    private static final int DIALOG_WIDTH = 380;

    private Paragraph() {}

    static JTextArea of(String text) {
        JTextArea area = new JTextArea(text);
        area.setEditable(false);
        area.setFocusable(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setOpaque(false);
        area.setBorder(null);
        if (area.getCaret() instanceof DefaultCaret caret) {
            caret.setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        }
        return area;
    }

    static JTextArea forDialog(String text) {
        return Texts.paragraph(text, DIALOG_WIDTH);
    }
}
