package life.aeon.engine.grid;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import life.aeon.api.Progress;
import life.aeon.api.rule.Topology;
import life.aeon.api.rule.Topology.Cell;
import life.aeon.engine.grid.Link.Span;
import org.jspecify.annotations.Nullable;

/** The tiles that exist, and the links between them. */
final class Tiles {
    private final Tiling tiling;
    private final Topology topology;
    private final Map<Place, Tile> byPlace = new HashMap<>();
    private final List<Tile> byNumber = new ArrayList<>();
    private final BitSet linked = new BitSet();

    /** Other threads read this for statistics. */
    private final AtomicInteger withCells = new AtomicInteger();

    Tiles(Tiling tiling) {
        this.tiling = tiling;
        topology = tiling.topology;
    }

    /** By number. */
    List<Tile> all() {
        return byNumber;
    }

    int withCells() {
        return withCells.get();
    }

    @Nullable
    Tile find(Place place) {
        return byPlace.get(place);
    }

    /** The tile that holds a cell of the grid, made if need be. */
    Tile holding(long x, long y) {
        Place place = tiling.placeOf(x, y);
        Tile tile = byPlace.get(place);
        if (tile == null) {
            tile = new Tile(place, tiling);
            add(tile);
        }
        return tile;
    }

    private void add(Tile tile) {
        tile.number = byNumber.size();
        byNumber.add(tile);
        byPlace.put(tile.place, tile);
    }

    void giveCells(Tile tile) {
        if (!tile.hasCells()) {
            tile.sides[0] = new long[tiling.planes * tiling.rowWords * tile.height];
            tile.sides[1] = new long[tile.sides[0].length];
            withCells.incrementAndGet();
        }
    }

    /** The tile of this number, made ready to be computed. A tile that is ready is not touched. */
    Tile ready(int number, Progress progress) {
        Tile tile = byNumber.get(number);
        if (!linked.get(number)) {
            progress.checkCancelled();
            linked.set(number);
            giveCells(tile);
            link(tile);
        }
        return tile;
    }

    private void link(Tile tile) {
        List<Link> links = new ArrayList<>();
        int margin = tiling.margin;
        for (int y = -margin, bottom; y < tile.height + margin; y = bottom) {
            bottom = nextEdge(y, tile.place.y() - topology.top(), topology.height(), tile.height + margin);
            for (int x = -margin, right; x < tile.width + margin; x = right) {
                int wordEnd = x + Long.SIZE - (x + margin) % Long.SIZE;
                right = nextEdge(
                        x, tile.place.x() - topology.left(), topology.width(), Math.min(wordEnd, tile.width + margin));
                cover(tile, x, y, right, bottom, links);
            }
        }
        tile.links = links.toArray(Tile.NO_LINKS);
        tile.panels = Panel.group(links, tiling);
    }

    /** Where the window next crosses into another copy of the grid. */
    private static int nextEdge(int position, long tileStart, int gridSide, int limit) {
        if (gridSide == 0) {
            return limit;
        }
        return (int) Math.min(limit, (long) position + gridSide - Math.floorMod(tileStart + position, gridSide));
    }

    /** Links a rectangle of the window that lies within one copy of the grid. */
    private void cover(Tile tile, int left, int top, int right, int bottom, List<Link> links) {
        if (seenAt(tile, left, top).isEmpty()) {
            return;
        }
        for (int y = top, rows = 0; y < bottom; y += rows) {
            for (int x = left; x < right; ) {
                Cell seen = seenAt(tile, x, y).orElseThrow();
                Tile source = holding(seen.x(), seen.y());
                int column = (int) (seen.x() - source.place.x());
                int row = (int) (seen.y() - source.place.y());
                int wordStart = column & -Long.SIZE;
                int wordEnd = Math.min(source.width, wordStart + Long.SIZE);
                Span across = span(x, right, column, wordStart, wordEnd, direction(seen, seenAt(tile, x + 1, y), 1, 0));
                Span down = span(y, bottom, row, 0, source.height, direction(seen, seenAt(tile, x, y + 1), 0, 1));
                links.add(new Link(source, across, down, tiling));
                x += across.length();
                rows = down.length();
            }
        }
    }

    private Optional<Cell> seenAt(Tile tile, int x, int y) {
        return topology.source(tile.place.x() + x, tile.place.y() + y);
    }

    /** How the cell seen moves for a step (dx, dy) in the window: with it (1), against it (-1) or otherwise (0). */
    private static int direction(Cell seen, Optional<Cell> next, int dx, int dy) {
        long east = next.orElse(seen).x() - seen.x();
        long south = next.orElse(seen).y() - seen.y();
        return east == dx && south == dy ? 1 : east == -dx && south == -dy ? -1 : 0;
    }

    private static Span span(int start, int end, int source, int sourceFirst, int sourceEnd, int direction) {
        int room = direction > 0 ? sourceEnd - source : direction < 0 ? source - sourceFirst + 1 : 1;
        return new Span(start, Math.min(end - start, room), source, direction < 0 ? -1 : 1);
    }

    /** Drops the tiles that are blank and not due, and so every link. The rest take new numbers, in {@code due} too. */
    void sweep(BitSet due) {
        List<Tile> old = List.copyOf(byNumber);
        BitSet wasDue = (BitSet) due.clone();
        due.clear();
        byNumber.clear();
        byPlace.clear();
        linked.clear();
        withCells.set(0);
        for (Tile tile : old) {
            if (wasDue.get(tile.number) || !tile.isBlank(0) || !tile.isBlank(1)) {
                due.set(byNumber.size(), wasDue.get(tile.number));
                tile.links = Tile.NO_LINKS;
                tile.panels = Tile.NO_PANELS;
                add(tile);
                withCells.addAndGet(tile.hasCells() ? 1 : 0);
            }
        }
    }
}
