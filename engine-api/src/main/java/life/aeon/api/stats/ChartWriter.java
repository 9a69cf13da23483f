package life.aeon.api.stats;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import life.aeon.api.Extension;

/** Draws series as charts, with no display. It may be called from several threads at once. */
public interface ChartWriter extends Extension {
    /** The picture's size in pixels, and which axes are logarithmic. */
    record Layout(int width, int height, boolean logGenerations, boolean logValues) {
        /** A size that suits this many charts. */
        public static Layout of(int charts, boolean logGenerations, boolean logValues) {
            return new Layout(1200, 300 + 240 * charts, logGenerations, logValues);
        }
    }

    /** Writes a PNG with one chart for each series, one above another, and leaves the stream open. */
    void writePng(List<Series> charts, Layout layout, OutputStream out) throws IOException;
}
