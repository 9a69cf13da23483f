package life.aeon.engine.tiles;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A few cells cut to their bounds, and where they were cut from. Shapes are equal wherever they were. */
final class Shape {
    final long x;
    final long y;
    final int width;
    final int height;

    /** Laid out as for {@link Grid#toggle}. */
    final long[] block;

    private Shape(long x, long y, int width, int height, long[] block) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        this.block = block;
    }

    /**
     * Cuts from a square block whose top-left cell is (x, y).
     *
     * @param rows the rows of the shape, of which the first and the last matter
     * @param columns likewise
     */
    static Shape cut(long[] square, int side, long x, long y, long rows, long columns) {
        int top = Long.numberOfTrailingZeros(rows);
        int left = Long.numberOfTrailingZeros(columns);
        int height = Long.SIZE - Long.numberOfLeadingZeros(rows) - top;
        int width = Long.SIZE - Long.numberOfLeadingZeros(columns) - left;
        int planes = square.length / side;
        long[] block = new long[planes * height];
        for (int plane = 0; plane < planes; plane++) {
            for (int row = 0; row < height; row++) {
                block[plane * height + row] = square[plane * side + top + row] >>> left & -1L >>> -width;
            }
        }
        return new Shape(x + left, y + top, width, height, block);
    }

    int population() {
        int population = 0;
        for (int row = 0; row < height; row++) {
            long live = 0;
            for (int at = row; at < block.length; at += height) {
                live |= block[at];
            }
            population += Long.bitCount(live);
        }
        return population;
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Shape other && Arrays.equals(block, other.block);
    }

    @Override
    public int hashCode() {
        long hash = 0;
        for (long row : block) {
            hash = (hash + row) * 0x9E3779B97F4A7C15L;
        }
        return (int) (hash >>> Integer.SIZE);
    }
}
