package life.aeon.engine.tiles;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the cells in a grid may be from now on, as far as a ship is concerned. */
final class Obstacles {
    private final List<Course> parts = new ArrayList<>();

    /** Holds all the parts, and settles the matter for a ship that has left them behind. */
    private @Nullable Course whole;

    private Obstacles() {}

    /** Any cell may spread at the speed of light. */
    static Obstacles awake(Grid grid) {
        Obstacles obstacles = new Obstacles();
        for (Tile tile : grid.tiles.all()) {
            long columns = tile.liveColumns(grid.side);
            if (columns != 0) {
                obstacles.add(Course.around(tile, tile.outerRows(grid.side), columns, 0, 1));
            }
        }
        return obstacles;
    }

    /** Every generation is less than a pass after one that a side shows. */
    static Obstacles asleep(Grid grid) {
        Obstacles obstacles = new Obstacles();
        for (Tile tile : grid.tiles.all()) {
            long columns = 0;
            long rows = 0;
            for (int side = 0; side < grid.sides(); side++) {
                columns |= tile.liveColumns(side);
                rows |= tile.outerRows(side);
            }
            if (columns != 0) {
                obstacles.add(Course.around(tile, rows, columns, Tile.REACH, 0));
            }
        }
        return obstacles;
    }

    /** The part must have the same rates as the others. */
    void add(Course part) {
        parts.add(part);
        whole = null;
    }

    /**
     * For how many generations a ship is sure to meet nothing.
     *
     * @param needed any answer below this means only that the time is too short
     */
    double timeClear(Course ship, double needed) {
        if (parts.isEmpty()) {
            return Double.POSITIVE_INFINITY;
        }
        if (whole == null) {
            whole = Course.enclosing(parts);
        }
        double time = ship.timeClearOf(whole);
        if (time >= needed) {
            return time;
        }
        time = Double.POSITIVE_INFINITY;
        for (int i = 0; i < parts.size() && time >= needed; i++) {
            if (!ship.isOutOfReach(parts.get(i), time)) {
                time = Math.min(time, ship.timeClearOf(parts.get(i)));
            }
        }
        return time;
    }
}
