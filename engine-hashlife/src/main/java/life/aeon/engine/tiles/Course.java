package life.aeon.engine.tiles;

import java.util.List;

/**
 * A box that moves and swells at steady rates, in cells a generation. Its edges are measured from (x, y), so that they
 * keep their precision far from the origin. The right and bottom edges are just beyond the last cells.
 */
record Course(
        long x, long y, double left, double top, double right, double bottom, double vx, double vy, double swelling) {
    /** Cells with two dead ones between them have no neighbour in common. */
    private static final double SAFE_GAP = 2;

    /** Far more than the relative error of the arithmetic. */
    private static final double ROUNDING = 1e-12;

    /** The box around some rows and columns of a tile, and a margin. */
    static Course around(Tile tile, long rows, long columns, int margin, int swelling) {
        return new Course(
                tile.left(),
                tile.top(),
                Long.numberOfTrailingZeros(columns) - margin,
                Long.numberOfTrailingZeros(rows) - margin,
                Long.SIZE - Long.numberOfLeadingZeros(columns) + margin,
                Long.SIZE - Long.numberOfLeadingZeros(rows) + margin,
                0,
                0,
                swelling);
    }

    /** This course measured from another place, and some generations on. */
    Course from(long newX, long newY, int generations) {
        double east = vx * generations;
        double south = vy * generations;
        return new Course(newX, newY, left + east, top + south, right + east, bottom + south, vx, vy, swelling);
    }

    /** Wherever the cells now in this box could get to, at the speed of light. */
    Course exploding() {
        return new Course(x, y, left, top, right, bottom, 0, 0, 1);
    }

    /** A course that holds some others, at least one, which all have the same rates. */
    static Course enclosing(List<Course> parts) {
        Course first = parts.get(0);
        double left = first.left;
        double top = first.top;
        double right = first.right;
        double bottom = first.bottom;
        for (Course part : parts) {
            double east = (double) (part.x - first.x);
            double south = (double) (part.y - first.y);
            double slack = (Math.abs(east) + Math.abs(south)) * ROUNDING;
            left = Math.min(left, part.left + east - slack);
            top = Math.min(top, part.top + south - slack);
            right = Math.max(right, part.right + east + slack);
            bottom = Math.max(bottom, part.bottom + south + slack);
        }
        return new Course(first.x, first.y, left, top, right, bottom, first.vx, first.vy, first.swelling);
    }

    /** A quick and cautious test that two boxes stay clear for so long, even if both move at the speed of light. */
    boolean isOutOfReach(Course other, double generations) {
        double east = (double) (other.x - x);
        double south = (double) (other.y - y);
        double reach = (2 * generations + 2 * SAFE_GAP) * (1 + ROUNDING);
        return other.left + east - right > reach
                || left - other.right - east > reach
                || other.top + south - bottom > reach
                || top - other.bottom - south > reach;
    }

    /** For how many generations the two boxes stay too far apart to affect each other; possibly infinity. */
    double timeClearOf(Course other) {
        double east = (double) (other.x - x);
        double south = (double) (other.y - y);
        double gap = SAFE_GAP + (Math.abs(east) + Math.abs(south) + 1) * ROUNDING;
        double growth = swelling + other.swelling;
        // They are near while all four of these are positive: each edge is past the facing edge of the other box.
        double pastLeft = right - other.left - east + gap;
        double pastRight = other.right + east - left + gap;
        double pastTop = bottom - other.top - south + gap;
        double pastBottom = other.bottom + south - top + gap;
        double closingX = vx - other.vx;
        double closingY = vy - other.vy;
        double from = Math.max(
                Math.max(start(pastLeft, growth + closingX), start(pastRight, growth - closingX)),
                Math.max(start(pastTop, growth + closingY), start(pastBottom, growth - closingY)));
        if (from == Double.POSITIVE_INFINITY) {
            return from;
        }
        double until = Math.min(
                Math.min(end(pastLeft, growth + closingX), end(pastRight, growth - closingX)),
                Math.min(end(pastTop, growth + closingY), end(pastBottom, growth - closingY)));
        return from <= until ? from : Double.POSITIVE_INFINITY;
    }

    /** When a value that changes at a steady rate is first positive. */
    private static double start(double value, double rate) {
        return value > 0 ? 0 : rate > 0 ? -value / rate : Double.POSITIVE_INFINITY;
    }

    /** When it is last positive, given that it ever is. */
    private static double end(double value, double rate) {
        return rate < 0 ? -value / rate : Double.POSITIVE_INFINITY;
    }
}
