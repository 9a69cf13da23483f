package life.aeon.app.workbench.canvas;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.math.BigInteger;
import java.util.List;
import life.aeon.api.pattern.Box;
import life.aeon.api.text.Magnitudes;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Selection;
import life.aeon.api.ui.Viewport;
import life.aeon.app.workbench.shell.Painting;
import life.aeon.app.workbench.shell.Theme;
import org.jspecify.annotations.Nullable;

/** Selects a rectangle. With Shift it moves the nearest corner of the present one; a bare click deselects. */
final class Marquee implements Gesture {
    private static final int LEAST_DRAG_PIXELS = 3;

    private final Canvas canvas;
    private final Point start;
    private final Cell anchor;
    private Point pointer;
    private @Nullable Box box;

    Marquee(Canvas canvas, MouseEvent press) {
        this.canvas = canvas;
        start = press.getPoint();
        pointer = start;
        Cell cell = canvas.cellAt(start);
        Box extended = canvas.desk()
                .document()
                .selection()
                .filter(selection -> press.isShiftDown())
                .map(Selection::bounds)
                .orElse(null);
        anchor = extended == null
                ? cell
                : new Cell(
                        further(cell.x(), extended.left(), extended.right()),
                        further(cell.y(), extended.top(), extended.bottom()));
        box = extended == null ? null : anchor.box().union(cell.box());
    }

    private static BigInteger further(BigInteger from, BigInteger low, BigInteger high) {
        return from.shiftLeft(1).compareTo(low.add(high)) < 0 ? high : low;
    }

    @Override
    public void drag(Point pixel) {
        pointer = pixel;
        if (box != null || pixel.distance(start) >= LEAST_DRAG_PIXELS) {
            box = anchor.box().union(canvas.cellAt(pixel).box());
        }
    }

    @Override
    public boolean scrolls() {
        return true;
    }

    @Override
    public void release() {
        canvas.desk().document().select(box == null ? null : Selection.of(box));
    }

    @Override
    public void paint(Graphics2D graphics, Viewport view) {
        if (box != null) {
            Scene.mark(graphics, view.outline(box), Theme.accent(), true);
            String size = Magnitudes.brief(box.width()) + " × " + Magnitudes.brief(box.height());
            int gap = UIScale.scale(14);
            Painting.note(graphics, List.of(size), pointer.x + gap, pointer.y + gap, view.width(), view.height());
        }
    }
}
