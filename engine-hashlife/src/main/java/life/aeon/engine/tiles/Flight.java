package life.aeon.engine.tiles;

/** A ship that is out of the grid, and whose first phase was at (x, y) at the time of its launch. */
final class Flight {
    private final Ship ship;
    private final long x;
    private final long y;
    private final long launch;

    /** No other flight is met up to this time. It may be early, since the other may have landed. */
    long clearOfShipsUntil;

    Flight(Ship ship, long x, long y, long launch) {
        this.ship = ship;
        this.x = x;
        this.y = y;
        this.launch = launch;
        clearOfShipsUntil = launch;
    }

    Course courseAt(long clock) {
        long laps = laps(clock);
        return ship.course.from(x + laps * ship.dx, y + laps * ship.dy, phase(clock));
    }

    int populationAt(long clock) {
        return ship.phases.get(phase(clock)).population();
    }

    /** Puts the ship into the grid, or takes it out. */
    void toggle(Grid grid, long clock) {
        long laps = laps(clock);
        Shape shape = ship.phases.get(phase(clock));
        grid.toggle(x + laps * ship.dx + shape.x, y + laps * ship.dy + shape.y, shape.block, shape.width, shape.height);
    }

    private long laps(long clock) {
        return (clock - launch) / ship.phases.size();
    }

    private int phase(long clock) {
        return (int) ((clock - launch) % ship.phases.size());
    }
}
