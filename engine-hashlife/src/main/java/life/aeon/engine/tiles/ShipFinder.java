package life.aeon.engine.tiles;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Spots small spaceships, under any rule, in tiles in which little else is happening. */
final class ShipFinder {
    /** A tile with more changing columns, or more live cells among its changes, is not worth a look. */
    private static final int MAX_CHANGED_COLUMNS = 18;

    private static final int MAX_CHANGED_POPULATION = 24;

    /** Cells this near belong to one shape, so that ships flying side by side count as one. */
    private static final int JOINING_DISTANCE = 6;

    /** Most shapes are passing debris, so one is run only once it has been seen this often. */
    private static final int SIGHTINGS_BEFORE_TRIAL = 3;

    private static final int MAX_SHAPES = 1 << 13;
    /** The seed's place in a square that holds any ship around it, and whatever is near that. */
    private static final int CENTRE = Ship.MAX_SIDE - 1 + JOINING_DISTANCE;

    private static final int SIDE = 2 * CENTRE + 1;

    private final Steps steps;
    private final long[] square;

    /** By the parity of the generation, where that matters. */
    private final List<Map<Shape, Sightings>> sightings = List.of(new HashMap<>(), new HashMap<>());

    private static final class Sightings {
        int count;

        @Nullable
        Ship ship;
    }

    ShipFinder(Steps steps) {
        this.steps = steps;
        square = new long[steps.planes() * SIDE];
    }

    /** The ship that has the first live cell among a tile's latest changes, if that is in one. */
    @Nullable
    Flight find(Grid grid, Tile tile, long clock) {
        if (Long.bitCount(tile.changedColumns) > MAX_CHANGED_COLUMNS || !isOnTheFringe(grid, tile)) {
            return null;
        }
        int population = 0;
        long x = 0;
        long y = 0;
        for (long rows = tile.changedRows; rows != 0 && population <= MAX_CHANGED_POPULATION; rows &= rows - 1) {
            int row = Long.numberOfTrailingZeros(rows);
            long cells = tile.liveRow(grid.side, row) & tile.changedColumns;
            if (population == 0) {
                x = tile.left() + Long.numberOfTrailingZeros(cells) - CENTRE;
                y = tile.top() + row - CENTRE;
            }
            population += Long.bitCount(cells);
        }
        if (population == 0 || population > MAX_CHANGED_POPULATION) {
            return null;
        }
        grid.read(x, y, square, SIDE, SIDE);
        Shape shape = shapeAtCentre(x, y);
        Ship ship = shape == null ? null : shipOf(shape, clock);
        return shape == null || ship == null ? null : new Flight(ship, shape.x, shape.y, clock);
    }

    /** A ship with tiles all around it is seldom clear of them. */
    private static boolean isOnTheFringe(Grid grid, Tile tile) {
        for (Tile neighbour : tile.around) {
            if (neighbour == grid.tiles.outside) {
                return true;
            }
        }
        return false;
    }

    /** Grows a box from the centre until nothing is near it, or it is too large. */
    private @Nullable Shape shapeAtCentre(long x, long y) {
        long rows = 1L << CENTRE;
        long columns = 1L << CENTRE;
        while (span(rows) <= Ship.MAX_SIDE && span(columns) <= Ship.MAX_SIDE) {
            long near = -1L << (Long.numberOfTrailingZeros(columns) - JOINING_DISTANCE)
                    & -1L >>> (Long.numberOfLeadingZeros(columns) - JOINING_DISTANCE);
            int top = Long.numberOfTrailingZeros(rows) - JOINING_DISTANCE;
            int end = Long.SIZE - Long.numberOfLeadingZeros(rows) + JOINING_DISTANCE;
            long foundRows = 0;
            long foundColumns = 0;
            for (int plane = 0; plane < square.length; plane += SIDE) {
                for (int row = top; row < end; row++) {
                    long cells = square[plane + row] & near;
                    foundRows |= -cells >>> (Long.SIZE - 1) << row;
                    foundColumns |= cells;
                }
            }
            if (foundRows == rows && foundColumns == columns) {
                return Shape.cut(square, SIDE, x, y, rows, columns);
            }
            rows = foundRows;
            columns = foundColumns;
        }
        return null;
    }

    private static int span(long bits) {
        return Long.SIZE - Long.numberOfLeadingZeros(bits) - Long.numberOfTrailingZeros(bits);
    }

    private @Nullable Ship shipOf(Shape shape, long clock) {
        Map<Shape, Sightings> known = sightings.get(steps.alternates() ? (int) clock & 1 : 0);
        Sightings seen = known.get(shape);
        if (seen == null) {
            if (known.size() >= MAX_SHAPES) {
                forgetSome(known);
            }
            seen = new Sightings();
            known.put(shape, seen);
        }
        if (seen.count < SIGHTINGS_BEFORE_TRIAL && ++seen.count == SIGHTINGS_BEFORE_TRIAL) {
            seen.ship = Ship.of(shape, steps, clock);
        }
        return seen.ship;
    }

    private static void forgetSome(Map<Shape, Sightings> known) {
        known.values().removeIf(old -> old.count < SIGHTINGS_BEFORE_TRIAL);
        if (known.size() > MAX_SHAPES / 2) {
            known.values().removeIf(old -> old.ship == null || known.size() > MAX_SHAPES / 4);
        }
    }
}
