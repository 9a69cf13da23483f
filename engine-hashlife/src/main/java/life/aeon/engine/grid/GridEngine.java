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

    /** The cycle that the present is known to be in. */
    private @Nullable Cycle cycle;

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
            run(running == null ? fill(snapshot(), progress) : running, generations, progress);
        } catch (RuntimeException | Error e) {
            field = null;
            throw e;
        }
    }

    private Field fill(Pattern cells, Progress progress) {
        Field filled = new Field(tiling, workforce, options.memoryBytes() - workforce.bytes());
        filled.load(cells, generation.testBit(0), progress);
        field = filled;
        return filled;
    }

    private void run(Field running, BigInteger generations, Progress progress) {
        Cycle known = cycle;
        BigInteger left = generations;
        if (known == null) {
            CycleFinder finder = new CycleFinder(running, tiling);
            left = left.subtract(BigInteger.valueOf(finder.runUntilCycle(capped(generations), progress)));
            known = finder.cycle();
        }
        if (known != null) {
            BigInteger[] periodsAndRest = left.divideAndRemainder(BigInteger.valueOf(known.period()));
            left = periodsAndRest[1];
            if (known.moves() && periodsAndRest[0].signum() > 0) {
                running =
                        fill(known.after(periodsAndRest[0], running.picture().toPattern(), tiling.topology), progress);
            }
        }
        for (long rest = capped(left); rest > 0; rest -= tiling.longestPass) {
            running.pass((int) Math.min(rest, tiling.longestPass), progress);
        }
        picture = running.picture();
        pattern = null;
        cycle = known;
        generation = generation.add(generations);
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
        cycle = null;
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
