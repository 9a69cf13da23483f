package life.aeon.engine.hashlife;

import life.aeon.engine.kernel.Kernel;

/** The steady motions that are tried: cells moved in {@link #PERIOD} generations, as by Life's common ships. */
enum Velocity {
    STILL(0, 0),
    NORTH_WEST(-1, -1),
    NORTH_EAST(1, -1),
    NORTH(0, -2),
    WEST(-2, 0),
    SOUTH_EAST(1, 1),
    SOUTH_WEST(-1, 1),
    SOUTH(0, 2),
    EAST(2, 0);

    static final int PERIOD = 4;

    /** The set of all velocities, with a bit for each ordinal. */
    static final int ALL = (1 << values().length) - 1;

    final int dx;
    final int dy;

    Velocity(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    @SuppressWarnings("EnumOrdinal") // Sets of velocities are memo values, which are never stored.
    int bit() {
        return 1 << ordinal();
    }

    /** The ships that {@link Layers} keeps apart from the rest: one of each pair of opposite headings. */
    static Velocity[] ofSecondLayer() {
        return new Velocity[] {NORTH_WEST, NORTH_EAST, NORTH, WEST};
    }

    /** Row {@code y} of a strip, after moving at this velocity for one period. */
    long movedRow(long[] strips, int lane, int y) {
        return Long.rotateLeft(strips[(y - dy) * Kernel.LANES + lane], dx);
    }
}
