package life.aeon.app.workbench.action;

import java.awt.Component;
import java.awt.KeyEventDispatcher;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/**
 * Sends keys to their actions from anywhere in the workbench. Most are bare letters, so whatever has the focus comes
 * first: a text field keeps all that types, and any other control the keys that it has a use for.
 */
public final class Keys implements KeyEventDispatcher {
    private static final int COMMAND_KEYS = InputEvent.CTRL_DOWN_MASK | InputEvent.META_DOWN_MASK;

    private final Acts acts;
    private final Component canvas;

    /** A press that ran an action must not also type its character, wherever the focus has gone since. */
    private boolean swallowsTyping;

    public Keys(Acts acts, Component canvas) {
        this.acts = acts;
        this.canvas = canvas;
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (event.getID() == KeyEvent.KEY_TYPED && swallowsTyping) {
            return true;
        }
        swallowsTyping = false;
        Component focus = event.getComponent();
        Window window = focus instanceof Window own ? own : SwingUtilities.getWindowAncestor(focus);
        boolean menuOpen = MenuSelectionManager.defaultManager().getSelectedPath().length > 0;
        if (event.getID() == KeyEvent.KEY_RELEASED || window instanceof JDialog || menuOpen) {
            return false;
        }
        Optional<Act> act =
                strokeOf(event).filter(key -> !isWantedBy(focus, key)).flatMap(acts::forKey);
        if (act.isEmpty()) {
            return false;
        }
        swallowsTyping = event.getID() == KeyEvent.KEY_PRESSED;
        event.consume();
        if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
            canvas.requestFocusInWindow();
        }
        acts.perform(act.get());
        return true;
    }

    /** Punctuation and digits go by their characters, so that they work on any keyboard's layout. */
    private static Optional<KeyStroke> strokeOf(KeyEvent event) {
        if (event.getID() == KeyEvent.KEY_PRESSED) {
            return Optional.of(KeyStroke.getKeyStrokeForEvent(event));
        }
        // On Windows, AltGr arrives as Ctrl with Alt.
        boolean typesText = !event.isMetaDown() && event.isControlDown() == event.isAltDown();
        return typesText ? Optional.of(KeyStroke.getKeyStroke(event.getKeyChar())) : Optional.empty();
    }

    private boolean isWantedBy(Component focus, KeyStroke key) {
        if (focus.equals(canvas) || !(focus instanceof JComponent control)) {
            return false;
        }
        int code = key.getKeyCode();
        boolean command = (key.getModifiers() & COMMAND_KEYS) != 0
                || code == KeyEvent.VK_ESCAPE
                || (code >= KeyEvent.VK_F1 && code <= KeyEvent.VK_F12);
        if (control instanceof JTextComponent text && text.isEditable()) {
            // Undo with the caret in a field is meant for the field, even one that has none.
            return !command
                    || code == KeyEvent.VK_Z
                    || code == KeyEvent.VK_Y
                    || control.getActionForKeyStroke(key) != null;
        }
        if (command) {
            return code == KeyEvent.VK_C && control.getActionForKeyStroke(key) != null;
        }
        return code == KeyEvent.VK_TAB || control.getActionForKeyStroke(key) != null;
    }
}
