package life.aeon.engine.grid;

import java.util.BitSet;

/** A box around the cells of one tile that have changed. It is used over and over by one thread. */
final class Change {
    private final Tiling tiling;
    private int left = Integer.MAX_VALUE;
    private int top = Integer.MAX_VALUE;
    private int right;
    private int bottom;

    Change(Tiling tiling) {
        this.tiling = tiling;
    }

    /** Takes in some columns of one word of the tile's rows, from {@code firstRow} up to but excluding {@code endRow}. */
    void add(int word, long columns, int firstRow, int endRow) {
        if (columns != 0) {
            left = Math.min(left, word * Long.SIZE + Long.numberOfTrailingZeros(columns));
            right = Math.max(right, (word + 1) * Long.SIZE - Long.numberOfLeadingZeros(columns));
            top = Math.min(top, firstRow);
            bottom = Math.max(bottom, endRow);
        }
    }

    void addLiveCells(Tile tile, int side) {
        long[] cells = tile.sides[side];
        for (int start = 0; start < cells.length; start += tile.height) {
            long columns = 0;
            int firstRow = 0;
            int endRow = 0;
            for (int row = 0; row < tile.height; row++) {
                firstRow = columns == 0 ? row : firstRow;
                endRow = cells[start + row] == 0 ? endRow : row + 1;
                columns |= cells[start + row];
            }
            add(start / tile.height % tiling.rowWords, columns, firstRow, endRow);
        }
    }

    /**
     * Makes everything within reach of the box due in the pass that reads {@code side}, and empties the box. Cells
     * see each other on every topology, so the tiles that can see the change are those in this tile's own window.
     *
     * @param woken receives the numbers of the tiles that were not due before
     */
    void wake(Tile tile, int reach, int side, BitSet woken) {
        if (right == 0) {
            return;
        }
        for (Link link : tile.links) {
            long near = link.bandsIn(left - reach, top - reach, right + reach, bottom + reach, tiling);
            if (near != 0 && link.source.addDue(side, near)) {
                woken.set(link.source.number);
            }
        }
        left = Integer.MAX_VALUE;
        top = Integer.MAX_VALUE;
        right = 0;
        bottom = 0;
    }
}
