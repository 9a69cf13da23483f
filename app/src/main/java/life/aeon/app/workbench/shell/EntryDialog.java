package life.aeon.app.workbench.shell;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import life.aeon.api.ui.Task;
import life.aeon.app.document.Job;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Asks for one line of text, and says while it is typed what it means or what is wrong with it. */
public final class EntryDialog<T> {
    /** What a valid entry stands for, and the same in words. */
    public record Reading<T>(T value, String meaning) {}

    private final JDialog dialog;
    private final Tasks tasks;
    private final Function<String, Reading<T>> reader;
    private final JTextField field = new JTextField();
    private final JTextArea feedback = new JTextArea(3, 0);
    private final JPanel examples = new JPanel(new MigLayout("insets 0, wrap 4, gap 4, fillx", "[fill, sg]"));

    private @Nullable Task checking;
    private @Nullable Reading<T> reading;

    /** Enter may be pressed before the entry has been checked. */
    private boolean accepted;

    /** The reader runs in the background, and refuses with an {@link life.aeon.api.AeonException}. */
    public EntryDialog(Prompts prompts, Tasks tasks, String title, Function<String, Reading<T>> reader) {
        dialog = new JDialog(prompts.window(), title, true);
        this.tasks = tasks;
        this.reader = reader;
    }

    /** Adds buttons, each of which fills in the entry that goes with its name. */
    public EntryDialog<T> withExamples(List<Map.Entry<String, String>> entries) {
        for (Map.Entry<String, String> example : entries) {
            JButton button = new JButton(Texts.plain(example.getKey()));
            button.setToolTipText(Texts.plain(example.getValue()));
            button.setFocusable(false);
            button.addActionListener(event -> field.setText(example.getValue()));
            examples.add(button);
        }
        return this;
    }

    public Optional<T> ask(String hint, String initial, String button) {
        dialog.setContentPane(form(hint, button));
        field.setText(initial);
        field.selectAll();
        field.getDocument().addUndoableEditListener(edit -> check());
        check();
        dialog.getRootPane()
                .registerKeyboardAction(
                        event -> dialog.dispose(),
                        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
        dialog.setDefaultCloseOperation(JDialog.DISPOSE_ON_CLOSE);
        dialog.pack();
        dialog.setLocationRelativeTo(dialog.getOwner());
        dialog.setVisible(true);
        return accepted ? Optional.ofNullable(reading).map(Reading::value) : Optional.empty();
    }

    private JPanel form(String hint, String button) {
        field.putClientProperty(FlatClientProperties.STYLE, "font: +2; margin: 4,8,4,8");
        feedback.setEditable(false);
        feedback.setFocusable(false);
        feedback.setLineWrap(true);
        feedback.setWrapStyleWord(true);
        JScrollPane scroller = new JScrollPane(feedback);
        scroller.setBorder(null);
        JButton accept = new JButton(button);
        accept.addActionListener(event -> {
            accepted = reading != null || (checking != null && checking.isRunning());
            closeIfAccepted();
        });
        JButton cancel = new JButton("Cancel");
        cancel.addActionListener(event -> dialog.dispose());
        dialog.getRootPane().setDefaultButton(accept);

        JPanel form = new JPanel(new MigLayout("insets 16, wrap, fill", "[460::, fill, grow]", "[][][grow, fill][][]"));
        form.add(Texts.faint(hint));
        form.add(field, "wmin 0, width 0");
        form.add(scroller, "wmin 0, width 0");
        form.add(examples);
        form.add(accept, "split, tag ok, growx 0, gaptop 8");
        form.add(cancel, "tag cancel, growx 0");
        return form;
    }

    private void check() {
        if (checking != null) {
            checking.cancel();
        }
        reading = null;
        accepted = false;
        String text = field.getText().strip();
        if (text.isEmpty()) {
            showFeedback("", false);
            return;
        }
        checking = tasks.start(
                "",
                progress -> reader.apply(text),
                result -> {
                    reading = dialog.isDisplayable() ? result : null;
                    showFeedback(result.meaning(), false);
                    closeIfAccepted();
                },
                failure -> {
                    accepted = false;
                    showFeedback(Job.describe(failure), true);
                });
    }

    private void showFeedback(String text, boolean bad) {
        field.putClientProperty(FlatClientProperties.OUTLINE, bad ? FlatClientProperties.OUTLINE_ERROR : null);
        feedback.putClientProperty(FlatClientProperties.STYLE, bad ? "foreground: $Aeon.errorText" : null);
        feedback.setText(text);
        feedback.setCaretPosition(0);
    }

    private void closeIfAccepted() {
        if (accepted && reading != null) {
            dialog.dispose();
        }
    }
}
