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
    final Span across;
    final Span down;

    /** The word of the window's rows that it is in, and its bits there. */
    final int word;

    final long mask;

    /** How far left a word of the source turns, after any mirroring, to bring its cells under the mask. */
    final int rotation;

    private final int sourceStart;
    private final int sourcePlaneWords;

    Link(Tile source, Span across, Span down, Tiling tiling) {
        this.source = source;
        this.across = across;
        this.down = down;
        word = (tiling.margin + across.start) / Long.SIZE;
        int bit = (tiling.margin + across.start) % Long.SIZE;
        mask = Tiling.bits(bit, bit + across.length);
        rotation = bit - (across.direction > 0 ? across.sourceStart : Long.SIZE - 1 - across.sourceStart);
        sourceStart = across.sourceStart / Long.SIZE * source.height;
        sourcePlaneWords = tiling.rowWords * source.height;
    }

    boolean isUpright() {
        return across.direction > 0 && down.direction > 0;
    }

    /** Where, in a side of the source, the word for a row of the window is. */
    int sourceIndex(int plane, int row) {
        return plane * sourcePlaneWords + sourceStart + down.source(row);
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
