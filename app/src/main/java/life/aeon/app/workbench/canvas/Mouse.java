package life.aeon.app.workbench.canvas;

import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Optional;
import javax.swing.Timer;
import life.aeon.app.workbench.desk.Desk;
import org.jspecify.annotations.Nullable;

/** Follows the mouse over the canvas, and hands its drags to gestures. */
final class Mouse extends MouseAdapter {
    private static final int REST_MILLIS = 350;
    private static final int SCROLL_MILLIS = 25;
    private static final int FAST_ZOOM_DOUBLINGS = 8;

    private final Canvas canvas;
    private final Desk desk;
    private final Minimap minimap;
    private final Timer rest;
    private final Timer scroller = new Timer(SCROLL_MILLIS, event -> scrollPastEdge());

    private @Nullable Point pixel;
    private @Nullable Gesture gesture;

    /** The middle button may pan in the midst of another gesture. */
    private @Nullable Gesture pan;

    Mouse(Canvas canvas, Desk desk, Minimap minimap) {
        this.canvas = canvas;
        this.desk = desk;
        this.minimap = minimap;
        rest = new Timer(REST_MILLIS, event -> canvas.repaint());
        rest.setRepeats(false);
    }

    @Nullable
    Gesture gesture() {
        return gesture;
    }

    /** Where the pointer has come to rest, if it has. */
    Optional<Point> restingAt() {
        return Optional.ofNullable(pixel).filter(point -> gesture == null && pan == null && !rest.isRunning());
    }

    /** Works out afresh which cell is under the pointer, which a move of the camera changes too. */
    void locate() {
        desk.setPointer(pixel == null ? null : canvas.cellAt(pixel));
    }

    void moveTo(@Nullable Point point) {
        if (!rest.isRunning()) {
            canvas.repaint();
        }
        pixel = point;
        rest.restart();
        locate();
    }

    /** Abandons the gesture, and says whether there was one. */
    boolean cancel() {
        boolean active = gesture != null;
        gesture = null;
        scroller.stop();
        canvas.repaint();
        return active;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        canvas.requestFocusInWindow();
        moveTo(event.getPoint());
        if (event.getButton() == MouseEvent.BUTTON2) {
            pan = new Pan(canvas, event);
        } else if (event.getButton() == MouseEvent.BUTTON1 && !event.isPopupTrigger()) {
            gesture = minimap.press(event.getPoint()).orElseGet(() -> begin(event));
            scroller.start();
            canvas.repaint();
        }
    }

    private Gesture begin(MouseEvent press) {
        if (canvas.paste().isActive()) {
            canvas.paste().drop(canvas.cellAt(press.getPoint()), press.isShiftDown());
            return Gesture.NONE;
        }
        return canvas.tool().begin(canvas, press);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        Gesture dragged = pan != null ? pan : gesture;
        if (dragged != null) {
            dragged.drag(event.getPoint());
        }
        moveTo(event.getPoint());
        if (gesture != null) {
            canvas.repaint();
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (event.getButton() == MouseEvent.BUTTON2) {
            pan = null;
        } else if (event.getButton() == MouseEvent.BUTTON1 && gesture != null) {
            Gesture finished = gesture;
            cancel();
            finished.release();
            canvas.linger(finished);
        }
    }

    private void scrollPastEdge() {
        if (gesture != null && gesture.scrolls() && pixel != null && !canvas.contains(pixel)) {
            desk.view().pan(overshoot(pixel.x, canvas.getWidth()), overshoot(pixel.y, canvas.getHeight()));
            gesture.drag(pixel);
        }
    }

    private static double overshoot(int position, int length) {
        return (position - Math.clamp(position, 0, length)) / 2.0;
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        moveTo(event.getPoint());
    }

    @Override
    public void mouseEntered(MouseEvent event) {
        moveTo(event.getPoint());
    }

    @Override
    public void mouseExited(MouseEvent event) {
        if (gesture == null) {
            moveTo(null);
        }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        int doublings = event.isControlDown() ? FAST_ZOOM_DOUBLINGS : 1;
        desk.view().zoomBy(-event.getPreciseWheelRotation() * doublings, event.getX() + 0.5, event.getY() + 0.5);
    }
}
