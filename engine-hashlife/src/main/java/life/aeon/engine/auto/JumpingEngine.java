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
    /** Each jump of SkewLife shifts the pattern in its quadtree, which spoils every result for a longer time. */
    private static final int FEWEST_BITS_TO_SKEW = 11;

    /** To SkewLife, back, and there again on HashLife's evidence. */
    private static final int MOST_MOVES_A_JUMP = 3;

    /** A jump that is shorter than the pattern is wide, by more levels than this, likely has many busy spots. */
    private static final int LEVELS_OF_A_WIDE_PATTERN = 2;

    private final Rule rule;
    private final EngineOptions options;

    private volatile Stint stint;
    private BruteForce bruteForce = new BruteForce();

    /** The generation that the latest jump started from, and the moves that it has seen. */
    private BigInteger jumpOrigin;

    private int moves;

    /** Whether nothing yet speaks against SkewLife, which then gets the benefit of the doubt. */
    private boolean untried;

    /** {@code untried} says that the pattern has not just come from tiles, which would speak against SkewLife. */
    JumpingEngine(Universe start, EngineOptions options, boolean untried) {
        rule = start.rule();
        this.options = options;
        stint = new HashLifeStint(start, options);
        this.untried = untried;
        jumpOrigin = start.generation();
    }

    @Override
    public void advance(BigInteger generations, Progress progress) {
        if (!jumpOrigin.equals(generation())) {
            jumpOrigin = generation();
            moves = 0;
        }
        if (generations.bitLength() < FEWEST_BITS_TO_SKEW) {
            if (generations.signum() > 0 && stint instanceof SkewLifeStint) {
                move(progress);
                untried = true;
            }
            stint.engine().advance(generations, progress);
            stint.endRun();
            return;
        }
        if (untried && snapshot().root().level() <= generations.bitLength() + LEVELS_OF_A_WIDE_PATTERN) {
            move(progress);
        }
        for (; moves < MOST_MOVES_A_JUMP; moves++) {
            if (stint.advance(generations, progress)) {
                return;
            }
            move(progress);
        }
        stint.engine().advance(generations, progress);
    }

    private void move(Progress progress) {
        Universe now = new Universe(snapshot(), rule).withGeneration(generation());
        Stint previous = stint;
        stint = Housekeeping.aside(
                () -> previous instanceof SkewLifeStint
                        ? new HashLifeStint(now, options)
                        : new SkewLifeStint(now, options),
                progress);
        untried = false;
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
