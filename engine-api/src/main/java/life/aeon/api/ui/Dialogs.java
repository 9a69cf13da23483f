package life.aeon.api.ui;

import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JComponent;

/** Ways to tell and ask the user. Text is always shown as plain text. Questions wait for their answer. */
public interface Dialogs {
    /** Shows a passing message over the canvas. Any thread may call it. */
    void showMessage(String text);

    /** Shows a message that stays until it is dismissed. Any thread may call it. */
    void showError(String text);

    /** Shows a form with a button of the given name and Cancel, and says whether the first was chosen. */
    boolean ask(String title, JComponent form, String button);

    /** Asks where to save, and confirms before an existing file is chosen. */
    Optional<Path> chooseFileToSave(String title, String suggestedName);

    /** Asks for an existing file or, if allowed, a folder. */
    Optional<Path> chooseFileToOpen(String title, boolean allowFolders);
}
