package life.aeon.app.workbench.canvas;

import java.awt.Point;
import java.awt.event.MouseEvent;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.ui.Cell;
import life.aeon.app.edit.Edits;
import life.aeon.app.edit.Shapes;
import life.aeon.app.workbench.desk.Tab;

/** Draws or erases. The stroke lands whole on release, so that a running pattern cannot eat it half drawn. */
final class Stroke implements Gesture {
    private final Canvas canvas;
    private final int state;
    private Pattern cells;
    private Cell last;

    private Stroke(Canvas canvas, Cell first, int state) {
        this.canvas = canvas;
        this.state = state;
        last = first;
        cells = Shapes.line(first, first);
    }

    /** A pencil that starts on a cell of its own state erases. */
    static Gesture begin(Canvas canvas, MouseEvent press, boolean erasing) {
        Tab tab = canvas.desk().front();
        if (tab.view().viewport().zoom() < 0) {
            canvas.desk().prompts().showMessage("Zoom in to draw: here a pixel holds several cells");
            return new Pan(canvas, press);
        }
        Cell cell = canvas.cellAt(press.getPoint());
        int under = tab.shown().universe().pattern().state(cell.x(), cell.y());
        return new Stroke(canvas, cell, erasing || under == tab.drawingState() ? 0 : tab.drawingState());
    }

    Pattern cells() {
        return cells;
    }

    int state() {
        return state;
    }

    @Override
    public void drag(Point pixel) {
        Cell cell = canvas.cellAt(pixel);
        var view = canvas.desk().view().viewport();
        if (!cell.equals(last) && view.zoom() >= 0) {
            // The camera may have leapt since the last cell, as when it follows a ship at speed.
            boolean near = view.withZoom(view.zoom() - 1).visible().contains(last.x(), last.y());
            cells = cells.or(Shapes.line(near ? last : cell, cell));
            last = cell;
        }
    }

    @Override
    public boolean scrolls() {
        return true;
    }

    @Override
    public void release() {
        canvas.desk().document().edit(state == 0 ? "Erase" : "Draw", Edits.paint(cells, state));
    }
}
