package life.aeon.app.export;

import java.awt.geom.Point2D;
import java.math.BigInteger;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Box;
import life.aeon.api.rule.Rule;
import life.aeon.api.ui.Viewport;
import life.aeon.app.render.Picture;

/** Chooses the size of an image and what it shows. */
@FunctionalInterface
public interface Framing {
    int MAX_SIDE = 16_384;
    long MAX_PIXELS = 1L << 26;
    int MAX_CELL_PIXELS = 64;

    /** The view for a subject whose cells stay within this box. */
    Viewport view(Box subject, Rule rule);

    /** The subject and a margin, as large as fits in this size, and with whole pixels to a cell where there is room. */
    static Framing within(int width, int height) {
        checkSize(width, height);
        return (subject, rule) -> {
            Box box = withMargin(subject);
            Viewport fitted =
                    Picture.shapedFor(rule, Viewport.of(width, height)).fitting(box, Viewport.MAX_ZOOM - 1);
            Viewport view =
                    fitted.zoom() < 0 ? fitted : fitted.withZoom(log2(Math.floor(fitted.pixelsPerCell() + 1e-9)));
            Point2D size = sizeOf(box, view);
            return view.withSize((int) Math.min(width, size.getX()), (int) Math.min(height, size.getY()));
        };
    }

    /** The subject and a margin, with this many pixels across each cell. */
    static Framing withCellsOf(int pixels) {
        if (pixels < 1 || pixels > MAX_CELL_PIXELS) {
            throw new AeonException("a cell must be from 1 to " + MAX_CELL_PIXELS + " pixels across");
        }
        return (subject, rule) -> {
            Box box = withMargin(subject);
            Viewport view =
                    Picture.shapedFor(rule, Viewport.of(1, 1)).centredOn(box).withZoom(log2(pixels));
            Point2D size = sizeOf(box, view);
            checkSize((long) size.getX(), (long) size.getY());
            return view.withSize((int) size.getX(), (int) size.getY());
        };
    }

    /** This framing, but of one box, wherever the cells are. */
    default Framing of(Box box) {
        return (subject, rule) -> view(box, rule);
    }

    private static Box withMargin(Box box) {
        return box.grow(box.width().max(box.height()).shiftRight(6).add(BigInteger.ONE));
    }

    /** Between the bottom-left and top-right corners lies all of a box, even one that a hexagonal view slants. */
    private static Point2D sizeOf(Box box, Viewport view) {
        Point2D bottomLeft = view.cornerOf(box.left(), box.top().add(box.height()));
        Point2D topRight = view.cornerOf(box.left().add(box.width()), box.top());
        return new Point2D.Double(
                Math.max(1, Math.rint(topRight.getX() - bottomLeft.getX())),
                Math.max(1, Math.rint(bottomLeft.getY() - topRight.getY())));
    }

    private static double log2(double value) {
        return Math.log(value) / Math.log(2);
    }

    private static void checkSize(long width, long height) {
        if (width < 1 || height < 1) {
            throw new AeonException("an image must be at least one pixel wide and high");
        }
        if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_PIXELS) {
            throw new AeonException("the image would pass the limit of " + MAX_SIDE + " pixels a side and "
                    + (MAX_PIXELS >> 20) + " megapixels; choose a smaller size or smaller cells");
        }
    }
}
