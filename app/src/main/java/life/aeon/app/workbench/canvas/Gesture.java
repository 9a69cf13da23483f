package life.aeon.app.workbench.canvas;

import java.awt.Graphics2D;
import java.awt.Point;
import life.aeon.api.ui.Viewport;

/** What the mouse does from a press to its release. Dropping it cancels it. */
interface Gesture {
    /** For a press that has already done all it does. */
    Gesture NONE = pixel -> {};

    void drag(Point pixel);

    default void release() {}

    /** Whether dragging past the edge of the canvas should scroll it. */
    default boolean scrolls() {
        return false;
    }

    default void paint(Graphics2D graphics, Viewport view) {}
}
