package life.aeon.engine.grid;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import life.aeon.api.Progress;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineStats;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import org.jspecify.annotations.Nullable;

/** Keeps the last finished state apart from the field, so that a failed advance has only to throw the field away. */
final class GridEngine implements Engine {
    private final Tiling tiling;
    private final Workforce workforce;
    private final EngineOptions options;

    /** The present cells, in at least one of two forms. */
    private @Nullable Pattern pattern;

    private @Nullable Picture picture;
    private BigInteger generation = BigInteger.ZERO;

    /** Absent until the first advance. */
    private volatile @Nullable Field field;

    /** A number of generations after which the present is known to recur; 0 if none is. */
    private long period;

    GridEngine(Rule rule, EngineOptions options) {
        this.options = options;
        tiling = new Tiling(rule);
        workforce = new Workforce(rule, tiling, options);
    }

    @Override
    public void advance(BigInteger generations, Progress progress) {
        checkArgument(generations.signum() >= 0, "an engine cannot go backwards");
        if (generations.signum() == 0) {
            return;
        }
        try {
            Field running = field;
            if (running == null) {
                running = new Field(tiling, workforce, options.memoryBytes() - workforce.bytes());
                running.load(snapshot(), generation.testBit(0), progress);
                field = running;
            }
            long newPeriod = run(running, generations, progress);
            picture = running.picture();
            pattern = null;
            period = newPeriod;
            generation = generation.add(generations);
        } catch (RuntimeException | Error e) {
            field = null;
            throw e;
        }
    }

    /** Returns the period, if it is known by the end. */
    private long run(Field running, BigInteger generations, Progress progress) {
        long knownPeriod = period;
        BigInteger left = generations;
        if (knownPeriod == 0) {
            CycleFinder finder = new CycleFinder(running, tiling.longestPass);
            left = left.subtract(BigInteger.valueOf(finder.runUntilCycle(capped(generations), progress)));
            knownPeriod = finder.period();
        }
        long rest = capped(knownPeriod == 0 ? left : left.mod(BigInteger.valueOf(knownPeriod)));
        while (rest > 0) {
            int length = (int) Math.min(rest, tiling.longestPass);
            running.pass(length, progress);
            rest -= length;
        }
        return knownPeriod;
    }

    /** No machine lives to make this many generations one pass at a time. */
    private static long capped(BigInteger generations) {
        return generations.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    }

    @Override
    public Pattern snapshot() {
        if (pattern == null) {
            pattern = requireNonNull(picture).toPattern();
        }
        return pattern;
    }

    @Override
    public BigInteger generation() {
        return generation;
    }

    @Override
    public void load(Pattern newPattern, BigInteger newGeneration) {
        pattern = tiling.topology.clip(newPattern);
        generation = newGeneration;
        picture = null;
        field = null;
        period = 0;
    }

    @Override
    public EngineStats stats() {
        Field running = field;
        int tiles = running == null ? 0 : running.tilesInUse();
        long bytes = tiles * tiling.bytesATile();
        return new EngineStats(GridEngineProvider.ID, options.threads(), bytes, tiles, 0, 0, 0, false);
    }

    @Override
    public void close() {
        field = null;
        workforce.close();
    }
}
