package life.aeon.app.workbench;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static life.aeon.app.document.Fixtures.await;

import com.google.common.util.concurrent.Futures;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Robot;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import life.aeon.api.Universe;
import life.aeon.api.ui.Cell;
import life.aeon.app.host.Host;
import life.aeon.app.workbench.desk.Desk;

/** Works a real window with the system's own mouse and keyboard. */
final class Driver implements AutoCloseable {
    /** What Shift makes of other keys on the US layout, which a virtual display has. */
    private static final String SHIFTED = "+^_<>*:?";

    private static final String UNSHIFTED = "=6-,.8;/";

    private static final int SETTLING_MILLIS = 150;

    private final Robot robot;
    private final CountDownLatch exited = new CountDownLatch(1);
    final Workbench workbench;
    final Desk desk;

    Driver(Host host, String... inputs) throws AWTException {
        robot = new Robot();
        robot.setAutoDelay(2);
        workbench = get(() -> {
            Workbench opened = new Workbench(host, exited::countDown);
            opened.open(Arrays.stream(inputs).map(host::input).toList());
            return opened;
        });
        desk = workbench.desk();
        until("the inputs are open", () -> desk.tasks().visible().isEmpty());
    }

    static <T> T get(Callable<T> question) {
        FutureTask<T> task = new FutureTask<>(question);
        SwingUtilities.invokeLater(task);
        return Futures.getUnchecked(task);
    }

    static void run(Runnable action) {
        get(Executors.callable(action));
    }

    /** Waits for a condition, which is tested on the event thread. */
    void until(String what, BooleanSupplier condition) {
        try {
            await(what, () -> get(condition::getAsBoolean));
        } catch (AssertionError e) {
            throw new AssertionError(
                    e.getMessage() + "; showing "
                            + get(() -> desk.prompts().toasts().errors()),
                    e);
        }
    }

    void untilShown(String what, Predicate<Universe> condition) {
        until(what, () -> condition.test(desk.front().shown().universe()));
    }

    private static Component focus() {
        return KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
    }

    void awaitCanvas() {
        until("the canvas has the keys", () -> {
            // With no window manager, nothing else gives the keys back when a dialog closes.
            if (focus() == null && dialog().isEmpty()) {
                workbench.canvas().requestFocus();
            }
            return workbench.canvas().equals(focus());
        });
    }

    Optional<JDialog> dialog() {
        return Arrays.stream(Window.getWindows())
                .filter(window -> window instanceof JDialog && window.isShowing())
                .map(JDialog.class::cast)
                .reduce((first, last) -> last);
    }

    /** Presses the keys in order, and releases them in reverse. */
    void press(int... keys) {
        Arrays.stream(keys).forEach(robot::keyPress);
        for (int i = keys.length - 1; i >= 0; i--) {
            robot.keyRelease(keys[i]);
        }
    }

    void type(String text) {
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            int shifted = SHIFTED.indexOf(letter);
            int key = KeyEvent.getExtendedKeyCodeForChar(shifted < 0 ? letter : UNSHIFTED.charAt(shifted));
            press(shifted >= 0 || Character.isUpperCase(letter) ? new int[] {VK_SHIFT, key} : new int[] {key});
        }
    }

    /** Replaces the text of the dialog that is opening, and presses Enter. */
    void enter(String text) {
        until("a dialog's field has the keys", () -> focus() instanceof JTextComponent && dialog().isPresent());
        press(VK_CONTROL, KeyEvent.VK_A);
        type(text);
        press(VK_ENTER);
    }

    /** As {@link #enter}, and waits for the dialog to go. */
    void answer(String text) {
        enter(text);
        until("the dialog closes", () -> dialog().isEmpty());
        awaitCanvas();
    }

    void command(String name) {
        awaitCanvas();
        press(VK_CONTROL, VK_SHIFT, KeyEvent.VK_P);
        enter(name);
        until(
                "the palette closes",
                () -> dialog().filter(JDialog::isUndecorated).isEmpty());
    }

    void moveTo(Component component, Point2D point) {
        Point corner = get(() -> {
            correctPlace(SwingUtilities.getWindowAncestor(component));
            return component.getLocationOnScreen();
        });
        robot.mouseMove(corner.x + (int) point.getX(), corner.y + (int) point.getY());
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

    void moveTo(Cell cell) {
        moveTo(workbench.canvas(), get(() -> desk.view().viewport().centreOf(cell)));
    }

    /** Presses a button on the first cell and releases it on the last. */
    void drag(int button, Cell... cells) {
        List<Point2D> path = get(
                () -> Arrays.stream(cells).map(desk.view().viewport()::centreOf).toList());
        moveTo(workbench.canvas(), path.get(0));
        robot.mousePress(InputEvent.getMaskForButton(button));
        path.forEach(point -> moveTo(workbench.canvas(), point));
        robot.mouseRelease(InputEvent.getMaskForButton(button));
    }

    void click(Component component, double share) {
        moveTo(component, get(() -> new Point2D.Double(component.getWidth() * share, component.getHeight() / 2.0)));
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    void click(String nameOrText) {
        click(find(nameOrText), 0.5);
    }

    void wheel(int notches) {
        robot.mouseWheel(notches);
    }

    /** Waits for a component with this name or text to be on the screen, and at rest there. */
    Component find(String nameOrText) {
        Predicate<Component> wanted = part -> nameOrText.equals(part.getName()) || nameOrText.equals(textOf(part));
        until(nameOrText + " is on the screen", () -> showing().anyMatch(wanted));
        Component found =
                get(() -> showing().filter(wanted).reduce((first, last) -> last).orElseThrow());
        await(nameOrText + " is at rest", () -> {
            Point before = get(found::getLocationOnScreen);
            robot.delay(SETTLING_MILLIS);
            return before.equals(get(found::getLocationOnScreen));
        });
        return found;
    }

    void untilText(String text) {
        until(
                "the window says " + text,
                () -> showing().anyMatch(part -> textOf(part).contains(text)));
    }

    static Stream<Component> showing() {
        return Arrays.stream(Window.getWindows()).flatMap(Driver::tree).filter(Component::isShowing);
    }

    private static Stream<Component> tree(Component root) {
        Stream<Component> children =
                root instanceof Container parent ? Arrays.stream(parent.getComponents()) : Stream.empty();
        return Stream.concat(Stream.of(root), children.flatMap(Driver::tree));
    }

    private static String textOf(Component part) {
        String text = part instanceof JTextComponent field
                ? field.getText()
                : part.getAccessibleContext() == null
                        ? ""
                        : part.getAccessibleContext().getAccessibleName();
        return Objects.requireNonNullElse(text, "");
    }

    boolean hasExited() {
        return exited.getCount() == 0;
    }

    @Override
    public void close() {
        run(() -> {
            dialog().ifPresent(Window::dispose);
            workbench.close();
        });
        await("the workbench ends", this::hasExited);
    }
}
