package life.aeon.recognizers.separation;

import life.aeon.recognizers.shape.Patch;
import life.aeon.recognizers.shape.Rect;

/** A form with the top-left of its bounds at (x, y). */
record Pose(Form form, long x, long y) {
    Patch patch() {
        return new Patch(form.shape, x, y);
    }

    Rect bounds() {
        return new Rect(x, y, x + form.shape.width(), y + form.shape.height());
    }

    Pose translate(long dx, long dy) {
        return new Pose(form, x + dx, y + dy);
    }
}
