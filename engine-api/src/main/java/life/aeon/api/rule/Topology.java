package life.aeon.api.rule;

import java.math.BigInteger;
import java.util.Optional;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;

/**
 * The surface on which a rule runs. A bounded grid's top-left cell is (-(width / 2), -(height / 2)).
 *
 * @param width 0 where the grid is endless from side to side
 * @param height 0 where the grid is endless from top to bottom
 * @param seam the edges that a torus shifts, or that a Klein bottle twists and shifts
 * @param shift how far those edges slide against each other; 0 or 1 on a Klein bottle
 */
public record Topology(Kind kind, int width, int height, Seam seam, int shift) {
    public static final int MAX_SIDE = 2_000_000_000;
    public static final Topology UNBOUNDED = new Topology(Kind.PLANE, 0, 0);

    /** How the edges are joined. */
    public enum Kind {
        PLANE,
        TORUS,
        KLEIN_BOTTLE,
        CROSS_SURFACE,
        SPHERE
    }

    /** A pair of opposite edges. */
    public enum Seam {
        TOP_AND_BOTTOM,
        SIDES
    }

    /** A position, in the pattern's coordinates. */
    public record Cell(long x, long y) {}

    /** Brings equal surfaces to equal values, and throws {@link AeonException} for a surface that cannot exist. */
    public Topology {
        require(Math.min(width, height) >= 0, "a grid's side cannot be negative");
        require(Math.max(width, height) <= MAX_SIDE, "a grid's side is at most 2,000,000,000 cells");
        boolean finite = width != 0 && height != 0;
        require(finite || kind == Kind.PLANE || kind == Kind.TORUS, "only a plane or a torus can be endless");
        require(kind != Kind.SPHERE || width == height, "a sphere's width and height are equal");
        if (shift != 0) {
            require(kind == Kind.TORUS || kind == Kind.KLEIN_BOTTLE, "only a torus or a Klein bottle has a shift");
            require(finite, "an endless grid cannot have a shift");
            int length = seam == Seam.SIDES ? height : width;
            shift %= length;
            if (kind == Kind.KLEIN_BOTTLE && shift != 0) {
                shift = 1 - length % 2;
            }
        }
        if (kind != Kind.KLEIN_BOTTLE && shift == 0) {
            seam = Seam.SIDES;
        }
        if (width == 0 && height == 0) {
            kind = Kind.PLANE;
        }
    }

    /** A grid with no shift. A Klein bottle twists its sides. */
    public Topology(Kind kind, int width, int height) {
        this(kind, width, height, Seam.SIDES, 0);
    }

    private static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new AeonException(complaint);
        }
    }

    /** Reads what follows the colon in a rule, such as {@code T30+5,20}; throws {@link AeonException} if it is bad. */
    public static Topology parse(String suffix) {
        return GridSuffix.parse(suffix);
    }

    /** The canonical ending of a rule's name, colon included; empty on the unbounded plane. */
    public String suffix() {
        return isBounded() ? GridSuffix.format(this) : "";
    }

    /** Whether the grid has any edge. An endless strip has two. */
    public boolean isBounded() {
        return width != 0 || height != 0;
    }

    /** The first column of a grid that has a width, and otherwise 0. */
    public int left() {
        return -(width / 2);
    }

    /** The first row of a grid that has a height, and otherwise 0. */
    public int top() {
        return -(height / 2);
    }

    /** The grid's cells; absent if it is endless in either direction. */
    public Optional<Box> box() {
        return width == 0 || height == 0 ? Optional.empty() : Optional.of(Box.of(left(), top(), width, height));
    }

    /** The part of the box that is on the grid. */
    public Optional<Box> clip(Box box) {
        return box.intersection(new Box(
                width == 0 ? box.left() : BigInteger.valueOf(left()),
                height == 0 ? box.top() : BigInteger.valueOf(top()),
                width == 0 ? box.width() : BigInteger.valueOf(width),
                height == 0 ? box.height() : BigInteger.valueOf(height)));
    }

    /** The cells that are on the grid. */
    public Pattern clip(Pattern pattern) {
        return isBounded()
                ? pattern.bounds().flatMap(this::clip).map(pattern::crop).orElse(Pattern.EMPTY)
                : pattern;
    }

    public boolean contains(long x, long y) {
        return (width == 0 || (x >= left() && x - left() < width))
                && (height == 0 || (y >= top() && y - top() < height));
    }

    /**
     * The cell of the grid that its neighbours see at (x, y): the same cell if it is on the grid, and none beyond the
     * edge of a plane. On a cross-surface or a sphere, only places that touch the grid have a meaning.
     */
    public Optional<Cell> source(long x, long y) {
        long column = x - left();
        long row = y - top();
        return switch (kind) {
            case PLANE -> contains(x, y) ? cell(column, row) : Optional.empty();
            case TORUS, KLEIN_BOTTLE -> wrapped(column, row);
            case CROSS_SURFACE, SPHERE -> folded(column, row);
        };
    }

    private Optional<Cell> wrapped(long column, long row) {
        return seam == Seam.SIDES
                ? cell(wrap(column, width), alongSeam(row, height, crossings(column, width)))
                : cell(alongSeam(column, width, crossings(row, height)), wrap(row, height));
    }

    private long alongSeam(long position, int length, long crossings) {
        if (kind == Kind.TORUS) {
            return wrap(position + crossings * shift, length);
        }
        return wrap(crossings % 2 == 0 ? position : length - 1 - shift - position, length);
    }

    private static long crossings(long position, int length) {
        return length == 0 ? 0 : Math.floorDiv(position, length);
    }

    private static long wrap(long position, int length) {
        return position - crossings(position, length) * length;
    }

    private Optional<Cell> folded(long column, long row) {
        long nearColumn = Math.max(0, Math.min(column, width - 1));
        long nearRow = Math.max(0, Math.min(row, height - 1));
        boolean insideOrCorner = (nearColumn == column) == (nearRow == row);
        if (insideOrCorner) {
            return cell(nearColumn, nearRow);
        }
        return kind == Kind.SPHERE ? cell(nearRow, nearColumn) : cell(width - 1 - nearColumn, height - 1 - nearRow);
    }

    private Optional<Cell> cell(long column, long row) {
        return Optional.of(new Cell(column + left(), row + top()));
    }

    /** Whether the cell is an upward triangle on a triangular lattice, which starts from the grid's top-left. */
    public boolean isOddCell(long x, long y) {
        return ((x - left() + y - top()) & 1) != 0;
    }
}
