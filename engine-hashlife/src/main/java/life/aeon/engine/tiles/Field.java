package life.aeon.engine.tiles;

import static life.aeon.engine.tiles.Tile.REACH;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.CancellationException;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.engine.Outline;
import life.aeon.api.engine.Stepper;
import life.aeon.api.pattern.Pattern;
import org.jspecify.annotations.Nullable;

/** One pattern in time: the grid, the ships that are out of it, and the clock. The engine and the stepper share it. */
final class Field {
    /** The longest run of anything that moves. */
    static final long MAX_CLOCK = 1L << 55;

    /** A longer advance gains more from full passes than it loses by ending on a short one. */
    private static final int SHORT_ADVANCE = 256;

    private final PassRunner runner;
    private final long memoryBytes;
    private final Grid grid;
    private final Traffic traffic;
    private final Snapshots snapshots;
    private final PeriodWatch watch;

    /** The generation when the clock was 0. It is even, so the clock has the generation's parity. */
    private BigInteger epoch = BigInteger.ZERO;

    private long clock;
    private int passLength = REACH;

    /** Set while the grid still holds the remains of an advance that failed. */
    private @Nullable List<Flight> flightsToRestore;

    Field(Steps steps, PassRunner runner, ShipFinder finder, long memoryBytes) {
        this.runner = runner;
        this.memoryBytes = memoryBytes;
        grid = new Grid(steps.planes());
        traffic = new Traffic(grid, finder);
        snapshots = new Snapshots(grid);
        watch = new PeriodWatch(grid);
    }

    static AeonException tooWide() {
        return new AeonException("the pattern would be too wide for the tiled engine; use the engine auto or hashlife");
    }

    static AeonException outOfMemory() {
        return new AeonException("the pattern needs more memory than the tiled engine may use;"
                + " allow more, or use the engine auto or hashlife");
    }

    /** A refusal may leave the field half loaded. */
    void load(Pattern pattern, BigInteger generation) {
        long maxTiles = maxTiles(Tile.FEWEST_SIDES);
        Snapshots.checkFits(pattern, maxTiles);
        epoch = generation.clearBit(0);
        clock = generation.testBit(0) ? 1 : 0;
        grid.clear();
        traffic.reset(List.of(), clock);
        // Nothing has been computed, so passes may have any length.
        passLength = 0;
        snapshots.load(pattern, maxTiles);
    }

    BigInteger generation() {
        return epoch.add(BigInteger.valueOf(clock));
    }

    int tiles() {
        return grid.size();
    }

    long usedBytes() {
        return grid.size() * grid.tileBytes();
    }

    private long maxTiles(int sides) {
        return memoryBytes / Tile.bytes(grid.planes, sides);
    }

    /** Advances, or else changes nothing. */
    void advanceOrUndo(BigInteger generations, Progress progress) {
        finishUndo();
        if (clock > MAX_CLOCK / 2) {
            load(snapshot(), generation());
        }
        BigInteger epochBefore = epoch;
        long clockBefore = clock;
        List<Flight> flightsBefore = traffic.flights();
        grid.checkpoint();
        try {
            advance(generations, progress);
        } catch (RuntimeException | OutOfMemoryError e) {
            epoch = epochBefore;
            clock = clockBefore;
            flightsToRestore = flightsBefore;
            if (!(e instanceof CancellationException)) {
                finishUndo();
            }
            throw e;
        }
    }

    /** Undoing visits every tile, so after a cancellation it waits until the cells are needed. */
    private void finishUndo() {
        if (flightsToRestore != null) {
            grid.undo();
            traffic.reset(flightsToRestore, clock);
            grid.sweep();
            flightsToRestore = null;
        }
    }

    /** Only a pattern that comes to rest can go beyond the clock's limit: whole cycles are then added to the epoch. */
    private void advance(BigInteger generations, Progress progress) {
        long room = MAX_CLOCK - clock;
        if (generations.compareTo(BigInteger.valueOf(room)) <= 0) {
            advance(generations.longValue(), progress);
            return;
        }
        BigInteger end = generation().add(generations);
        while (!isSettled() && clock < MAX_CLOCK) {
            runFullPasses(Math.min(Math.max(clock, traffic.nextSurvey()), MAX_CLOCK) + REACH, progress);
        }
        if (!isSettled() || !traffic.isEmpty()) {
            throw tooWide();
        }
        epoch = generation().clearBit(0);
        clock &= 1;
        BigInteger rest = end.subtract(generation());
        BigInteger lastCycle = rest.mod(BigInteger.valueOf((long) grid.sides() * REACH));
        epoch = epoch.add(rest.subtract(lastCycle));
        advance(lastCycle.longValue(), progress);
    }

    /** A failure leaves the field in no particular state. */
    void advance(long generations, Progress progress) {
        if (generations == 0) {
            return;
        }
        long end = clock + generations;
        int length = passLength(generations);
        if (length == REACH) {
            runFullPasses(end, progress);
            length = (int) (end - clock);
        }
        if (clock < end) {
            traffic.reset(traffic.flights(), clock);
        }
        while (clock < end) {
            pass(length, progress);
        }
    }

    /** Tiles sleep only while passes keep one length, so a short advance, which may be one of many, is split evenly. */
    private static int passLength(long generations) {
        if (generations < REACH) {
            return (int) generations;
        }
        for (int length = REACH; length >= 4 && generations <= SHORT_ADVANCE; length--) {
            if (generations % length == 0) {
                return length;
            }
        }
        return REACH;
    }

    /** Stops less than a pass short of the end. */
    private void runFullPasses(long end, Progress progress) {
        long start = clock;
        setPassLength(REACH);
        while (end - clock >= REACH) {
            if (clock >= traffic.nextSurvey()) {
                traffic.survey(clock, progress);
            }
            if (grid.isAsleep()) {
                long passes = Math.max(1, (Math.min(end, traffic.nextSurvey()) - clock) / REACH);
                clock += passes * REACH;
                grid.sleep(passes);
            } else {
                pass(REACH, progress);
                int sides = watch.afterPass();
                if (sides != grid.sides() && grid.size() < maxTiles(sides) / 2) {
                    grid.forgetPast(sides);
                }
                progress.report((double) (clock - start) / (end - start));
            }
        }
    }

    private void pass(int length, Progress progress) {
        setPassLength(length);
        runner.run(grid, clock, length, progress);
        clock += length;
        grid.tidy();
        if (usedBytes() > memoryBytes) {
            makeRoom();
        }
    }

    private void makeRoom() {
        if (grid.sides() > Tile.FEWEST_SIDES) {
            grid.forgetPast(Tile.FEWEST_SIDES);
        }
        grid.sweep();
        // A grid that is all but full would be swept again after every pass.
        if (usedBytes() > memoryBytes - memoryBytes / 16) {
            throw outOfMemory();
        }
    }

    private void setPassLength(int length) {
        if (length != passLength && passLength != 0) {
            grid.forgetPast(Tile.FEWEST_SIDES);
        }
        passLength = length;
    }

    boolean isSettled() {
        return traffic.nextSurvey() == Traffic.NEVER;
    }

    long population() {
        long population = traffic.population(clock);
        for (Tile tile : grid.tiles.all()) {
            population += tile.population(grid.side);
        }
        return population;
    }

    Pattern snapshot() {
        finishUndo();
        traffic.landAll(clock);
        return snapshots.take();
    }

    Outline outline() {
        finishUndo();
        traffic.landAll(clock);
        return snapshots.outline();
    }

    void forEachRow(Stepper.RowVisitor visitor) {
        traffic.landAll(clock);
        long offsetX = snapshots.offsetX();
        long offsetY = snapshots.offsetY();
        for (Tile tile : grid.tiles.all()) {
            for (long rows = tile.liveRows(grid.side); rows != 0; rows &= rows - 1) {
                int y = Long.numberOfTrailingZeros(rows);
                visitor.visit(offsetX + tile.left(), offsetY + tile.top() + y, tile.liveRow(grid.side, y));
            }
        }
    }
}
