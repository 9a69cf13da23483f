package life.aeon.engine.grid;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Pattern;

/**
 * The cells in motion.
 *
 * <p>A pass overwrites what the pass before last wrote. Where nothing within reach has changed since then, that is the
 * right answer already, so only the rows near a change are due, and whatever repeats every two passes costs nothing.
 */
final class Field {
    private static final int FIRST_SWEEP = 256;

    /** However small the budget, there is room for a small pattern. */
    private static final int LEAST_TILES = 16;

    /** The widest pattern that leaves its coordinates room to grow in a {@code long}. */
    private static final int MAX_LEVEL = 60;

    private final Tiling tiling;
    private final Workforce workforce;
    private final Tiles tiles;
    private final long maxTiles;

    /** The numbers of the tiles that the next pass must compute. */
    private final BitSet due = new BitSet();

    /** Those tiles in order, which gives each thread much the same region, and a warm cache, in every pass. */
    private final List<Tile> queue = new ArrayList<>();

    /** What to add to a coordinate here to get the pattern's. It is even, and 0 along a bounded axis. */
    private BigInteger originX = BigInteger.ZERO;

    private BigInteger originY = BigInteger.ZERO;

    /** The side that holds the present. */
    private int side;

    private boolean oddGeneration;

    /** That of the last pass; 0 before the first. */
    private int passLength;

    private long sweepAt = FIRST_SWEEP;

    Field(Tiling tiling, Workforce workforce, long memoryBytes) {
        this.tiling = tiling;
        this.workforce = workforce;
        tiles = new Tiles(tiling);
        maxTiles = Math.max(LEAST_TILES, memoryBytes / tiling.bytesATile());
    }

    /** Fills a new field with cells that are all on the grid. */
    void load(Pattern pattern, boolean odd, Progress progress) {
        oddGeneration = odd;
        if (pattern.isEmpty()) {
            return;
        }
        checkRoom(tiling.fewestTilesFor(pattern));
        Box bounds = pattern.bounds().orElseThrow();
        originX = tiling.topology.width() == 0 ? bounds.left().clearBit(0) : BigInteger.ZERO;
        originY = tiling.topology.height() == 0 ? bounds.top().clearBit(0) : BigInteger.ZERO;
        Pattern near = pattern.translate(originX.negate(), originY.negate());
        if (!near.hasLongCoordinates()) {
            near = onSmallestTree(near);
        }
        near.forEachLeaf((left, top, leaf) -> {
            progress.checkCancelled();
            put(left, top, leaf);
            checkRoom(tiles.withCells());
        });
        sweepAt = Math.max(FIRST_SWEEP, 2L * tiles.withCells());
    }

    /** The same cells, whose root reaches no farther from them than it must. */
    static Pattern onSmallestTree(Pattern pattern) {
        Box bounds = pattern.bounds().orElseThrow();
        int level = Pattern.levelToHold(bounds.width().max(bounds.height()));
        if (level > MAX_LEVEL) {
            throw new AeonException("under this rule a pattern is at most 2^" + MAX_LEVEL + " cells across");
        }
        return Pattern.of(pattern.square(bounds.left(), bounds.top(), level), bounds.left(), bounds.top());
    }

    /** Cuts the leaf where tiles, and their words, meet. */
    private void put(long left, long top, Leaf leaf) {
        for (int y = 0, rows = 0; y < Leaf.SIDE; y += rows) {
            for (int x = 0, columns; x < Leaf.SIDE; x += columns) {
                Place place = tiling.placeOf(left + x, top + y);
                int column = (int) (left + x - place.x());
                rows = Math.min(Leaf.SIDE - y, (int) (place.y() + tiling.height - top - y));
                columns = Math.min(tiling.width - column, Long.SIZE - column % Long.SIZE);
                int piece = (int) Tiling.bits(x, x + columns);
                putPiece(leaf, piece, y, y + rows, left, top);
            }
        }
    }

    private void putPiece(Leaf leaf, int piece, int firstRow, int endRow, long left, long top) {
        int x = Integer.numberOfTrailingZeros(piece);
        Tile tile = null;
        for (int y = firstRow; y < endRow; y++) {
            for (int plane = 0; plane < leaf.planes(); plane++) {
                long cells = Integer.toUnsignedLong(leaf.row(plane, y) & piece) >>> x;
                if (cells != 0) {
                    if (tile == null) {
                        tile = tiles.holding(left + x, top + y);
                        tiles.giveCells(tile);
                    }
                    int column = (int) (left + x - tile.place.x());
                    int start = (plane * tiling.rowWords + column / Long.SIZE) * tile.height;
                    tile.sides[side][start + (int) (top + y - tile.place.y())] |= cells << column;
                }
            }
        }
    }

    private void checkRoom(long tilesNeeded) {
        if (tilesNeeded > maxTiles) {
            throw new AeonException("the pattern covers too large an area for the memory that the engine may use");
        }
    }

    /** A failure leaves the field in no particular state. */
    void pass(int length, Progress progress) {
        boolean afresh = length != passLength;
        passLength = length;
        if (afresh) {
            forgetPast(progress);
        }
        if (tiles.withCells() >= Math.min(sweepAt, maxTiles)) {
            tiles.sweep(due);
            // A field that is all but full would be swept after every pass.
            checkRoom(tiles.withCells() + maxTiles / 16);
            sweepAt = Math.max(FIRST_SWEEP, 2L * tiles.withCells());
        }
        queue.clear();
        for (int number = due.nextSetBit(0); number >= 0; number = due.nextSetBit(number + 1)) {
            queue.add(tiles.ready(number, progress));
        }
        due.clear();
        workforce.run(new Pass(queue, side, oddGeneration, length, afresh, progress), due);
        progress.checkCancelled();
        side ^= 1;
        oddGeneration ^= length % 2 == 1;
    }

    /** The other side is of no use to a pass of a new length: it is blanked, and everything near a live cell is due. */
    private void forgetPast(Progress progress) {
        due.clear();
        List<Tile> existing = new ArrayList<>(tiles.all());
        for (Tile tile : existing) {
            Arrays.fill(tile.sides[side ^ 1], 0);
            tile.takeDue(side);
        }
        Change live = new Change(tiling);
        for (Tile tile : existing) {
            progress.checkCancelled();
            if (!tile.isBlank(side)) {
                live.addLiveCells(tiles.ready(tile.number, progress), side);
                live.wake(tile, passLength * tiling.range, side, due);
            }
        }
    }

    /** Whether everything repeats every two passes. */
    boolean isAsleep() {
        return due.isEmpty();
    }

    int tilesInUse() {
        return tiles.withCells();
    }

    Picture picture() {
        return new Picture(tiling, liveTiles(), side, originX, originY);
    }

    List<Tile> liveTiles() {
        List<Tile> live = new ArrayList<>();
        for (Tile tile : tiles.all()) {
            if (!tile.isBlank(side)) {
                live.add(tile);
            }
        }
        return live;
    }

    boolean holds(Place place, long[] cells) {
        Tile tile = tiles.find(place);
        return tile != null && Arrays.equals(tile.sides[side], cells);
    }
}
