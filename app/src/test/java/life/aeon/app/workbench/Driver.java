package life.aeon.app.workbench;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static life.aeon.app.document.Fixtures.await;

import com.google.common.collect.Iterators;
import com.google.common.util.concurrent.Futures;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Window;
import java.awt.dnd.DragSource;
import java.awt.dnd.DragSourceAdapter;
import java.awt.dnd.DragSourceDropEvent;
import java.awt.dnd.DragSourceListener;
import java.awt.event.ContainerAdapter;
import java.awt.event.ContainerEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.JList;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import life.aeon.api.Universe;
import life.aeon.api.ui.Cell;
import life.aeon.app.host.Host;
import life.aeon.app.workbench.desk.Desk;

/** Works a real window with the system's own mouse and keyboard. */
final class Driver implements AutoCloseable {
    static final int LEFT = MouseEvent.BUTTON1;
    static final int MIDDLE = MouseEvent.BUTTON2;

    /** What Shift makes of other keys on the US layout, which a virtual display has. */
    private static final String SHIFTED = "+^_<>*:?";

    private static final String UNSHIFTED = "=6-,.8;/";

    private static final int SETTLING_EVENTS = 20;

    private final Robot robot;
    private final Pointer pointer;
    private final List<String> told = new ArrayList<>();
    private final CountDownLatch exited = new CountDownLatch(1);
    final Workbench workbench;
    final Desk desk;

    Driver(Host host, String... inputs) throws AWTException {
        robot = new Robot();
        robot.setAutoDelay(2);
        pointer = new Pointer(robot);
        workbench = get(() -> {
            Workbench opened = new Workbench(host, exited::countDown);
            opened.desk().prompts().toasts().addContainerListener(new ContainerAdapter() {
                @Override
                public void componentAdded(ContainerEvent event) {
                    tree(event.getChild()).map(Driver::textOf).forEach(told::add);
                }
            });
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
                    get(() -> e.getMessage() + "; told " + told + "; dialog " + dialog() + "; focus " + focus()), e);
        }
    }

    /** Waits until the document has done all that was asked of it, and the canvas shows such a universe. */
    void untilShown(String what, Predicate<Universe> condition) {
        until(
                what,
                () -> !desk.document().isBusy()
                        && condition.test(desk.front().shown().universe()));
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
            return dialog().isEmpty() && workbench.canvas().equals(focus());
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
        until(
                "a dialog's field has the keys",
                () -> focus() instanceof JTextComponent field
                        && dialog().filter(open -> open.isAncestorOf(field)).isPresent());
        press(VK_CONTROL, KeyEvent.VK_A);
        type(text);
        press(VK_ENTER);
    }

    /** As {@link #enter}, and waits for the dialog to go. */
    void answer(String text) {
        enter(text);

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

    void moveTo(Cell cell) {
        pointer.moveTo(workbench.canvas(), () -> pixelOf(cell));
    }

    private Point pixelOf(Cell cell) {
        Point2D centre = desk.view().viewport().centreOf(cell);
        return new Point((int) centre.getX(), (int) centre.getY());
    }

    /** Presses a button on the first cell and releases it on the last, each where it was before the press. */
    void drag(int button, Cell... cells) {
        moveTo(cells[0]);
        List<Point> path = get(() -> Arrays.stream(cells).map(this::pixelOf).toList());
        pointer.press(button);
        path.forEach(point -> pointer.moveTo(workbench.canvas(), () -> point));
        pointer.release(button);
    }

    /** Drags a row by the system's drag and drop, each of whose stages must answer before the next begins. */
    void dragOntoCanvas(JList<?> list, int row, Cell cell) {
        AtomicBoolean ended = new AtomicBoolean();
        DragSourceListener ending = new DragSourceAdapter() {
            @Override
            public void dragDropEnd(DragSourceDropEvent event) {
                ended.set(true);
            }
        };
        DragSource.getDefaultDragSource().addDragSourceListener(ending);
        pointer.moveTo(list, () -> middleOf(list.getCellBounds(row, row)));
        pointer.press(LEFT);
        Iterator<Cell> wavering = Iterators.cycle(Cell.of(0, 0), Cell.of(1, 0));
        await("the pattern floats", () -> {
            Cell next = wavering.next();
            pointer.aim(workbench.canvas(), () -> pixelOf(next));
            return get(workbench.canvas().paste()::isActive);
        });
        pointer.aim(workbench.canvas(), () -> pixelOf(cell));
        until("the pattern is in place", () -> desk.pointer().equals(Optional.of(cell)));
        pointer.release(LEFT);
        await("the drag ends", ended::get);
        DragSource.getDefaultDragSource().removeDragSourceListener(ending);
    }

    private static Point middleOf(Rectangle area) {
        return new Point((int) area.getCenterX(), (int) area.getCenterY());
    }

    private void click(Component component, Supplier<Point> point) {
        awaitRest(component);
        pointer.moveTo(component, point);
        pointer.press(LEFT);
        pointer.release(LEFT);
    }

    /** Clicks at this share of the component's width. */
    void click(Component component, double share) {
        click(component, () -> new Point((int) (component.getWidth() * share), component.getHeight() / 2));
    }

    void clickRow(JList<?> list, int row) {
        click(list, () -> middleOf(list.getCellBounds(row, row)));
    }

    void clickRow(JTable table, int row) {
        click(table, () -> middleOf(table.getCellRect(row, 0, true)));
    }

    void clickInto(Component field) {
        click(field, 0.5);
        until("the field has the keys", field::isFocusOwner);
    }

    void click(String nameOrText) {
        click(find(nameOrText), 0.5);
    }

    void wheel(int notches) {
        robot.mouseWheel(notches);
    }

    /** Waits for a component with just this name or text to be on the screen. The latest window's is preferred. */
    Component find(String nameOrText) {
        AtomicReference<Component> found = new AtomicReference<>();
        until(nameOrText + " is on the screen", () -> {
            showing()
                    .filter(part -> nameOrText.equals(part.getName()) || nameOrText.equals(textOf(part)))
                    .forEach(found::set);
            return found.get() != null;
        });
        return found.get();
    }

    /** Docking and wrapped text take several events to find their places. */
    private void awaitRest(Component part) {
        Callable<Rectangle> place = () -> new Rectangle(part.getLocationOnScreen(), part.getSize());
        await(part + " is at rest", () -> {
            Rectangle before = get(place);
            for (int event = 0; event < SETTLING_EVENTS; event++) {
                run(() -> {});
            }
            return !before.isEmpty() && before.equals(get(place));
        });
    }

    /** Waits for a message over the canvas, which may have come and gone already. */
    void untilTold(String text) {
        until("the user is told " + text, () -> told.stream().anyMatch(message -> message.contains(text)));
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
        pointer.close();
        await("the workbench ends", this::hasExited);
    }
}
