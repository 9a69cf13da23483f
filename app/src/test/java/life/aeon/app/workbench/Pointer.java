package life.aeon.app.workbench;

import static life.aeon.app.document.Fixtures.await;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Point;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.AWTEventListener;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;

/**
 * The system's mouse. Like a hand, it keeps aiming until it sees that it has arrived, so neither a layout that is still
 * settling nor a busy event thread, which merges movements, makes it miss.
 */
final class Pointer implements AutoCloseable {
    private record Place(Window window, Point point) {
        static Place of(Component part, Point point) {
            Window window = part instanceof Window own ? own : SwingUtilities.getWindowAncestor(part);
            return new Place(window, SwingUtilities.convertPoint(part, point, window));
        }
    }

    private final Robot robot;
    private final AWTEventListener watcher = event -> see((MouseEvent) event);

    /** Where the event thread last saw the mouse. */
    private Place seen;

    Pointer(Robot robot) {
        this.robot = robot;
        Toolkit.getDefaultToolkit()
                .addAWTEventListener(watcher, AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK);
    }

    private void see(MouseEvent event) {
        if (event.getID() != MouseEvent.MOUSE_EXITED && event.getComponent().isShowing()) {
            seen = Place.of(event.getComponent(), event.getPoint());
        }
    }

    /** Moves to a point of a component, which is asked for on the event thread. */
    void moveTo(Component part, Supplier<Point> point) {
        await("the mouse reaches " + part, () -> {
            aim(part, point);
            return Driver.get(() -> Place.of(part, point.get()).equals(seen));
        });
    }

    /** Moves without looking, as it must while the system drags something and withholds the mouse's events. */
    void aim(Component part, Supplier<Point> point) {
        Point target = Driver.get(() -> {
            correctPlace(SwingUtilities.getWindowAncestor(part));
            Point onScreen = part.getLocationOnScreen();
            onScreen.translate(point.get().x, point.get().y);
            return onScreen;
        });
        robot.mouseMove(target.x, target.y);
    }

    /**
     * With no window manager, AWT now and then believes that a centred window is still in the corner of the screen,
     * where it was created. Centring it again makes the belief true.
     */
    private static void correctPlace(Window window) {
        if (window.getX() == 0 && window.getY() == 0) {
            window.setLocationRelativeTo(window.getOwner());
        }
    }

    void press(int button) {
        robot.mousePress(InputEvent.getMaskForButton(button));
    }

    void release(int button) {
        robot.mouseRelease(InputEvent.getMaskForButton(button));
    }

    @Override
    public void close() {
        Toolkit.getDefaultToolkit().removeAWTEventListener(watcher);
    }
}
