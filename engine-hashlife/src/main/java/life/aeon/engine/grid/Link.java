package life.aeon.engine.grid;

/** A rectangle of a tile's window that is a copy of part of some tile. It lies within one word's width of both. */
final class Link {
    /**
     * The link along one axis.
     *
     * @param start in the window, from the tile's first cell
     * @param sourceStart the cell that is seen there, from the source's first cell
     * @param direction -1 where the source is mirrored, and otherwise 1
     */
    record Span(int start, int length, int sourceStart, int direction) {
        int end() {
            return start + length;
        }

        int source(int position) {
            return sourceStart + (position - start) * direction;
        }
    }

    final Tile source;

    private final Span across;
    private final Span down;
    private final int word;
    private final int rotation;
    private final long mask;

    Link(Tile source, Span across, Span down, int margin) {
        this.source = source;
        this.across = across;
        this.down = down;
        word = (margin + across.start) / Long.SIZE;
        int bit = (margin + across.start) % Long.SIZE;
        rotation = bit - (across.direction > 0 ? across.sourceStart : Long.SIZE - 1 - across.sourceStart);
        mask = Tiling.bits(bit, bit + across.length);
    }

    /** Adds its cells, from one side of the source, to a window that holds the tile's rows {@code top} to {@code end}. */
    void copy(int side, Tiling tiling, int top, int end, Window window) {
        int first = Math.max(top, down.start);
        int rows = Math.min(end, down.end()) - first;
        long[] cells = source.sides[side];
        if (rows <= 0 || cells.length == 0) {
            return;
        }
        for (int plane = 0; plane < tiling.planes; plane++) {
            int from = (plane * tiling.rowWords + across.sourceStart / Long.SIZE) * source.height + down.source(first);
            int to = window.index(plane, first - top) + word;
            if (across.direction > 0 && down.direction > 0) {
                copyUpright(cells, from, window.words(plane), to, window.rowStride(), rows);
            } else {
                copyMirrored(cells, from, window.words(plane), to, window.rowStride(), rows);
            }
        }
    }

    private void copyUpright(long[] cells, int from, long[] target, int to, int stride, int rows) {
        for (int end = from + rows; from < end; from++, to += stride) {
            target[to] |= Long.rotateLeft(cells[from], rotation) & mask;
        }
    }

    private void copyMirrored(long[] cells, int from, long[] target, int to, int stride, int rows) {
        for (int row = 0; row < rows; row++, from += down.direction, to += stride) {
            target[to] |=
                    Long.rotateLeft(across.direction > 0 ? cells[from] : Long.reverse(cells[from]), rotation) & mask;
        }
    }

    /** The source's bands that show in a box of the window, whose right and bottom are just beyond it; maybe none. */
    long bandsIn(int left, int top, int right, int bottom, Tiling tiling) {
        int first = Math.max(top, down.start);
        int last = Math.min(bottom, down.end()) - 1;
        if (last < first || right <= across.start || left >= across.end()) {
            return 0;
        }
        int one = down.source(first);
        int other = down.source(last);
        return tiling.bands(Math.min(one, other), Math.max(one, other) + 1);
    }
}
