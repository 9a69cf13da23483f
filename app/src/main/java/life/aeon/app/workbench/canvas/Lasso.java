package life.aeon.app.workbench.canvas;

import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Selection;
import life.aeon.api.ui.Viewport;
import life.aeon.app.document.Draft;
import life.aeon.app.edit.Shapes;
import life.aeon.app.workbench.shell.Theme;

/** Selects what a freehand loop encloses. With Shift it adds to the selection; a bare click deselects. */
final class Lasso implements Gesture {
    private final Canvas canvas;
    private final boolean adding;
    private final List<Cell> corners = new ArrayList<>();

    Lasso(Canvas canvas, MouseEvent press) {
        this.canvas = canvas;
        adding = press.isShiftDown();
        corners.add(canvas.cellAt(press.getPoint()));
    }

    @Override
    public void drag(Point pixel) {
        Cell cell = canvas.cellAt(pixel);
        if (!cell.equals(corners.getLast())) {
            corners.add(cell);
        }
    }

    @Override
    public boolean scrolls() {
        return true;
    }

    @Override
    public void release() {
        if (corners.size() == 1 && !adding) {
            canvas.desk().document().select(null);
            return;
        }
        canvas.desk().document().edit("Select", (draft, simulator, progress) -> {
            Selection loop = Shapes.lasso(corners);
            Selection earlier = adding ? draft.selection() : null;
            return new Draft(
                    draft.universe(),
                    earlier == null ? loop : new Selection(loop.mask().or(earlier.mask())));
        });
    }

    @Override
    public void paint(Graphics2D graphics, Viewport view) {
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        Point2D first = view.centreOf(corners.get(0));
        path.moveTo(first.getX(), first.getY());
        corners.stream().map(view::centreOf).forEach(point -> path.lineTo(point.getX(), point.getY()));
        path.closePath();
        Scene.mark(graphics, path, Theme.accent(), true);
    }
}
