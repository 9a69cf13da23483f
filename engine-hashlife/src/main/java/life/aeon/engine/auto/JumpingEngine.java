package life.aeon.engine.auto;

import java.math.BigInteger;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineStats;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.engine.parallel.Housekeeping;

/**
 * Keeps a pattern on HashLife or on SkewLife. SkewLife misses its memo a third as often, but one miss at a time, so it
 * gets the long jumps in which little is new at once. Moving starts the current jump afresh.
 */
final class JumpingEngine implements Engine {
    /**
     * A jump of SkewLife shifts the pattern in its quadtree, which spoils the results at every level above the jump's
     * lowest bit. A jump counts as long if it has a bit from here up, and as aligned if it has no other.
     */
    private static final int FEWEST_LEVELS_TO_SKEW = 10;

    /** To the other engine, and back on its evidence. */
    private static final int MOST_MOVES_A_JUMP = 2;

    /** A jump that is shorter than the pattern is wide, by more levels than this, likely has many busy spots. */
    private static final int LEVELS_OF_A_WIDE_PATTERN = 2;

    private final Rule rule;
    private final EngineOptions options;

    private volatile Stint stint;
    private BruteForce bruteForce = new BruteForce();

    /** The moves that reviews have called for since a jump was last finished. */
    private int moves;

    /** Whether the last jump was anything but a long one that is not aligned. */
    private boolean wasAligned = true;

    /** Whether nothing yet speaks against SkewLife, which then gets the benefit of the doubt. */
    private boolean untried;

    /** {@code untried} says that the pattern has not just come from tiles, which would speak against SkewLife. */
    JumpingEngine(Universe start, EngineOptions options, boolean untried) {
        rule = start.rule();
        this.options = options;
        stint = new HashLifeStint(start, options);
        this.untried = untried;
    }

    @Override
    public void advance(BigInteger generations, Progress progress) {
        boolean finished;
        do {
            finished = advanceOrMove(generations, progress);
        } while (!finished);
    }

    /** False if it has moved the pattern to the other engine instead, where the jump is yet to be made. */
    boolean advanceOrMove(BigInteger generations, Progress progress) {
        if (generations.signum() <= 0) {
            stint.engine().advance(generations, progress);
            return true;
        }
        boolean isLong = generations.bitLength() > FEWEST_LEVELS_TO_SKEW;
        boolean isAligned = generations.getLowestSetBit() >= FEWEST_LEVELS_TO_SKEW;
        // One cold start is worth it, but not one for each jump.
        boolean suitsSkew = isLong && (isAligned || wasAligned);
        boolean onSkew = stint instanceof SkewLifeStint;
        if (onSkew ? !isLong || (!suitsSkew && moves == 0) : suitsSkew && untried && isCompact(generations)) {
            move(progress);
            untried = onSkew;
            return false;
        }
        if (isLong && moves < MOST_MOVES_A_JUMP) {
            if (!stint.advance(generations, onSkew || isAligned, progress)) {
                move(progress);
                untried = false;
                moves++;
                return false;
            }
        } else {
            stint.endRun();
            stint.engine().advance(generations, progress);
        }
        wasAligned = isAligned || !isLong;
        moves = 0;
        return true;
    }

    private boolean isCompact(BigInteger jump) {
        return snapshot().root().level() <= jump.bitLength() + LEVELS_OF_A_WIDE_PATTERN;
    }

    private void move(Progress progress) {
        Universe now = new Universe(snapshot(), rule).withGeneration(generation());
        Stint previous = stint;
        stint = Housekeeping.aside(
                () -> previous instanceof SkewLifeStint
                        ? new HashLifeStint(now, options)
                        : new SkewLifeStint(now, options),
                progress);
        bruteForce = new BruteForce();
        previous.engine().close();
    }

    void countGenerations(double generations) {
        bruteForce.addGenerations(generations);
    }

    /** As {@link BruteForce} says. It is 0 on SkewLife, which hands chaos to HashLife first. */
    long tilesToBreakEven(boolean overdue) {
        return stint instanceof HashLifeStint hashLife ? bruteForce.tilesToBreakEven(hashLife.engine(), overdue) : 0;
    }

    @Override
    public void load(Pattern pattern, BigInteger generation) {
        stint.engine().load(pattern, generation);
        stint.endRun();
        moves = 0;
    }

    @Override
    public Pattern snapshot() {
        return stint.engine().snapshot();
    }

    @Override
    public BigInteger generation() {
        return stint.engine().generation();
    }

    @Override
    public EngineStats stats() {
        return stint.engine().stats();
    }

    @Override
    public void close() {
        stint.engine().close();
    }
}
