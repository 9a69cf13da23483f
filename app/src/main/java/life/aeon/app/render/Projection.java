package life.aeon.app.render;

import java.math.BigInteger;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.ui.Viewport;

/**
 * Where the pixels of a view fall among a pattern's blocks. The huge part of every coordinate is in {@code column} and
 * {@code row}, so that the rest is small enough for floating point. A block is never narrower than a pixel, so none
 * can fall between two.
 *
 * @param level blocks are 2^level cells across
 * @param column the first block needed, counted from the top-left of the pattern's root
 * @param startX the place of the middle of the first pixel, in blocks from the first block
 * @param stepX blocks for each pixel to the right
 * @param stepY rows of blocks for each pixel downward
 * @param slant columns of blocks for each row of blocks downward
 */
record Projection(
        int level,
        BigInteger column,
        BigInteger row,
        int columns,
        int rows,
        double startX,
        double startY,
        double stepX,
        double stepY,
        double slant) {
    /** Blocks to spare on every side, for the corners of hexagons and for rounding. */
    private static final int MARGIN = 2;

    /** Edges often fall exactly on the middles of pixels. This outweighs rounding, so that all go the same way. */
    private static final double TIE_BREAK = 1e-6;

    static Projection of(Pattern pattern, Viewport view, double dotsPerPixel, int width, int height) {
        double zoom = view.zoom() + Math.log(dotsPerPixel) / Math.log(2);
        int level = (int) Math.max(0, Math.ceil(-zoom - Math.log(view.rowHeight()) / Math.log(2) - 1e-9));
        double stepX = Math.pow(2, -zoom - level);
        double stepY = stepX / view.rowHeight();
        double slant = -view.shear();
        double up = (view.height() * dotsPerPixel - 1) / 2 * stepY;
        double back = (view.width() * dotsPerPixel - 1) / 2 * stepX + up * slant;

        int bits = Viewport.FRACTION_BITS;
        BigInteger x =
                view.centreX().subtract(pattern.rootLeft().shiftLeft(bits)).shiftRight(level);
        BigInteger y =
                view.centreY().subtract(pattern.rootTop().shiftLeft(bits)).shiftRight(level);
        int blocksBack = (int) back + 1 + MARGIN;
        int blocksUp = (int) up + 1 + MARGIN;
        return new Projection(
                level,
                x.shiftRight(bits).subtract(BigInteger.valueOf(blocksBack)),
                y.shiftRight(bits).subtract(BigInteger.valueOf(blocksUp)),
                (int) (width * stepX + height * stepY * slant) + 3 * MARGIN + 1,
                (int) (height * stepY) + 3 * MARGIN + 1,
                fraction(x) + blocksBack - back + TIE_BREAK,
                fraction(y) + blocksUp - up + TIE_BREAK,
                stepX,
                stepY,
                slant);
    }

    private static double fraction(BigInteger units) {
        return Math.scalb((double) (units.intValue() & ((1 << Viewport.FRACTION_BITS) - 1)), -Viewport.FRACTION_BITS);
    }

    /** Where this line of pixels lies among the rows of blocks. */
    double rowAt(int y) {
        return startY + y * stepY;
    }

    /** Where this line of pixels starts among the columns of blocks. */
    double columnAt(int y) {
        return startX + y * stepY * slant;
    }
}
