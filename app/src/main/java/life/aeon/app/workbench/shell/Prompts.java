package life.aeon.app.workbench.shell;

import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.HierarchyEvent;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.SwingUtilities;
import life.aeon.api.ui.Dialogs;

/** Messages and questions, over one window. */
public final class Prompts implements Dialogs {
    private static final String LAST_FOLDER = "folder";
    private static final int QUESTION_WIDTH = 420;

    private final JFrame window;
    private final Preferences preferences;
    private final Toasts toasts = new Toasts();

    public Prompts(JFrame window, Preferences preferences) {
        this.window = window;
        this.preferences = preferences;
    }

    public JFrame window() {
        return window;
    }

    public Toasts toasts() {
        return toasts;
    }

    @Override
    public void showMessage(String text) {
        SwingUtilities.invokeLater(() -> toasts.showMessage(text));
    }

    @Override
    public void showError(String text) {
        SwingUtilities.invokeLater(() -> toasts.showError(text));
    }

    @Override
    public boolean ask(String title, JComponent form, String button) {
        return choose(title, form, JOptionPane.PLAIN_MESSAGE, List.of(button, "Cancel")) == 0;
    }

    /** The index of the answer that was chosen, the first being the default; -1 if the question was closed. */
    public int choose(String title, String question, List<String> answers) {
        return choose(title, Texts.paragraph(question, QUESTION_WIDTH), JOptionPane.QUESTION_MESSAGE, answers);
    }

    public void show(String title, JComponent content) {
        choose(title, content, JOptionPane.PLAIN_MESSAGE, List.of("Close"));
    }

    private int choose(String title, JComponent content, int kind, List<String> answers) {
        Object[] buttons = answers.stream().map(Texts::plain).toArray();
        return JOptionPane.showOptionDialog(
                window, content, title, JOptionPane.DEFAULT_OPTION, kind, null, buttons, buttons[0]);
    }

    /** Makes a field of a form, and not the form's button, the first to get the keys. */
    public static void focusFirst(JComponent field) {
        field.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && field.isShowing()) {
                field.getRootPane().getDefaultButton().addFocusListener(new FocusAdapter() {
                    @Override
                    public void focusGained(FocusEvent gained) {
                        gained.getComponent().removeFocusListener(this);
                        field.requestFocusInWindow();
                    }
                });
            }
        });
    }

    /** A name typed without an ending takes that of the suggestion. */
    @Override
    public Optional<Path> chooseFileToSave(String title, String suggestedName) {
        JFileChooser chooser = chooser(title);
        chooser.setSelectedFile(
                new File(chooser.getCurrentDirectory(), suggestedName.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "-")));
        String ending = suggestedName.contains(".") ? suggestedName.substring(suggestedName.lastIndexOf('.')) : "";
        while (chooser.showSaveDialog(window) == JFileChooser.APPROVE_OPTION) {
            Path typed = chosen(chooser);
            String name = String.valueOf(typed.getFileName());
            Path file = name.contains(".") ? typed : typed.resolveSibling(name + ending);
            if (!Files.exists(file)
                    || choose(title, file.getFileName() + " already exists. Replace it?", List.of("Replace", "Cancel"))
                            == 0) {
                return Optional.of(file);
            }
        }
        return Optional.empty();
    }

    @Override
    public Optional<Path> chooseFileToOpen(String title, boolean allowFolders) {
        JFileChooser chooser = chooser(title);
        chooser.setFileSelectionMode(allowFolders ? JFileChooser.FILES_AND_DIRECTORIES : JFileChooser.FILES_ONLY);
        return chooser.showOpenDialog(window) == JFileChooser.APPROVE_OPTION
                ? Optional.of(chosen(chooser))
                : Optional.empty();
    }

    private JFileChooser chooser(String title) {
        JFileChooser chooser =
                new JFileChooser(new File(preferences.text(LAST_FOLDER).orElse("")).getAbsoluteFile()) {
                    // Its lists would otherwise show a file called "<html>..." as markup.
                    @Override
                    public String getName(File file) {
                        String name = super.getName(file);
                        return name == null ? "" : Texts.plain(name);
                    }
                };
        chooser.setDialogTitle(title);
        return chooser;
    }

    private Path chosen(JFileChooser chooser) {
        File file = chooser.getSelectedFile().getAbsoluteFile();
        preferences.put(LAST_FOLDER, String.valueOf(file.getParent()));
        return file.toPath();
    }
}
