package life.aeon.engine.auto;

import java.math.BigInteger;
import life.aeon.api.Universe;
import life.aeon.api.engine.EngineOptions;
import life.aeon.engine.hashlife.HashLifeEngine;
import life.aeon.engine.hashlife.Layering;

/** A stint on HashLife. It ends when batches are too small to hide the wait for memory or to share between threads. */
final class HashLifeStint extends Stint {
    /** By now the memo is warm, and HashLife has looked for streams. */
    private static final long MISSES_BEFORE_EVIDENCE = 1_000_000;

    private static final double NARROW_BATCH = 10;
    private static final double MOST_BASE_SHARE = 0.45;

    private final HashLifeEngine engine;
    private long batchesSeen;

    HashLifeStint(Universe start, EngineOptions options) {
        super(MISSES_BEFORE_EVIDENCE);
        engine = new HashLifeEngine(start, options, Layering.WHEN_USEFUL);
    }

    @Override
    HashLifeEngine engine() {
        return engine;
    }

    @Override
    void forgetCounts() {
        batchesSeen = engine.batches();
    }

    @Override
    boolean shouldMove(Effort all, Effort recent, BigInteger jump, boolean worthMoving) {
        long batches = engine.batches() - batchesSeen;
        batchesSeen += batches;
        return worthMoving
                && !engine.hasStreams()
                && recent.baseShare() < MOST_BASE_SHARE
                && recent.misses() < NARROW_BATCH * batches;
    }
}
