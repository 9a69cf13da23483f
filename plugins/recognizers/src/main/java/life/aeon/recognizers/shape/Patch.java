package life.aeon.recognizers.shape;

import java.util.ArrayList;
import java.util.List;
import life.aeon.api.pattern.CellVisitor;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.Symmetry;

/** A shape with the top-left of its bounds at (x, y). Its cost follows its area, so it suits compact things. */
public record Patch(Shape shape, long x, long y) {
    public static final Patch EMPTY = new Patch(Shape.EMPTY, 0, 0);

    /** {@link #isNear} compares 32 cells at a time, in a word that has this many to spare on each side. */
    private static final int SPARE_BITS = 16;

    public static Patch of(Pattern pattern) {
        if (pattern.isEmpty()) {
            return EMPTY;
        }
        List<Rect> leaves = new ArrayList<>();
        pattern.forEachLeaf((left, top, leaf) -> leaves.add(new Rect(left, top, left + Leaf.SIDE, top + Leaf.SIDE)));
        Canvas canvas = new Canvas(
                leaves.stream().reduce(Rect::union).orElseThrow(),
                pattern.root().planes());
        pattern.forEachLeaf((left, top, leaf) -> {
            for (int plane = 0; plane < leaf.planes(); plane++) {
                for (int row = 0; row < Leaf.SIDE; row++) {
                    canvas.or(plane, left, top + row, Integer.toUnsignedLong(leaf.row(plane, row)));
                }
            }
        });
        return canvas.finish();
    }

    /** The cells of them all. Where two overlap, the bits of their states are merged. */
    public static Patch union(List<Patch> patches) {
        Rect area = null;
        int planes = 0;
        for (Patch patch : patches) {
            if (!patch.shape.isEmpty()) {
                area = area == null ? patch.bounds() : area.union(patch.bounds());
                planes = Math.max(planes, patch.shape.planes());
            }
        }
        if (area == null) {
            return EMPTY;
        }
        Canvas canvas = new Canvas(area, planes);
        patches.forEach(canvas::draw);
        return canvas.finish();
    }

    public Rect bounds() {
        return new Rect(x, y, x + shape.width(), y + shape.height());
    }

    public int population() {
        return shape.population();
    }

    public Patch translate(long dx, long dy) {
        return new Patch(shape, x + dx, y + dy);
    }

    public Pattern toPattern() {
        return shape.toPattern().translate(x, y);
    }

    /** The state at a cell of the plane near this patch. */
    public int state(long cellX, long cellY) {
        return shape.state((int) (cellX - x), (int) (cellY - y));
    }

    /** Visits the live cells in reading order. */
    public void forEachCell(CellVisitor visitor) {
        for (int row = 0; row < shape.height(); row++) {
            for (int start = 0; start < shape.width(); start += Long.SIZE) {
                for (long live = shape.live(start, row); live != 0; live &= live - 1) {
                    int column = start + Long.numberOfTrailingZeros(live);
                    visitor.visit(x + column, y + row, shape.state(column, row));
                }
            }
        }
    }

    /** Turns or flips about the cell (0, 0). */
    public Patch transform(Symmetry symmetry) {
        Canvas canvas = new Canvas(Rect.of(symmetry.map(bounds().toBox())), shape.planes());
        forEachCell(
                (cellX, cellY, state) -> canvas.set(symmetry.mapX(cellX, cellY), symmetry.mapY(cellX, cellY), state));
        return canvas.finish();
    }

    /** Whether each live cell of the other has the same state here. */
    public boolean contains(Patch other) {
        if (!bounds().contains(other.bounds())) {
            return false;
        }
        int dx = (int) (other.x - x);
        int dy = (int) (other.y - y);
        for (int row = 0; row < other.shape.height(); row++) {
            for (int column = 0; column < other.shape.width(); column += Long.SIZE) {
                long live = other.shape.live(column, row);
                for (int plane = 0; plane < Math.max(shape.planes(), other.shape.planes()); plane++) {
                    if ((shape.bits(plane, column + dx, row + dy) & live) != other.shape.bits(plane, column, row)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    public int populationIn(Rect area) {
        int[] count = {0};
        forEachCell((cellX, cellY, state) ->
                count[0] += area.contains(new Rect(cellX, cellY, cellX + 1, cellY + 1)) ? 1 : 0);
        return count[0];
    }

    /** How many live cells lie where the mask has one. The cost follows the mask. */
    public int populationUnder(Patch mask) {
        int dx = (int) (mask.x - x);
        int dy = (int) (mask.y - y);
        int count = 0;
        for (int row = 0; row < mask.shape.height(); row++) {
            for (int column = 0; column < mask.shape.width(); column += Long.SIZE) {
                count += Long.bitCount(shape.live(column + dx, row + dy) & mask.shape.live(column, row));
            }
        }
        return count;
    }

    /** A mask of the cells within this distance, along both axes, of a live one. */
    public Patch dilate(int distance) {
        return smear(distance, 0).smear(0, distance);
    }

    private Patch smear(int alongX, int alongY) {
        Canvas canvas = new Canvas(bounds().grow(alongX + (long) alongY), shape.planes());
        for (int dy = -alongY; dy <= alongY; dy++) {
            for (int dx = -alongX; dx <= alongX; dx++) {
                canvas.draw(translate(dx, dy));
            }
        }
        return canvas.finish();
    }

    /** Whether two live cells, one of each, are within reach along both axes. Past 16, only the bounds are compared. */
    public boolean isNear(Patch other, int reach) {
        long left = Math.max(x, other.x - reach);
        long right = Math.min(x + shape.width(), other.x + other.shape.width() + reach);
        long top = Math.max(y, other.y - reach);
        long bottom = Math.min(y + shape.height(), other.y + other.shape.height() + reach);
        if (left >= right || top >= bottom || reach > SPARE_BITS) {
            return left < right && top < bottom;
        }
        for (long row = top; row < bottom; row++) {
            for (long column = left; column < right; column += Integer.SIZE) {
                long own = (shape.live((int) (column - x), (int) (row - y)) & 0xFFFF_FFFFL) << SPARE_BITS;
                if (own != 0 && other.reaches(own, column - SPARE_BITS, row, reach)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean reaches(long cells, long column, long row, int reach) {
        long wide = cells;
        long own = shape.live((int) (column - x), (int) (row - y));
        for (int distance = 1; distance <= reach; distance++) {
            wide |= cells << distance | cells >>> distance;
            own |= shape.live((int) (column - x), (int) (row - y) - distance)
                    | shape.live((int) (column - x), (int) (row - y) + distance);
        }
        return (wide & own) != 0;
    }
}
