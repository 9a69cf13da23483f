package life.aeon.app.workbench.canvas;

import java.awt.Point;
import java.awt.event.MouseEvent;
import life.aeon.app.workbench.desk.View;

/** Drags the picture. */
final class Pan implements Gesture {
    private final View view;
    private Point last;

    Pan(Canvas canvas, MouseEvent press) {
        view = canvas.desk().view();
        last = press.getPoint();
    }

    @Override
    public void drag(Point pixel) {
        view.pan(last.x - pixel.x, last.y - pixel.y);
        last = pixel;
    }
}
