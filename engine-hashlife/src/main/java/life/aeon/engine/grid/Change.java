package life.aeon.engine.grid;

import java.util.List;

/** A box around the cells of one tile that have changed. It is used over and over by one thread. */
final class Change {
    private final Tiling tiling;
    private long bands;
    private int left = Integer.MAX_VALUE;
    private int right;

    Change(Tiling tiling) {
        this.tiling = tiling;
    }

    /** Takes in some columns of one word of the tile's rows, in some bands. */
    void add(int word, long columns, long inBands) {
        if (columns != 0) {
            bands |= inBands;
            left = Math.min(left, word * Long.SIZE + Long.numberOfTrailingZeros(columns));
            right = Math.max(right, (word + 1) * Long.SIZE - Long.numberOfLeadingZeros(columns));
        }
    }

    void addLiveCells(Tile tile, int side) {
        long[] cells = tile.sides[side];
        for (int column = 0; column * tile.height < cells.length; column++) {
            long columns = 0;
            long inBands = 0;
            for (int row = 0; row < tile.height; row++) {
                long word = cells[column * tile.height + row];
                columns |= word;
                inBands |= band(word, row, tiling.bandShift);
            }
            add(column % tiling.rowWords, columns, inBands);
        }
    }

    /** The row's band if the word has any bit set, without a branch. */
    static long band(long word, int row, int bandShift) {
        return (word | -word) >>> (Long.SIZE - 1) << (row >> bandShift);
    }

    /**
     * Makes everything within reach of the box due in the pass that reads {@code side}, and empties the box. Cells
     * see each other on every topology, so the tiles that can see the change are those in this tile's own window.
     *
     * @param woken receives the tiles that were not due before
     */
    void wake(Tile tile, int reach, int side, List<Tile> woken) {
        if (bands == 0) {
            return;
        }
        int top = tiling.firstRow(bands) - reach;
        int bottom = tiling.endRow(bands, tile) + reach;
        for (Link link : tile.links) {
            long near = link.bandsIn(left - reach, top, right + reach, bottom, tiling);
            if (near != 0 && link.source.addDue(side, near)) {
                woken.add(link.source);
            }
        }
        bands = 0;
        left = Integer.MAX_VALUE;
        right = 0;
    }
}
