package life.aeon.app.render;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Spreads a grid of blocks over lines of pixels, as squares or as hexagons, with or without lines between them. */
final class Scanner {
    /** Every tenth line of a square grid is stronger. */
    static final int MAJOR_SPACING = 10;

    private static final int FIXED_BITS = 32;
    private static final int HEXAGON_MIN_PIXELS = 4;

    /**
     * The lines between cells.
     *
     * @param firstColumn the remainder of the first block's column on division by {@link #MAJOR_SPACING}
     */
    record Lines(int minor, int major, int firstColumn, int firstRow) {}

    private final BlockGrid grid;
    private final Projection projection;
    private final int[] colours;
    private final @Nullable Lines lines;
    private final int[] line;
    private final int[] cellsAbove;

    /** The row of blocks that {@link #line} shows, where the next line of pixels may show the same. */
    private int scannedRow = -1;

    Scanner(BlockGrid grid, Projection projection, int[] colours, @Nullable Lines lines, int width) {
        this.grid = grid;
        this.projection = projection;
        this.colours = colours;
        this.lines = lines;
        line = new int[width];
        cellsAbove = new int[width];
    }

    /** The colours of one line of pixels, valid until the next call. Lines are asked for from the top down. */
    int[] scan(int y) {
        int row = (int) projection.rowAt(y);
        if (projection.slant() != 0) {
            if (projection.stepX() * HEXAGON_MIN_PIXELS <= 1) {
                scanHexagons(y);
            } else {
                scanSquares(row, projection.columnAt(y) - pastRowCentre(y) * projection.slant());
            }
        } else if (lines != null && row != (int) projection.rowAt(y - 1)) {
            Arrays.fill(line, lineColour(lines, lines.firstRow + row));
            scannedRow = -1;
        } else if (row != scannedRow) {
            scanSquares(row, projection.startX());
            if (lines != null) {
                drawColumnLines(lines);
            }
            scannedRow = row;
        }
        return line;
    }

    private double pastRowCentre(int y) {
        return projection.rowAt(y) % 1 - 0.5;
    }

    private void scanSquares(int row, double firstColumn) {
        char[] codes = grid.codes();
        long position = (long) Math.scalb(grid.offset(row) + firstColumn, FIXED_BITS);
        long step = Math.round(Math.scalb(projection.stepX(), FIXED_BITS));
        for (int x = 0; x < line.length; x++, position += step) {
            line[x] = colours[codes[(int) (position >> FIXED_BITS)]];
        }
    }

    private void drawColumnLines(Lines style) {
        for (int column = (int) projection.startX(); ; column++) {
            int x = (int) Math.ceil((column - projection.startX()) / projection.stepX());
            if (x >= line.length) {
                return;
            }
            if (x >= 0) {
                line[x] = lineColour(style, style.firstColumn + column);
            }
        }
    }

    private static int lineColour(Lines style, int index) {
        return index % MAJOR_SPACING == 0 ? style.major : style.minor;
    }

    /**
     * A hexagon is a cell wide for a third of a row either side of its middle, and narrows to a point at two thirds.
     * What it leaves of its row belongs to the two hexagons that touch it in the nearer row.
     */
    private void scanHexagons(int y) {
        char[] codes = grid.codes();
        int row = (int) projection.rowAt(y);
        double past = pastRowCentre(y);
        int towards = past < 0 ? -1 : 1;
        double halfWidth = (2.0 / 3 - Math.abs(past)) * 1.5;
        double start = projection.columnAt(y) - past * projection.slant();
        int own = grid.offset(row);
        int other = grid.offset(row + towards);
        int previous = -1;
        for (int x = 0; x < line.length; x++) {
            double along = start + x * projection.stepX();
            int column = (int) along;
            int cell = Math.abs(along - column - 0.5) <= halfWidth
                    ? own + column
                    : other + (int) (along + towards * projection.slant());
            boolean onEdge = x > 0 && y > 0 && (cell != previous || cell != cellsAbove[x]);
            line[x] = lines != null && onEdge ? lines.minor : colours[codes[cell]];
            previous = cell;
            cellsAbove[x] = cell;
        }
    }
}
