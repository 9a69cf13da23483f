package life.aeon.engine.grid;

import java.util.concurrent.atomic.AtomicLongArray;

/** A rectangle of cells, twice over: a pass reads one side and writes the other. */
final class Tile {
    static final long[] NO_CELLS = {};
    static final Link[] NO_LINKS = {};
    static final Panel[] NO_PANELS = {};

    /** Its index among the tiles. Those made together lie together, so a run of numbers is a compact region. */
    int number;

    final Place place;
    final int width;
    final int height;

    /**
     * Each side holds its columns of words one after another, by plane and then from west to east. A tile that is only
     * some other tile's blank neighbour has {@link #NO_CELLS}.
     */
    final long[][] sides = {NO_CELLS, NO_CELLS};

    /** The pieces of its window, found when first needed. */
    Link[] links = NO_LINKS;

    /** The same links, grouped for copying. */
    Panel[] panels = NO_PANELS;

    /** By the side that a pass reads, the bands of rows that it must compute. */
    private final AtomicLongArray due = new AtomicLongArray(2);

    Tile(Place place, Tiling tiling) {
        this.place = place;
        width = tiling.widthAt(place);
        height = tiling.heightAt(place);
    }

    boolean hasCells() {
        return sides[0].length != 0;
    }

    /** Returns whether the tile was not due before. Any thread may call it. */
    boolean addDue(int side, long bands) {
        while (true) {
            long before = due.get(side);
            if ((before | bands) == before || due.compareAndSet(side, before, before | bands)) {
                return before == 0;
            }
        }
    }

    long takeDue(int side) {
        long bands = due.get(side);
        due.lazySet(side, 0);
        return bands;
    }

    boolean isBlank(int side) {
        for (long word : sides[side]) {
            if (word != 0) {
                return false;
            }
        }
        return true;
    }
}
