package life.aeon.app.workbench.extension;

import java.awt.Graphics2D;
import java.util.Optional;
import java.util.function.Function;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Overlay;
import life.aeon.api.ui.OverlayProvider;
import life.aeon.api.ui.Viewport;
import life.aeon.app.workbench.shell.Preferences;
import org.jspecify.annotations.Nullable;

/** An overlay with its switch. One that throws is switched off until the user switches it on again. */
final class OverlaySlot implements Overlay {
    private final OverlayProvider provider;
    private final ExtensionWorkspace workspace;
    private final Preferences preferences;
    private final Preferences.Flag wanted;
    private @Nullable Overlay overlay;
    private boolean on;

    OverlaySlot(OverlayProvider provider, boolean shownAtFirst, ExtensionWorkspace workspace, Preferences preferences) {
        this.provider = provider;
        this.workspace = workspace;
        this.preferences = preferences;
        wanted = new Preferences.Flag("overlay." + provider.id(), shownAtFirst);
    }

    boolean isOn() {
        return on;
    }

    /** Sets the switch as the user left it. */
    void restore() {
        turn(preferences.get(wanted));
    }

    void set(boolean newOn) {
        preferences.put(wanted, newOn);
        turn(newOn);
    }

    private void turn(boolean newOn) {
        on = newOn;
        if (on && overlay == null) {
            overlay = workspace.guarded(() -> provider.create(workspace)).orElse(null);
            on = overlay != null;
        }
        workspace.repaint();
    }

    @Override
    public void paint(Graphics2D graphics, Viewport view) {
        Graphics2D copy = (Graphics2D) graphics.create();
        ask(shown -> {
            shown.paint(copy, view);
            return true;
        });
        copy.dispose();
    }

    @Override
    public Optional<String> hoverText(Cell cell) {
        return ask(shown -> shown.hoverText(cell)).flatMap(text -> text);
    }

    private <T> Optional<T> ask(Function<Overlay, T> question) {
        Overlay shown = overlay;
        if (!on || shown == null) {
            return Optional.empty();
        }
        Optional<T> answer = workspace.guarded(() -> question.apply(shown));
        on = answer.isPresent();
        return answer;
    }
}
