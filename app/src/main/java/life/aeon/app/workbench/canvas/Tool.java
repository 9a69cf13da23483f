package life.aeon.app.workbench.canvas;

import java.awt.Cursor;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import javax.swing.Icon;
import life.aeon.api.ui.Cell;
import life.aeon.app.workbench.shell.Icons;

/** What the left button does on the canvas. */
public final class Tool {
    public static final Tool DRAW = new Tool(
            "Draw", "draw", "F2", Cursor.CROSSHAIR_CURSOR, (canvas, press) -> Stroke.begin(canvas, press, false));
    public static final Tool ERASE = new Tool(
            "Erase", "erase", "E", Cursor.CROSSHAIR_CURSOR, (canvas, press) -> Stroke.begin(canvas, press, true));
    public static final Tool PICK = new Tool("Pick a State", "pick", "F3", Cursor.HAND_CURSOR, Tool::pick);
    public static final Tool SELECT = new Tool("Select", "select", "F4", Cursor.CROSSHAIR_CURSOR, Marquee::new);
    public static final Tool LASSO = new Tool("Lasso", "lasso", "shift F4", Cursor.CROSSHAIR_CURSOR, Lasso::new);
    public static final Tool PAN = new Tool("Pan", "pan", "F5", Cursor.MOVE_CURSOR, Pan::new);

    public static final List<Tool> BUILT_IN = List.of(DRAW, ERASE, PICK, SELECT, LASSO, PAN);

    private static final List<Tool> CYCLE = List.of(DRAW, PICK, SELECT, PAN);

    private final String title;
    private final Icon icon;
    private final List<String> keys;
    private final int cursor;
    private final BiFunction<Canvas, MouseEvent, Gesture> start;

    private Tool(String title, String icon, String key, int cursor, BiFunction<Canvas, MouseEvent, Gesture> start) {
        this(title, Icons.named(icon), List.of(key), cursor, start);
    }

    private Tool(
            String title, Icon icon, List<String> keys, int cursor, BiFunction<Canvas, MouseEvent, Gesture> start) {
        this.title = title;
        this.icon = icon;
        this.keys = keys;
        this.cursor = cursor;
        this.start = start;
    }

    /** A tool that is told of each click: its cell, and whether Shift was held. */
    public static Tool clicking(String title, Icon icon, List<String> keys, BiConsumer<Cell, Boolean> click) {
        return new Tool(title, icon, keys, Cursor.HAND_CURSOR, (canvas, press) -> {
            click.accept(canvas.cellAt(press.getPoint()), press.isShiftDown());
            return Gesture.NONE;
        });
    }

    private static Gesture pick(Canvas canvas, MouseEvent press) {
        Cell cell = canvas.cellAt(press.getPoint());
        var universe = canvas.desk().front().shown().universe();
        int state = universe.pattern().state(cell.x(), cell.y());
        canvas.desk().front().setDrawingState(state);
        canvas.desk()
                .prompts()
                .showMessage("Drawing with: " + universe.rule().appearance().stateName(state));
        return Gesture.NONE;
    }

    public String title() {
        return title;
    }

    public Icon icon() {
        return icon;
    }

    public List<String> keys() {
        return keys;
    }

    /** The next of draw, pick, select and pan. */
    public Tool next() {
        return CYCLE.get((CYCLE.indexOf(this) + 1) % CYCLE.size());
    }

    Cursor cursor() {
        return Cursor.getPredefinedCursor(cursor);
    }

    Gesture begin(Canvas canvas, MouseEvent press) {
        return start.apply(canvas, press);
    }
}
