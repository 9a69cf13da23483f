package life.aeon.api.ui;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.math.BigInteger;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Node;

/**
 * The mapping between cells and the pixels of a picture, exact at any coordinate. Immutable. Pixels are Swing's, so a
 * dense screen has several dots to each.
 *
 * @param centreX the place at the middle of the picture, in units of 2^-{@value #FRACTION_BITS} cells
 * @param zoom the base-2 logarithm of the pixels across a cell, kept between {@link #MIN_ZOOM} and {@link #MAX_ZOOM}
 * @param hexagonal whether each row lies half a cell left of the one above, and closer to it, as hexagons pack
 */
public record Viewport(BigInteger centreX, BigInteger centreY, double zoom, int width, int height, boolean hexagonal) {
    public static final int FRACTION_BITS = 24;
    public static final double MAX_ZOOM = 6;
    public static final double MIN_ZOOM = -Node.MAX_LEVEL;

    private static final double HEXAGON_ROW_HEIGHT = Math.sqrt(3) / 2;
    private static final BigInteger HALF_CELL = BigInteger.ONE.shiftLeft(FRACTION_BITS - 1);

    /** Places further off the picture than this many pixels are pulled in, so that they are safe to draw. */
    private static final double FAR = 1e6;

    public Viewport {
        zoom = Math.clamp(zoom, MIN_ZOOM, MAX_ZOOM);
        width = Math.max(1, width);
        height = Math.max(1, height);
    }

    /** Square cells of eight pixels around the origin. */
    public static Viewport of(int width, int height) {
        return new Viewport(HALF_CELL, HALF_CELL, 3, width, height, false);
    }

    public Viewport withSize(int newWidth, int newHeight) {
        return new Viewport(centreX, centreY, zoom, newWidth, newHeight, hexagonal);
    }

    public Viewport withZoom(double newZoom) {
        return new Viewport(centreX, centreY, newZoom, width, height, hexagonal);
    }

    public Viewport withHexagonal(boolean hexagons) {
        return new Viewport(centreX, centreY, zoom, width, height, hexagons);
    }

    /** Pixels across a cell: a fraction when zoomed out, and 0 beyond the range of a {@code double}. */
    public double pixelsPerCell() {
        return Math.pow(2, zoom);
    }

    /** The distance between rows, as a share of that between columns. */
    public double rowHeight() {
        return hexagonal ? HEXAGON_ROW_HEIGHT : 1;
    }

    /** How far right, in cells, each row lies from the one above. */
    public double shear() {
        return hexagonal ? -0.5 : 0;
    }

    public Viewport centredOn(Box box) {
        BigInteger x = box.left().shiftLeft(1).add(box.width()).shiftLeft(FRACTION_BITS - 1);
        BigInteger y = box.top().shiftLeft(1).add(box.height()).shiftLeft(FRACTION_BITS - 1);
        return new Viewport(x, y, zoom, width, height, hexagonal);
    }

    /** Centres the box, at the zoom where it just fills the picture, or at {@code maxZoom} if that is further out. */
    public Viewport fitting(Box box, double maxZoom) {
        BigInteger across = hexagonal ? box.width().add(box.height().shiftRight(1)) : box.width();
        double fits = Math.min(
                log2(BigInteger.valueOf(width), across),
                log2(BigInteger.valueOf(height), box.height()) - Math.log(rowHeight()) / Math.log(2));
        return centredOn(box).withZoom(Math.min(fits, maxZoom));
    }

    /** The logarithm of a ratio of positive numbers; exact where the ratio is a power of two. */
    private static double log2(BigInteger numerator, BigInteger denominator) {
        int excess = Math.max(0, denominator.bitLength() - Long.SIZE);
        double ratio = numerator.doubleValue() / denominator.shiftRight(excess).doubleValue();
        int exponent = Math.getExponent(ratio);
        return exponent - excess + Math.log(Math.scalb(ratio, -exponent)) / Math.log(2);
    }

    /** The view after the camera moves this many pixels right and down. */
    public Viewport panned(double dx, double dy) {
        double down = dy / rowHeight();
        return new Viewport(
                centreX.add(toUnits(dx - shear() * down)), centreY.add(toUnits(down)), zoom, width, height, hexagonal);
    }

    /** Changes the zoom, keeping what is at the pixel (x, y) in place. */
    public Viewport zoomedAbout(double x, double y, double newZoom) {
        double dx = x - width / 2.0;
        double dy = y - height / 2.0;
        return panned(dx, dy).withZoom(newZoom).panned(-dx, -dy);
    }

    /** The cell drawn at a pixel. */
    public Cell cellAt(double x, double y) {
        Viewport there = panned(x - width / 2.0, y - height / 2.0);
        BigInteger row = there.centreY.shiftRight(FRACTION_BITS);
        if (!hexagonal) {
            return new Cell(there.centreX.shiftRight(FRACTION_BITS), row);
        }
        // The corners of hexagons reach into the rows above and below.
        Cell own = there.hexagonAtCentre(row);
        Cell other = there.hexagonAtCentre(
                there.centreY.testBit(FRACTION_BITS - 1) ? row.add(BigInteger.ONE) : row.subtract(BigInteger.ONE));
        Viewport close = there.withZoom(0);
        return close.distanceFromCentre(own) <= close.distanceFromCentre(other) ? own : other;
    }

    private Cell hexagonAtCentre(BigInteger row) {
        BigInteger belowRowCentre = centreY.subtract(middleOf(row));
        return new Cell(centreX.subtract(belowRowCentre.shiftRight(1)).shiftRight(FRACTION_BITS), row);
    }

    private double distanceFromCentre(Cell cell) {
        return centreOf(cell).distance(width / 2.0, height / 2.0);
    }

    /** A box that holds every cell in the picture. */
    public Box visible() {
        Cell first = cellAt(0, 0);
        Cell last = cellAt(width, height);
        Box box = Box.spanning(first.x(), first.y(), last.x(), last.y());
        return hexagonal ? box.grow(BigInteger.ONE) : box;
    }

    /** The pixel at the middle of a cell. */
    public Point2D centreOf(Cell cell) {
        return toPixel(middleOf(cell.x()), middleOf(cell.y()));
    }

    /** The pixel at the top-left corner of a cell; of the parallelogram around it, where cells are hexagons. */
    public Point2D cornerOf(BigInteger x, BigInteger y) {
        return toPixel(x.shiftLeft(FRACTION_BITS), y.shiftLeft(FRACTION_BITS));
    }

    /** The edge of a box in pixels, cut off some way outside the picture; empty if it lies wholly out there. */
    public Shape outline(Box box) {
        Path2D path = new Path2D.Double();
        withZoom(zoom - 1).visible().intersection(box).ifPresent(near -> {
            BigInteger east = near.left().add(near.width());
            BigInteger south = near.top().add(near.height());
            Point2D start = cornerOf(near.left(), near.top());
            path.moveTo(start.getX(), start.getY());
            for (Point2D corner :
                    new Point2D[] {cornerOf(east, near.top()), cornerOf(east, south), cornerOf(near.left(), south)}) {
                path.lineTo(corner.getX(), corner.getY());
            }
            path.closePath();
        });
        return path;
    }

    private static BigInteger middleOf(BigInteger coordinate) {
        return coordinate.shiftLeft(FRACTION_BITS).add(HALF_CELL);
    }

    private Point2D toPixel(BigInteger x, BigInteger y) {
        BigInteger down = y.subtract(centreY);
        BigInteger across = hexagonal ? x.subtract(centreX).subtract(down.shiftRight(1)) : x.subtract(centreX);
        return new Point2D.Double(width / 2.0 + toPixels(across), height / 2.0 + toPixels(down) * rowHeight());
    }

    private double toPixels(BigInteger units) {
        int whole = (int) Math.floor(zoom);
        int excess = Math.max(0, units.bitLength() - Long.SIZE);
        double pixels = Math.scalb(
                units.shiftRight(excess).doubleValue() * Math.pow(2, zoom - whole), excess + whole - FRACTION_BITS);
        return Math.clamp(pixels, -FAR, FAR);
    }

    private BigInteger toUnits(double pixels) {
        int whole = (int) Math.floor(zoom);
        double scaled = Math.scalb(pixels / Math.pow(2, zoom - whole), Integer.SIZE);
        return new BigDecimal(scaled).toBigInteger().shiftLeft(FRACTION_BITS - Integer.SIZE - whole);
    }
}
