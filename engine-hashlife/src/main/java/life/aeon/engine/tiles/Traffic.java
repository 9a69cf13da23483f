package life.aeon.engine.tiles;

import java.util.ArrayList;
import java.util.List;
import life.aeon.api.Progress;

/**
 * The ships that are out of the grid. From time to time a survey takes out the ships that it finds, and puts back
 * those that could meet something before the next survey.
 *
 * <p>The proof is by light cones. Draw one from everything in the grid and from every two ships that will come near
 * each other. Outside those cones the plane holds only undisturbed ships, so a ship that enters none may stay out.
 */
final class Traffic {
    static final long NEVER = Long.MAX_VALUE;

    /** Intervals are whole numbers of double passes. */
    private static final int CYCLE = 2 * Tile.REACH;

    private static final int SHORTEST_INTERVAL = 4 * CYCLE;

    /** A survey visits every tile and flight, so the interval grows by a generation for each so many. */
    private static final int SURVEYED_PER_GENERATION = 16;

    private final Grid grid;
    private final ShipFinder finder;
    private List<Flight> flights = new ArrayList<>();
    private long nextSurvey;

    /** No flight meets anything up to this time. */
    private long clearUntil;

    Traffic(Grid grid, ShipFinder finder) {
        this.grid = grid;
        this.finder = finder;
    }

    /** When a survey is due, at the latest: {@link #NEVER} once the grid is asleep and no ship will meet anything. */
    long nextSurvey() {
        return nextSurvey;
    }

    boolean isEmpty() {
        return flights.isEmpty();
    }

    List<Flight> flights() {
        return List.copyOf(flights);
    }

    long population(long clock) {
        long population = 0;
        for (Flight flight : flights) {
            population += flight.populationAt(clock);
        }
        return population;
    }

    /** Drops the flights, and puts the given ones into the grid. */
    void reset(List<Flight> landing, long clock) {
        for (Flight flight : landing) {
            flight.toggle(grid, clock);
        }
        flights.clear();
        nextSurvey = clock + SHORTEST_INTERVAL;
    }

    void landAll(long clock) {
        if (!flights.isEmpty()) {
            reset(flights, clock);
        }
    }

    void survey(long clock, Progress progress) {
        int interval = SHORTEST_INTERVAL + (grid.size() + flights.size()) / SURVEYED_PER_GENERATION / CYCLE * CYCLE;
        nextSurvey = clock + interval;
        boolean launched = launch(clock, progress);
        if (flights.isEmpty()) {
            nextSurvey = grid.isAsleep() ? NEVER : nextSurvey;
        } else if (launched || clearUntil < nextSurvey || grid.isAsleep()) {
            plan(clock, progress);
        }
    }

    private boolean launch(long clock, Progress progress) {
        int before = flights.size();
        List<Tile> due = grid.dueNow();
        for (int i = 0; i < due.size(); i++) {
            progress.checkCancelled();
            Flight flight = finder.find(grid, due.get(i), clock);
            for (; flight != null; flight = finder.find(grid, due.get(i), clock)) {
                flight.toggle(grid, clock);
                flights.add(flight);
            }
        }
        return flights.size() > before;
    }

    private void plan(long clock, Progress progress) {
        List<Course> courses = new ArrayList<>(flights.size());
        for (Flight flight : flights) {
            courses.add(flight.courseAt(clock));
        }
        findMeetings(courses, clock, progress);
        if (grid.isAsleep() && coast(courses, clock, progress)) {
            return;
        }
        Obstacles obstacles = Obstacles.awake(grid);
        for (int i = 0; i < flights.size(); i++) {
            if (flights.get(i).clearOfShipsUntil < nextSurvey) {
                obstacles.add(courses.get(i).exploding());
            }
        }
        List<Flight> flying = new ArrayList<>(flights.size());
        clearUntil = NEVER;
        for (int i = 0; i < flights.size(); i++) {
            progress.checkCancelled();
            long clear = clearUntil(i, courses, obstacles, clock);
            clearUntil = Math.min(clearUntil, clear);
            if (clear < nextSurvey) {
                flights.get(i).toggle(grid, clock);
            } else {
                flying.add(flights.get(i));
            }
        }
        flights = flying;
    }

    /** Compares each flight that is new, or whose time is running out, with all the others. */
    private void findMeetings(List<Course> courses, long clock, Progress progress) {
        for (int i = 0; i < flights.size(); i++) {
            Flight flight = flights.get(i);
            if (flight.clearOfShipsUntil < nextSurvey) {
                progress.checkCancelled();
                flight.clearOfShipsUntil = NEVER;
                for (int j = 0; j < flights.size(); j++) {
                    long clear = i == j ? NEVER : after(clock, courses.get(i).timeClearOf(courses.get(j)));
                    flight.clearOfShipsUntil = Math.min(flight.clearOfShipsUntil, clear);
                    flights.get(j).clearOfShipsUntil = Math.min(flights.get(j).clearOfShipsUntil, clear);
                }
            }
        }
    }

    /** A sleeping grid does not spread, so the next survey can wait for the first meeting, unless that is soon. */
    private boolean coast(List<Course> courses, long clock, Progress progress) {
        Obstacles obstacles = Obstacles.asleep(grid);
        long first = NEVER;
        for (int i = 0; i < flights.size() && first >= nextSurvey; i++) {
            progress.checkCancelled();
            first = Math.min(first, clearUntil(i, courses, obstacles, clock));
        }
        if (first < nextSurvey) {
            return false;
        }
        nextSurvey = first == NEVER ? NEVER : first - (first - clock) % CYCLE;
        clearUntil = nextSurvey;
        return true;
    }

    private long clearUntil(int index, List<Course> courses, Obstacles obstacles, long clock) {
        double time = obstacles.timeClear(courses.get(index), (double) (nextSurvey - clock));
        return Math.min(flights.get(index).clearOfShipsUntil, after(clock, time));
    }

    /** A meeting beyond the last time that a grid can reach is put just there, since it is not never. */
    private static long after(long clock, double generations) {
        return generations == Double.POSITIVE_INFINITY
                ? NEVER
                : clock + Math.min((long) generations, 2 * Field.MAX_CLOCK);
    }
}
