package life.aeon.app.workbench.commands;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import life.aeon.api.AeonException;

/** The system's clipboard, as text. Reading waits for another program, so keep it off the event thread. */
public final class Clipboard {
    private Clipboard() {}

    public static void put(String text) {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
        } catch (IllegalStateException e) {
            throw new AeonException("another program is using the clipboard", e);
        }
    }

    static String text() {
        try {
            return (String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
        } catch (UnsupportedFlavorException | IOException | IllegalStateException e) {
            throw new AeonException("there is no text on the clipboard", e);
        }
    }
}
