package life.aeon.engine.grid;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Up to three links that fill the same words of a window, and are copied in one loop. Copying costs more than the
 * generations themselves under a simple rule, and most words come from a tile and its two neighbours.
 */
final class Panel {
    private static final Comparator<Link> BY_WORDS = (a, b) ->
            a.down.start() != b.down.start() ? a.down.start() - b.down.start() : a.across.start() - b.across.start();

    /** A lone link may be mirrored. Where there are two, one is repeated. */
    private final Link west;

    private final Link middle;
    private final Link east;
    private final boolean lone;
    private final long[] blank;

    private Panel(List<Link> links, long[] blank) {
        west = links.get(0);
        middle = links.get(links.size() / 2);
        east = links.getLast();
        lone = links.size() == 1;
        this.blank = blank;
    }

    /** Reorders the links. */
    static Panel[] group(List<Link> links, Tiling tiling) {
        links.sort(BY_WORDS);
        List<Panel> panels = new ArrayList<>();
        for (int start = 0, end = 1; start < links.size(); start = end++) {
            while (end < Math.min(links.size(), start + 3) && goTogether(links.get(start), links.get(end))) {
                end++;
            }
            panels.add(new Panel(links.subList(start, end), tiling.blankSide));
        }
        return panels.toArray(Tile.NO_PANELS);
    }

    private static boolean goTogether(Link a, Link b) {
        boolean sameRows = a.down.start() == b.down.start() && a.down.length() == b.down.length();
        return sameRows && a.word == b.word && a.isUpright() && b.isUpright();
    }

    /** Adds cells from one side of the sources to a window that holds the tile's rows {@code top} to {@code end}. */
    void copy(int side, int planes, int top, int end, Window window) {
        int first = Math.max(top, west.down.start());
        int rows = Math.min(end, west.down.end()) - first;
        for (int plane = 0; plane < planes && rows > 0; plane++) {
            int to = window.index(plane, first - top) + west.word;
            if (lone) {
                copyOne(side, plane, first, rows, window.words(plane), to, window.rowStride());
            } else {
                copyThree(side, plane, first, rows, window.words(plane), to, window.rowStride());
            }
        }
    }

    private long[] cells(Link link, int side) {
        long[] cells = link.source.sides[side];
        return cells.length == 0 ? blank : cells;
    }

    private void copyOne(int side, int plane, int first, int rows, long[] target, int to, int stride) {
        long[] cells = cells(west, side);
        int from = west.sourceIndex(plane, first);
        int direction = west.down.direction();
        boolean mirrored = west.across.direction() < 0;
        for (int row = 0; row < rows; row++) {
            long word = cells[from + row * direction];
            target[to + row * stride] |=
                    Long.rotateLeft(mirrored ? Long.reverse(word) : word, west.rotation) & west.mask;
        }
    }

    private void copyThree(int side, int plane, int first, int rows, long[] target, int to, int stride) {
        long[] westCells = cells(west, side);
        long[] middleCells = cells(middle, side);
        long[] eastCells = cells(east, side);
        int fromWest = west.sourceIndex(plane, first);
        int fromMiddle = middle.sourceIndex(plane, first);
        int fromEast = east.sourceIndex(plane, first);
        for (int row = 0; row < rows; row++) {
            target[to + row * stride] |= (Long.rotateLeft(westCells[fromWest + row], west.rotation) & west.mask)
                    | (Long.rotateLeft(middleCells[fromMiddle + row], middle.rotation) & middle.mask)
                    | (Long.rotateLeft(eastCells[fromEast + row], east.rotation) & east.mask);
        }
    }
}
