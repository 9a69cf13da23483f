package life.aeon.engine.auto;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineStats;
import life.aeon.api.engine.Outline;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.engine.hashlife.RisingProgress;
import life.aeon.engine.parallel.Housekeeping;
import life.aeon.engine.tiles.TileEngineProvider;

/**
 * Keeps a pattern on a memoizing engine or on tiles, whichever is faster, by timing the one at work and now and then
 * giving the other a short trial. Timing decides only who computes a result, never the result.
 */
final class SwitchingEngine implements Engine {
    /** Tiles are advanced in stretches of about this long, between which their pace is reviewed. */
    private static final double STRETCH_NANOS = 40e6;

    /** A multiple of every period at which tiles sleep. */
    private static final BigInteger SHORTEST_STRETCH = BigInteger.valueOf(96);

    /** What a tile costs a trial before it can be seen to sleep. */
    private static final double TILE_LOADING_NANOS = 20_000;

    private static final double MOST_TILES = 1 << 22;

    private final Rule rule;
    private final EngineOptions options;
    private final Patience patience;

    private volatile Engine active;
    private Pace pace = new Pace();
    private BigInteger stretch = SHORTEST_STRETCH;
    private double spentNanos;
    private double nextReviewNanos;

    /** The part of its current jump that HashLife had done when last broken off. */
    private double reached;

    /** How the caller last looked at the pattern, which can cost more than a short advance does. */
    private Function<Engine, ?> look = Engine::snapshot;

    SwitchingEngine(Universe start, EngineOptions options, Patience patience) {
        rule = start.rule();
        this.options = options;
        this.patience = patience;
        nextReviewNanos = patience.nextReview(0);
        Optional<Engine> tiles = Texture.isDisordered(start.pattern()) ? openTiles(start) : Optional.empty();
        active = tiles.isPresent() ? tiles.get() : new JumpingEngine(start, options, true);
    }

    private Engine openHashLife(Universe start) {
        return new JumpingEngine(start, options, false);
    }

    /** Absent if the pattern is too large for tiles. */
    private Optional<Engine> openTiles(Universe start) {
        try {
            return Optional.of(new TileEngineProvider().open(start, options));
        } catch (AeonException tooLarge) {
            return Optional.empty();
        }
    }

    private Universe current() {
        return new Universe(active.snapshot(), rule).withGeneration(active.generation());
    }

    private void switchTo(Engine next) {
        Engine previous = active;
        active = next;
        previous.close();
        forgetPace();
    }

    private void forgetPace() {
        pace = new Pace();
        stretch = SHORTEST_STRETCH;
        reached = 0;
    }

    @Override
    public void advance(BigInteger generations, Progress watcher) {
        checkArgument(generations.signum() >= 0, "an engine cannot go backwards");
        Progress progress = new RisingProgress(watcher);
        progress.checkCancelled();
        Universe origin = null;
        BigInteger left = generations;
        reached = 0;
        try {
            while (left.signum() > 0) {
                if (spentNanos >= nextReviewNanos && !isFinishingOnTiles(left, generations)) {
                    review(left, generations, progress);
                }
                BigInteger step = active instanceof JumpingEngine ? left : left.min(stretch);
                if (origin == null && !step.equals(generations)) {
                    origin = current();
                }
                BigInteger after = left.subtract(step);
                Progress part = progress.part(1 - share(left, generations), 1 - share(after, generations));
                if (active instanceof JumpingEngine jumping
                        ? jumpUntilReview(jumping, step, part)
                        : stepTiles(step, part)) {
                    left = after;
                }
            }
        } catch (CancellationException | AeonException unfinished) {
            if (origin != null) {
                load(origin.pattern(), origin.generation());
            }
            throw unfinished;
        }
    }

    private static double share(BigInteger part, BigInteger whole) {
        int excessBits = Math.max(0, whole.bitLength() - Long.SIZE);
        return part.shiftRight(excessBits).doubleValue()
                / whole.shiftRight(excessBits).doubleValue();
    }

    /** False if the jump was broken off: for a review, after which the memo still has its work, or for a move. */
    private boolean jumpUntilReview(JumpingEngine jumping, BigInteger step, Progress progress) {
        Deadline deadline = new Deadline(progress, nextReviewNanos - spentNanos);
        boolean finished = false;
        try {
            finished = jumping.advanceOrMove(step, deadline);
            if (!finished) {
                forgetPace();
                restartReviews();
                return false;
            }
        } catch (CancellationException e) {
            progress.checkCancelled();
        }
        double nowReached = finished ? 1 : Math.max(reached, deadline.reached());
        account(deadline.elapsedNanos(), (nowReached - reached) * Math.min(step.doubleValue(), Double.MAX_VALUE));
        reached = nowReached;
        return finished;
    }

    /** False if the pattern outgrew the tiles, and has moved to HashLife. */
    private boolean stepTiles(BigInteger step, Progress progress) {
        long start = System.nanoTime();
        try {
            active.advance(step, progress);
        } catch (AeonException outgrown) {
            switchTo(openHashLife(current()));
            return false;
        }
        long nanos = System.nanoTime() - start;
        account(nanos, step.doubleValue());
        if (nanos < STRETCH_NANOS && step.equals(stretch)) {
            stretch = stretch.shiftLeft(1);
        } else if (nanos > 4 * STRETCH_NANOS) {
            stretch = SHORTEST_STRETCH.max(stretch.shiftRight(1));
        }
        return true;
    }

    private void account(long nanos, double generations) {
        spentNanos += nanos;
        pace.add(nanos, generations);
        if (active instanceof JumpingEngine jumping) {
            jumping.countGenerations(generations);
        }
    }

    private double remainingNanos(BigInteger left) {
        return (1 - reached) * left.doubleValue() * pace.nanosAGeneration();
    }

    /** A review that this puts off stays due, and is made at the start of the next advance. */
    private boolean isFinishingOnTiles(BigInteger left, BigInteger generations) {
        return !(active instanceof JumpingEngine)
                && !left.equals(generations)
                && patience.isNearlyDone(remainingNanos(left));
    }

    private void review(BigInteger left, BigInteger longestStep, Progress progress) {
        nextReviewNanos = patience.nextReview(spentNanos);
        double remainingNanos = remainingNanos(left);
        if (active instanceof JumpingEngine jumping) {
            considerTiles(jumping, remainingNanos, longestStep, progress);
            if (!jumping.equals(active)) {
                nextReviewNanos = patience.nextReviewAfterLeavingHashLife(spentNanos, remainingNanos);
            }
            return;
        }
        double allowance = patience.allowance(spentNanos, remainingNanos);
        if (allowance > 0) {
            Universe now = current();
            challenge(Housekeeping.aside(() -> openHashLife(now), progress), longestStep, allowance, progress);
        }
    }

    private void considerTiles(
            JumpingEngine jumping, double remainingNanos, BigInteger longestStep, Progress progress) {
        boolean shortSteps = longestStep.compareTo(SHORTEST_STRETCH) < 0;
        double allowance = shortSteps
                ? patience.allowanceForShortSteps(spentNanos)
                : patience.allowance(spentNanos, remainingNanos);
        long breakEven = jumping.tilesToBreakEven(shortSteps && allowance > 0);
        if (breakEven == 0 || !patience.isWorthMoving(spentNanos, remainingNanos)) {
            return;
        }
        Universe now = current();
        boolean certain = !shortSteps && !Texture.hasMoreTilesThan(now.pattern(), breakEven);
        // Most tiles may turn out to sleep, so a long run can afford to try many more than would break even.
        long affordable = breakEven + (long) Math.min(allowance / TILE_LOADING_NANOS, MOST_TILES);
        if (certain) {
            Housekeeping.aside(() -> openTiles(now), progress).ifPresent(this::switchTo);
        } else if (allowance > 0 && !Texture.hasMoreTilesThan(now.pattern(), affordable)) {
            Housekeeping.aside(() -> openTiles(now), progress)
                    .ifPresent(tiles -> challenge(tiles, longestStep, allowance, progress));
        }
    }

    /** Tries a rival that holds the current pattern, and keeps whichever engine is faster. */
    private void challenge(Engine rival, BigInteger longestStep, double allowance, Progress progress) {
        Universe now = current();
        try {
            if (Trial.wins(rival, pace.nanosAGeneration(), longestStep, look, allowance, progress)) {
                rival.load(now.pattern(), now.generation());
                switchTo(rival);
            }
        } finally {
            if (!rival.equals(active)) {
                rival.close();
            }
        }
    }

    @Override
    public void load(Pattern pattern, BigInteger generation) {
        rule.checkStates(pattern);
        try {
            active.load(pattern, generation);
        } catch (AeonException tooLarge) {
            if (active instanceof JumpingEngine) {
                throw tooLarge;
            }
            switchTo(openHashLife(new Universe(pattern, rule).withGeneration(generation)));
        }
        restartReviews();
    }

    private void restartReviews() {
        spentNanos = 0;
        nextReviewNanos = patience.nextReview(0);
    }

    @Override
    public Pattern snapshot() {
        return look(Engine::snapshot);
    }

    @Override
    public Outline outline() {
        return look(Engine::outline);
    }

    private <T> T look(Function<Engine, T> way) {
        long start = System.nanoTime();
        T seen = way.apply(active);
        look = way;
        account(System.nanoTime() - start, 0);
        return seen;
    }

    @Override
    public BigInteger generation() {
        return active.generation();
    }

    @Override
    public EngineStats stats() {
        return active.stats();
    }

    @Override
    public void close() {
        active.close();
    }
}
