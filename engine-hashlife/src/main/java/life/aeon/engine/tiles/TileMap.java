package life.aeon.engine.tiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tiles by position, each linked to its neighbours. */
final class TileMap {
    private static final int FIRST_BUCKETS = 64;

    /** Enough spare tiles that small patterns, one after another, allocate nothing. */
    private static final int MAX_SPARE = 128;

    /** Stands for every tile that does not exist, and stays blank. */
    final Tile outside;

    private final int planes;
    private final List<Tile> tiles = new ArrayList<>();
    private final List<Tile> spare = new ArrayList<>();
    private int sides = Tile.FEWEST_SIDES;
    private @Nullable Tile[] buckets = new Tile[FIRST_BUCKETS];

    TileMap(int planes) {
        this.planes = planes;
        outside = new Tile(planes, Tile.MOST_SIDES);
    }

    int sides() {
        return sides;
    }

    /** Gives every tile a new number of sides, keeping the cells of one as side 0. */
    void reshape(int kept, int newSides) {
        sides = newSides;
        spare.clear();
        for (Tile tile : tiles) {
            tile.reshape(kept, sides);
        }
    }

    /** A live view, in order of creation. */
    List<Tile> all() {
        return tiles;
    }

    /** The tile at this place, or {@link #outside}. */
    Tile get(long column, long row) {
        for (Tile tile = buckets[bucket(column, row)]; tile != null; tile = tile.chained) {
            if (tile.column == column && tile.row == row) {
                return tile;
            }
        }
        return outside;
    }

    /** Adds a blank tile where there is none. */
    Tile create(long column, long row) {
        Tile tile = spare.isEmpty() ? new Tile(planes, sides) : spare.removeLast();
        tile.column = column;
        tile.row = row;
        tiles.add(tile);
        if (2 * tiles.size() > buckets.length) {
            rehash();
        } else {
            chain(tile);
        }
        for (int direction = 0; direction < Tile.NEIGHBOURHOOD; direction++) {
            Tile neighbour = get(column + direction % 3 - 1, row + direction / 3 - 1);
            tile.around[direction] = neighbour;
            if (neighbour != outside) {
                neighbour.around[opposite(direction)] = tile;
            }
        }
        return tile;
    }

    void removeIf(Predicate<Tile> unwanted) {
        int kept = 0;
        for (Tile tile : tiles) {
            if (unwanted.test(tile)) {
                unlink(tile);
                recycle(tile);
            } else {
                tiles.set(kept++, tile);
            }
        }
        if (kept < tiles.size()) {
            tiles.subList(kept, tiles.size()).clear();
            rehash();
        }
    }

    void clear() {
        for (Tile tile : tiles) {
            recycle(tile);
        }
        tiles.clear();
        rehash();
    }

    private void unlink(Tile tile) {
        for (int direction = 0; direction < Tile.NEIGHBOURHOOD; direction++) {
            if (tile.around[direction] != outside) {
                tile.around[direction].around[opposite(direction)] = outside;
            }
        }
    }

    /** A spare tile lets go of the others, which would otherwise all stay in memory. */
    private void recycle(Tile tile) {
        if (spare.size() < MAX_SPARE) {
            tile.reset();
            tile.chained = null;
            Arrays.fill(tile.around, outside);
            spare.add(tile);
        }
    }

    private void rehash() {
        buckets = new Tile[Math.max(FIRST_BUCKETS, Integer.highestOneBit(tiles.size()) * 4)];
        for (Tile tile : tiles) {
            chain(tile);
        }
    }

    private void chain(Tile tile) {
        int bucket = bucket(tile.column, tile.row);
        tile.chained = buckets[bucket];
        buckets[bucket] = tile;
    }

    private int bucket(long column, long row) {
        long hash = column * 0x9E3779B97F4A7C15L + row * 0xC2B2AE3D27D4EB4FL;
        return (int) (hash >>> Long.numberOfLeadingZeros(buckets.length - 1L));
    }

    private static int opposite(int direction) {
        return Tile.NEIGHBOURHOOD - 1 - direction;
    }
}
