package life.aeon.engine.tiles;

import static life.aeon.engine.kernel.RowMover.INTERIOR;
import static life.aeon.engine.tiles.Tile.HEIGHT;
import static life.aeon.engine.tiles.Tile.REACH;
import static life.aeon.engine.tiles.Tile.WIDTH;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The cells, and which of them need computing.
 *
 * <p>A pass reads one side of the tiles and writes the next, which holds the result of a cycle ago. Where nothing
 * within reach differs from a cycle ago, that is the right answer already. So a pass computes only the rows that are
 * due, those within reach of a difference, and whatever repeats with the cycle costs nothing.
 */
final class Grid {
    private static final long WEST_EDGE = ((1L << REACH) - 1) << REACH;
    private static final long EAST_EDGE = WEST_EDGE << (WIDTH - REACH);
    private static final int FIRST_SWEEP = 64;

    final int planes;
    final TileMap tiles;

    /** The side that holds the present. */
    int side;

    private int nextSide = 1;

    /** For each side, the tiles due in the next pass that reads it. */
    private final List<List<Tile>> due = new ArrayList<>();

    private List<Tile> dueNow;
    private List<Tile> dueNext;

    /** Counts snapshots and checkpoints, so that each can tell which tiles have been written since. */
    private long era;

    private long checkpointEra = -1;
    private int checkpointSide;
    private int sweepAt = FIRST_SWEEP;

    Grid(int planes) {
        this.planes = planes;
        tiles = new TileMap(planes);
        dueNow = new ArrayList<>();
        dueNext = new ArrayList<>();
        due.addAll(List.of(dueNow, dueNext));
    }

    /** The passes in a cycle. */
    int sides() {
        return tiles.sides();
    }

    int nextSide() {
        return nextSide;
    }

    long tileBytes() {
        return Tile.bytes(planes, sides());
    }

    private void showSide(int present) {
        side = present;
        nextSide = present + 1 == sides() ? 0 : present + 1;
        dueNow = due.get(side);
        dueNext = due.get(nextSide);
    }

    int size() {
        return tiles.all().size();
    }

    void clear() {
        tiles.clear();
        forgetPast(Tile.FEWEST_SIDES);
        showSide(0);
        sweepAt = FIRST_SWEEP;
    }

    /** The tiles that the coming pass must compute. */
    List<Tile> dueNow() {
        return dueNow;
    }

    /** Those that the pass after it must, as far as is known. */
    List<Tile> dueNext() {
        return dueNext;
    }

    /** Whether everything repeats with the cycle. */
    boolean isAsleep() {
        for (int i = 0; i < due.size() && dueNow.isEmpty(); i++) {
            if (!due.get(i).isEmpty()) {
                return false;
            }
        }
        return dueNow.isEmpty();
    }

    /** Makes passes while asleep. */
    void sleep(long passes) {
        showSide((int) ((side + passes) % sides()));
    }

    /** Ends a pass in which every due tile was computed. */
    void turn() {
        dueNow.clear();
        showSide(nextSide);
    }

    /** Comes before any write to a tile. Threads may touch different tiles at once. */
    void touch(Tile tile) {
        if (tile.era != era) {
            tile.era = era;
            if (checkpointEra == era) {
                tile.save(checkpointSide);
            }
        }
    }

    /** Tiles written from now on will have at least the era returned. */
    long newEra() {
        return ++era;
    }

    /** Lets {@link #undo} return to the present, until the next era. */
    void checkpoint() {
        checkpointEra = newEra();
        checkpointSide = side;
    }

    void undo() {
        showSide(checkpointSide);
        for (Tile tile : tiles.all()) {
            if (tile.era == checkpointEra) {
                tile.restore(side);
            }
        }
        newEra();
        forgetPast(Tile.FEWEST_SIDES);
    }

    /** Begins a cycle of any length, with the other sides blank. Every live cell then counts as edited. */
    void forgetPast(int sides) {
        for (List<Tile> list : due) {
            list.clear();
        }
        for (Tile tile : tiles.all()) {
            touch(tile);
            tile.clearAllBut(side);
        }
        if (sides != sides()) {
            tiles.reshape(side, sides);
            while (due.size() < sides) {
                due.add(new ArrayList<>());
            }
            // Every tile has been touched, so an undo restores them all, and may do so on any side.
            checkpointSide = 0;
            showSide(0);
        }
        for (int i = 0, existing = size(); i < existing; i++) {
            Tile tile = tiles.all().get(i);
            edited(tile, tile.outerRows(side), tile.liveColumns(side));
        }
    }

    /** An edit spoils the coming pass, which reads it, and the one that next writes this side. */
    private void edited(Tile tile, long rows, long columns) {
        if (rows != 0) {
            addNeighbours(tile, rows, columns);
            wake(tile, rows, columns, side, dueNow, false);
            int last = (side == 0 ? sides() : side) - 1;
            wake(tile, rows, columns, last, due.get(last), false);
        }
    }

    /**
     * Makes everything within reach of some changes due, in the next pass that reads {@code dueSide}.
     *
     * @param woken receives the tiles that were not due before
     * @param shared whether other threads may be waking tiles too
     * @return false if some tile within reach does not exist; see {@link #addNeighbours}
     */
    boolean wake(Tile tile, long rows, long columns, int dueSide, List<Tile> woken, boolean shared) {
        boolean complete = true;
        for (int rest = directions(rows, columns); rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            Tile neighbour = tile.around[direction];
            if (neighbour == tiles.outside) {
                complete = false;
            } else if (neighbour.addDue(dueSide, rowsWithinReach(rows, direction), shared)) {
                woken.add(neighbour);
            }
        }
        return complete;
    }

    /** Creates the missing tiles within reach of some changes. */
    void addNeighbours(Tile tile, long rows, long columns) {
        for (int rest = directions(rows, columns); rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            if (tile.around[direction] == tiles.outside) {
                create(tile.column + direction % 3 - 1, tile.row + direction / 3 - 1);
            }
        }
    }

    /** The members of {@link Tile#around} within reach of some changes, one bit each. */
    private static int directions(long rows, long columns) {
        int across = any(columns & WEST_EDGE) | 0b010 | any(columns & EAST_EDGE) << 2;
        return across * (any(rows << (HEIGHT - REACH)) | 0b1000 | any(rows >>> (HEIGHT - REACH)) << 6);
    }

    /** Without a branch, which could not be predicted. */
    private static int any(long bits) {
        return (int) ((bits | -bits) >>> (Long.SIZE - 1));
    }

    private static long rowsWithinReach(long rows, int direction) {
        long north = -1L << (HEIGHT - REACH + Long.numberOfTrailingZeros(rows));
        long south = -1L >>> (HEIGHT - REACH + Long.numberOfLeadingZeros(rows));
        long level = -1L << Math.max(0, Long.numberOfTrailingZeros(rows) - REACH)
                & -1L >>> Math.max(0, Long.numberOfLeadingZeros(rows) - REACH);
        return direction < Tile.SELF - 1 ? north : direction > Tile.SELF + 1 ? south : level;
    }

    private Tile create(long column, long row) {
        Tile tile = tiles.create(column, row);
        tile.era = era;
        return tile;
    }

    /** Drops blank tiles, if the grid has grown by a quarter since it last did. */
    void tidy() {
        if (size() >= sweepAt) {
            sweep();
        }
    }

    /** Drops the blank tiles that neither a snapshot nor a checkpoint needs. */
    void sweep() {
        tiles.removeIf(
                tile -> !tile.inSnapshot && tile.isUnused() && !(tile.era == checkpointEra && tile.saved != null));
        sweepAt = size() + Math.max(FIRST_SWEEP, size() / 4);
    }

    /** Flips the cells of a block, at most 64 wide, whose row r of plane p is {@code block[p * height + r]}. */
    void toggle(long x, long y, long[] block, int width, int height) {
        for (long row = rowAt(y); row <= rowAt(y + height - 1); row++) {
            for (long column = columnAt(x); column <= columnAt(x + width - 1); column++) {
                toggleIn(column, row, (int) (x - (column * WIDTH - REACH)), (int) (y - row * HEIGHT), block, height);
            }
        }
    }

    private void toggleIn(long column, long row, int dx, int dy, long[] block, int height) {
        Tile tile = tiles.outside;
        long rows = 0;
        long columns = 0;
        for (int plane = 0; plane < planes; plane++) {
            int start = Tile.start(side, plane, planes);
            for (int y = Math.max(0, dy); y < Math.min(HEIGHT, dy + height); y++) {
                long cells = shift(block[plane * height + y - dy], dx) & INTERIOR;
                if (cells != 0) {
                    if (tile == tiles.outside) {
                        tile = writable(column, row);
                    }
                    tile.words[start + y] ^= cells;
                    rows |= 1L << y;
                    columns |= cells;
                }
            }
        }
        edited(tile, rows, columns);
    }

    private Tile writable(long column, long row) {
        Tile tile = tiles.get(column, row);
        if (tile == tiles.outside) {
            return create(column, row);
        }
        touch(tile);
        return tile;
    }

    /** Fills a block, laid out as for {@link #toggle}, with at least {@code width} columns of the present. */
    void read(long x, long y, long[] block, int width, int height) {
        Arrays.fill(block, 0, planes * height, 0);
        for (long row = rowAt(y); row <= rowAt(y + height - 1); row++) {
            for (long column = columnAt(x); column <= columnAt(x + width - 1); column++) {
                Tile tile = tiles.get(column, row);
                if (tile != tiles.outside) {
                    readFrom(tile, (int) (tile.left() - x), (int) (tile.top() - y), block, height);
                }
            }
        }
    }

    private void readFrom(Tile tile, int dx, int dy, long[] block, int height) {
        for (int plane = 0; plane < planes; plane++) {
            int start = Tile.start(side, plane, planes) - dy;
            for (int y = Math.max(0, dy), end = Math.min(height, dy + HEIGHT); y < end; y++) {
                block[plane * height + y] |= shift(tile.words[start + y], dx);
            }
        }
    }

    /** Moves a row to the east, or west, by less than a word. */
    private static long shift(long cells, int dx) {
        return cells << Math.max(dx, 0) >>> Math.max(-dx, 0);
    }

    private static long columnAt(long x) {
        return Math.floorDiv(x, WIDTH);
    }

    private static long rowAt(long y) {
        return Math.floorDiv(y, HEIGHT);
    }
}
