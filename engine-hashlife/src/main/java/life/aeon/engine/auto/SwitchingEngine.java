package life.aeon.engine.auto;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineStats;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.engine.hashlife.HashLifeEngine;
import life.aeon.engine.hashlife.Layering;
import life.aeon.engine.hashlife.RisingProgress;
import life.aeon.engine.tiles.TileEngineProvider;

/**
 * Keeps a pattern on HashLife or on tiles, whichever is faster, by timing the one at work and now and then giving the
 * other a short trial. Timing decides only who computes a result, never the result.
 */
final class SwitchingEngine implements Engine {
    /** Tiles are advanced in stretches of about this long, between which their pace is reviewed. */
    private static final double STRETCH_NANOS = 40e6;

    /** A multiple of every period at which tiles sleep. */
    private static final BigInteger SHORTEST_STRETCH = BigInteger.valueOf(96);

    /** What a tile that is awake costs for a generation, on one thread. */
    private static final double TILE_NANOS = 40;

    /** A long run can afford a look at more tiles, most of which may turn out to sleep: one for this much of it. */
    private static final double TILE_LOADING_NANOS = 100_000;

    private static final double MOST_TILES = 1 << 22;

    /** Constructions that HashLife suits stay under this share of base cases, and chaos stays over it. */
    private static final double BRUTE_FORCE_SHARE = 0.6;

    private final Rule rule;
    private final EngineOptions options;
    private final Patience patience;

    private volatile Engine active;
    private Pace pace = new Pace();
    private BigInteger stretch = SHORTEST_STRETCH;
    private double spentNanos;
    private double nextTrialNanos;

    /** The part of its current jump that HashLife had done when last broken off. */
    private double reached;

    /** HashLife's counts at the last review. */
    private long missesSeen;

    private long baseCasesSeen;

    SwitchingEngine(Universe start, EngineOptions options, Patience patience) {
        rule = start.rule();
        this.options = options;
        this.patience = patience;
        nextTrialNanos = patience.nextTrial(0);
        active = Texture.isDisordered(start.pattern()) ? openTilesIfTheyFit(start) : openHashLife(start);
    }

    private Engine openHashLife(Universe start) {
        return new HashLifeEngine(start, options, Layering.WHEN_USEFUL);
    }

    private Engine openTilesIfTheyFit(Universe start) {
        try {
            return new TileEngineProvider().open(start, options);
        } catch (AeonException tooLarge) {
            return openHashLife(start);
        }
    }

    private Universe current() {
        return new Universe(active.snapshot(), rule).withGeneration(active.generation());
    }

    private void switchTo(Engine next) {
        Engine previous = active;
        active = next;
        previous.close();
        pace = new Pace();
        stretch = SHORTEST_STRETCH;
        reached = 0;
        missesSeen = 0;
        baseCasesSeen = 0;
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
                if (spentNanos >= nextTrialNanos) {
                    review(left, generations, progress);
                }
                BigInteger step = active instanceof HashLifeEngine ? left : left.min(stretch);
                if (origin == null && !step.equals(generations)) {
                    origin = current();
                }
                BigInteger after = left.subtract(step);
                Progress part = progress.part(1 - share(left, generations), 1 - share(after, generations));
                if (active instanceof HashLifeEngine ? jumpUntilReview(step, part) : stepTiles(step, part)) {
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

    /** False if the jump was broken off for a review. Taking it up again costs little, since the memo has its work. */
    private boolean jumpUntilReview(BigInteger step, Progress progress) {
        Deadline deadline = new Deadline(progress, nextTrialNanos - spentNanos);
        boolean finished = false;
        try {
            active.advance(step, deadline);
            finished = true;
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
    }

    private void review(BigInteger left, BigInteger longestStep, Progress progress) {
        nextTrialNanos = patience.nextTrial(spentNanos);
        double paceToBeat = pace.nanosAGeneration();
        double allowance = patience.allowance(spentNanos, (1 - reached) * left.doubleValue() * paceToBeat);
        if (allowance == 0 || Double.isInfinite(paceToBeat)) {
            return;
        }
        if (active instanceof HashLifeEngine hashLife && !mayLoseToTiles(hashLife, paceToBeat)) {
            return;
        }
        Universe now = current();
        Engine rival;
        try {
            rival = active instanceof HashLifeEngine ? new TileEngineProvider().open(now, options) : openHashLife(now);
        } catch (AeonException tooLarge) {
            return;
        }
        try {
            if (Trial.wins(rival, paceToBeat, longestStep, allowance, progress)) {
                rival.load(now.pattern(), now.generation());
                switchTo(rival);
            }
        } finally {
            if (!rival.equals(active)) {
                rival.close();
            }
        }
    }

    /** Tiles can win only where HashLife is reduced to brute force, and there are not too many of them. */
    private boolean mayLoseToTiles(HashLifeEngine hashLife, double paceToBeat) {
        long misses = hashLife.stats().misses() - missesSeen;
        long baseCases = hashLife.baseCases() - baseCasesSeen;
        missesSeen += misses;
        baseCasesSeen += baseCases;
        double affordableTiles = paceToBeat * options.threads() / TILE_NANOS + spentNanos / TILE_LOADING_NANOS;
        return baseCases > BRUTE_FORCE_SHARE * misses
                && !Texture.hasMoreTilesThan(hashLife.snapshot(), (long) Math.min(affordableTiles, MOST_TILES));
    }

    @Override
    public void load(Pattern pattern, BigInteger generation) {
        rule.checkStates(pattern);
        try {
            active.load(pattern, generation);
        } catch (AeonException tooLarge) {
            if (active instanceof HashLifeEngine) {
                throw tooLarge;
            }
            switchTo(openHashLife(new Universe(pattern, rule).withGeneration(generation)));
        }
        spentNanos = 0;
        nextTrialNanos = patience.nextTrial(0);
    }

    @Override
    public Pattern snapshot() {
        return active.snapshot();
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
