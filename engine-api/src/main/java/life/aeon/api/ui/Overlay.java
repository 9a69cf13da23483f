package life.aeon.api.ui;

import java.awt.Graphics2D;
import java.util.Optional;

/** Draws over the cells. It is called for every frame, so it paints what background work has already found. */
public interface Overlay {
    /** Paints on a disposable copy of the canvas's graphics, with antialiasing on. */
    void paint(Graphics2D graphics, Viewport view);

    /** Plain text to show while the pointer rests on this cell. It is asked again after {@link Workspace#repaint}. */
    default Optional<String> hoverText(Cell cell) {
        return Optional.empty();
    }
}
