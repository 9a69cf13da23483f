package life.aeon.engine.auto;

import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import life.aeon.api.Progress;
import life.aeon.engine.hashlife.MemoizingEngine;

/**
 * The time that a pattern spends on one of the two memoizing engines. Its evidence is the latest run of equal jumps,
 * and is reviewed each time that the misses have doubled. Reviews go by counts, since early timings mostly measure the
 * JIT.
 */
abstract sealed class Stint permits HashLifeStint, SkewLifeStint {
    /** What a move costs in misses, for loading the pattern, compiling the other engine and warming its memo. */
    private static final double MISSES_A_MOVE = 2.5e6;

    /** Keeps a long run's reviews some seconds apart. */
    private static final long MOST_MISSES_BETWEEN_REVIEWS = 5_000_000;

    private final long missesBeforeFirstReview;

    private BigInteger jump = BigInteger.ZERO;
    private long jumpsFinished;

    /** The share done of the current jump, which may be broken off and taken up again. */
    private double reached;

    private Effort atStart = new Effort(0, 0, 0);
    private Effort atLastReview = atStart;
    private long nextReview;
    private boolean couldStay;
    private boolean over;

    Stint(long missesBeforeFirstReview) {
        this.missesBeforeFirstReview = missesBeforeFirstReview;
    }

    abstract MemoizingEngine<?> engine();

    /** Starts its own evidence afresh. */
    abstract void forgetCounts();

    /**
     * Whether the pattern should move to the other engine.
     *
     * @param worthMoving whether enough work is to come to pay for it
     */
    abstract boolean shouldMove(Effort all, Effort recent, BigInteger jump, boolean worthMoving);

    private Effort total() {
        return new Effort(engine().stats().misses(), engine().baseCases(), jumpsFinished + reached);
    }

    /** Makes the next advance start a new run. */
    final void endRun() {
        jump = BigInteger.ZERO;
    }

    private void startRun(BigInteger newJump) {
        jump = newJump;
        jumpsFinished = 0;
        reached = 0;
        atStart = total();
        atLastReview = atStart;
        nextReview = atStart.misses() + missesBeforeFirstReview;
        over = false;
        forgetCounts();
    }

    /**
     * Advances the engine, with reviews. False if it broke off because the pattern should move.
     *
     * @param couldStay whether the other engine would keep the pattern for more jumps of this length
     */
    final boolean advance(BigInteger generations, boolean couldStay, Progress progress) {
        this.couldStay = couldStay;
        if (!generations.equals(jump)) {
            startRun(generations);
        }
        try {
            engine().advance(generations, new Reviewer(progress));
        } catch (CancellationException e) {
            if (over) {
                return false;
            }
            throw e;
        }
        jumpsFinished++;
        reached = 0;
        return true;
    }

    private boolean review() {
        Effort total = total();
        Effort all = total.since(atStart);
        Effort recent = total.since(atLastReview);
        atLastReview = total;
        nextReview = total.misses() + Math.min(all.misses(), MOST_MISSES_BETWEEN_REVIEWS);
        // A run of several jumps has no end in sight. Otherwise only this one can gain, and it starts afresh.
        double missesLost = jumpsFinished == 0 ? all.misses() : all.misses() * reached / all.jumps();
        boolean worthMoving = (couldStay && jumpsFinished > 0)
                || all.missesToCome(recent, 1 - reached) > 2 * missesLost + MISSES_A_MOVE;
        return shouldMove(all, recent, jump, worthMoving);
    }

    /** Reviews when the engine polls, which its leading thread alone does. */
    private final class Reviewer implements Progress {
        private final Progress watcher;

        Reviewer(Progress watcher) {
            this.watcher = watcher;
        }

        @Override
        public boolean isCancelled() {
            over = over || (engine().stats().misses() >= nextReview && review());
            return over || watcher.isCancelled();
        }

        @Override
        public void report(double fraction) {
            reached = Math.max(reached, fraction);
            watcher.report(fraction);
        }
    }
}
