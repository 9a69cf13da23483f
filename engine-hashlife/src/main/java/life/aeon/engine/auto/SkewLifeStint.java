package life.aeon.engine.auto;

import java.math.BigInteger;
import life.aeon.api.Universe;
import life.aeon.api.engine.EngineOptions;
import life.aeon.engine.skew.SkewLifeEngine;

/** A stint on SkewLife. It ends in chaos, which wants a vector kernel, or where much is new at once. */
final class SkewLifeStint extends Stint {
    private static final long FIRST_REVIEW = 150_000;

    /** Until now, a cold memo makes any pattern look broad, so only extremes count. */
    private static final double MISSES_TO_WARM = 600_000;

    /** Above this, HashLife's batches and threads outweigh its misses. Streams that need layers lie above it too. */
    private static final double MOST_BREADTH = 200;

    /** Where nothing repeats, seven misses in eight are base cases. */
    private static final double MOST_BASE_SHARE = 0.75;

    private final SkewLifeEngine engine;
    private long[] missesAtStart = {};
    private long[] missesAtLastReview = {};

    SkewLifeStint(Universe start, EngineOptions options) {
        super(FIRST_REVIEW);
        engine = new SkewLifeEngine(start, options);
    }

    @Override
    SkewLifeEngine engine() {
        return engine;
    }

    @Override
    void forgetCounts() {
        missesAtStart = engine.missesByLevel();
        missesAtLastReview = missesAtStart;
    }

    @Override
    boolean shouldMove(Effort all, Effort recent, BigInteger jump, boolean worthMoving) {
        long[] misses = engine.missesByLevel();
        // A cold start inflates the first figure, and an estimate of progress that ran ahead inflates the second.
        double breadth = Math.min(
                breadth(missesAtStart, misses, jump) / all.jumps(),
                breadth(missesAtLastReview, misses, jump) / recent.jumps());
        missesAtLastReview = misses;
        double coldness = Math.max(1, MISSES_TO_WARM / all.misses());
        return worthMoving
                && (breadth > MOST_BREADTH * Math.pow(coldness, 2.5) || recent.baseShare() > MOST_BASE_SHARE);
    }

    /**
     * How many cubes are new at one moment of the pattern's time, to a factor of 2, if these misses by level covered
     * one jump. A single busy spot makes three. It is a mean over the levels, each counting as much as it has misses.
     */
    private static double breadth(long[] before, long[] after, BigInteger jump) {
        int topBit = jump.bitLength() - 1;
        double misses = 0;
        double weighted = 0;
        for (int level = 0; level < after.length; level++) {
            double count = after[level] - (level < before.length ? before[level] : 0);
            misses += count;
            weighted += count * Math.scalb(count, Math.min(0, level - topBit));
        }
        return weighted / misses;
    }
}
