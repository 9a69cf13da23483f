package life.aeon.engine.tiles;

import java.math.BigInteger;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import life.aeon.api.AeonException;
import life.aeon.api.engine.Outline;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;

/** Carries cells between a grid and patterns. Each snapshot shares all that has not changed with the one before. */
final class Snapshots {
    /** Leaves room in a {@code long} for ships to fly for {@link Field#MAX_CLOCK} generations. */
    private static final int MAX_LEVEL = 55;

    /** Where a loaded root's corner goes: a small pattern then has the most room to grow inside one tile. */
    private static final int ROOT_X = 16;

    private static final int ROOT_Y = 22;

    /** A node of this level needs at least one tile. */
    private static final int TILE_LEVEL = 6;

    private final Grid grid;
    private final long[] block;
    private final int[] leafRows;

    /** The plane's coordinates for the grid's cell (ROOT_X, ROOT_Y). */
    private BigInteger originX = BigInteger.ZERO;

    private BigInteger originY = BigInteger.ZERO;

    /** The latest snapshot, placed in the grid's coordinates, and the grid's era and side just after it. */
    private Node root = Leaf.EMPTY;

    private long left;
    private long top;
    private long era;
    private int side;

    Snapshots(Grid grid) {
        this.grid = grid;
        block = new long[grid.planes * Leaf.SIDE];
        leafRows = new int[block.length];
    }

    /** Refuses a pattern that is too wide for any grid or that needs too many tiles, at the cost of its nodes. */
    static void checkFits(Pattern pattern, long maxTiles) {
        if (pattern.root().level() > MAX_LEVEL) {
            throw Field.tooWide();
        }
        if (pattern.root().saturatedPopulation() > maxTiles
                && places(pattern.root(), maxTiles, new IdentityHashMap<>()) > maxTiles) {
            throw Field.outOfMemory();
        }
    }

    /** How many squares of the tile level have live cells, or some number above the limit. */
    private static long places(Node node, long limit, Map<Node, Long> known) {
        if (node.isEmpty() || node.level() <= TILE_LEVEL) {
            return node.isEmpty() ? 0 : 1;
        }
        Long earlier = known.get(node);
        if (earlier != null) {
            return earlier;
        }
        long count = 0;
        for (int quadrant = 0; quadrant < 4 && count <= limit; quadrant++) {
            count += places(((Branch) node).child(quadrant), limit, known);
        }
        if (node.level() > TILE_LEVEL + 1) {
            known.put(node, count);
        }
        return count;
    }

    /** Fills the empty grid. */
    void load(Pattern pattern, long maxTiles) {
        originX = pattern.rootLeft();
        originY = pattern.rootTop();
        root = pattern.root();
        left = ROOT_X;
        top = ROOT_Y;
        load(root, left, top, maxTiles);
        for (Tile tile : grid.tiles.all()) {
            tile.inSnapshot = true;
        }
        era = grid.newEra();
        side = grid.side;
    }

    private void load(Node node, long x, long y, long maxTiles) {
        if (node.isEmpty()) {
            return;
        }
        if (node instanceof Branch branch) {
            long half = 1L << (node.level() - 1);
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                load(branch.child(quadrant), x + half * (quadrant & 1), y + half * (quadrant >> 1), maxTiles);
            }
            return;
        }
        Leaf leaf = (Leaf) node;
        for (int at = 0; at < block.length; at++) {
            block[at] = Integer.toUnsignedLong(leaf.row(at >> Leaf.LEVEL, at & (Leaf.SIDE - 1)));
        }
        grid.toggle(x, y, block, Leaf.SIDE, Leaf.SIDE);
        if (grid.size() > maxTiles) {
            throw Field.outOfMemory();
        }
    }

    /** What to add to the grid's x to get the plane's. */
    long offsetX() {
        return narrow(originX) - ROOT_X;
    }

    long offsetY() {
        return narrow(originY) - ROOT_Y;
    }

    private static long narrow(BigInteger origin) {
        if (origin.bitLength() > Long.SIZE - 3) {
            throw new AeonException("the pattern reaches too far from the origin to list its cells");
        }
        return origin.longValue();
    }

    /** That of the pattern which {@link #take} would give. */
    Outline outline() {
        long population = 0;
        long west = Long.MAX_VALUE;
        long north = Long.MAX_VALUE;
        long east = Long.MIN_VALUE;
        long south = Long.MIN_VALUE;
        for (Tile tile : grid.tiles.all()) {
            int cells = tile.population(grid.side);
            population += cells;
            boolean within = tile.left() >= west
                    && tile.left() + Long.SIZE <= east
                    && tile.top() >= north
                    && tile.top() + Tile.HEIGHT <= south;
            if (cells > 0 && !within) {
                long columns = tile.liveColumns(grid.side);
                long rows = tile.outerRows(grid.side);
                west = Math.min(west, tile.left() + Long.numberOfTrailingZeros(columns));
                north = Math.min(north, tile.top() + Long.numberOfTrailingZeros(rows));
                east = Math.max(east, tile.left() + Long.SIZE - Long.numberOfLeadingZeros(columns));
                south = Math.max(south, tile.top() + Long.SIZE - Long.numberOfLeadingZeros(rows));
            }
        }
        return population == 0
                ? Outline.of(Pattern.EMPTY)
                : new Outline(
                        BigInteger.valueOf(population),
                        Optional.of(Box.of(west - ROOT_X, north - ROOT_Y, east - west, south - north)
                                .translate(originX, originY)));
    }

    Pattern take() {
        Tile[] stale = new Tile[grid.size()];
        int count = 0;
        for (Tile tile : grid.tiles.all()) {
            if (tile.era >= era || (side != grid.side && tile.differ(side, grid.side))) {
                boolean live = tile.liveColumns(grid.side) != 0;
                if (live) {
                    cover(tile);
                }
                if (live || tile.inSnapshot) {
                    stale[count++] = tile;
                }
                tile.inSnapshot = live;
            }
        }
        root = update(root, left, top, stale, count);
        era = grid.newEra();
        side = grid.side;
        return Pattern.of(
                root, originX.add(BigInteger.valueOf(left - ROOT_X)), originY.add(BigInteger.valueOf(top - ROOT_Y)));
    }

    /** Doubles the root until it holds the tile's live cells. */
    private void cover(Tile tile) {
        long size = 1L << root.level();
        if (tile.left() >= left
                && tile.top() >= top
                && tile.left() + Long.SIZE <= left + size
                && tile.top() + Tile.HEIGHT <= top + size) {
            return;
        }
        long columns = tile.liveColumns(grid.side);
        long rows = tile.outerRows(grid.side);
        cover(tile.left() + Long.numberOfTrailingZeros(columns), tile.top() + Long.numberOfTrailingZeros(rows));
        cover(
                tile.left() + Long.SIZE - 1 - Long.numberOfLeadingZeros(columns),
                tile.top() + Long.SIZE - 1 - Long.numberOfLeadingZeros(rows));
    }

    private void cover(long x, long y) {
        while (((x - left) | (y - top)) >>> root.level() != 0) {
            int east = x < left ? 1 : 0;
            int south = y < top ? 1 : 0;
            left -= (long) east << root.level();
            top -= (long) south << root.level();
            root = Branch.around(root, east | south << 1);
        }
    }

    /** Renews a node wherever it meets the first {@code count} stale tiles, which it reorders. */
    private Node update(Node old, long x, long y, Tile[] stale, int count) {
        int inside = partition(stale, count, x, y, 1L << old.level());
        if (inside == 0) {
            return old;
        }
        if (!(old instanceof Branch branch)) {
            return readLeaf(x, y, (Leaf) old);
        }
        long half = 1L << (old.level() - 1);
        Node nw = update(branch.nw(), x, y, stale, inside);
        Node ne = update(branch.ne(), x + half, y, stale, inside);
        Node sw = update(branch.sw(), x, y + half, stale, inside);
        Node se = update(branch.se(), x + half, y + half, stale, inside);
        return isMadeOf(branch, nw, ne, sw, se) ? old : Branch.of(nw, ne, sw, se);
    }

    @SuppressWarnings("ReferenceEquality") // A node that has not changed is the very same object.
    private static boolean isMadeOf(Branch branch, Node nw, Node ne, Node sw, Node se) {
        return nw == branch.nw() && ne == branch.ne() && sw == branch.sw() && se == branch.se();
    }

    /** Moves the tiles that meet a square to the front, and counts them. */
    private static int partition(Tile[] tiles, int count, long x, long y, long size) {
        int inside = 0;
        for (int i = 0; i < count; i++) {
            Tile tile = tiles[i];
            long dx = tile.left() + Tile.REACH - x;
            long dy = tile.top() - y;
            if (dx > -Tile.WIDTH && dx < size && dy > -Tile.HEIGHT && dy < size) {
                tiles[i] = tiles[inside];
                tiles[inside++] = tile;
            }
        }
        return inside;
    }

    private Leaf readLeaf(long x, long y, Leaf old) {
        grid.read(x, y, block, Leaf.SIDE, Leaf.SIDE);
        int difference = 0;
        for (int at = 0; at < block.length; at++) {
            leafRows[at] = (int) block[at];
            difference |= leafRows[at] ^ old.row(at >> Leaf.LEVEL, at & (Leaf.SIDE - 1));
        }
        return difference == 0 ? old : Leaf.of(leafRows);
    }
}
