package life.aeon.engine.auto;

import life.aeon.engine.hashlife.HashLifeEngine;

/** Weighs HashLife's recent work against tiles. It goes by counts, since early timings mostly measure the JIT. */
final class BruteForce {
    /** Constructions that HashLife suits stay under this share of base cases among its misses, and chaos over it. */
    private static final double LEAST_SHARE = 0.6;

    /** Short steps give the upper levels less to save, and so need less to justify a trial. */
    private static final double LEAST_SHARE_WHEN_OVERDUE = 0.4;

    /** In the time that HashLife takes for one miss, about this many tiles that are awake advance a generation. */
    private static final double TILES_A_MISS = 6;

    /** A memo starts cold: it takes some hundreds of generations to show how much of a pattern repeats. */
    private static final double FEWEST_GENERATIONS = 300;

    /** The larger the pattern, the more of those first generations it takes, and the more a wrong move costs. */
    private static final double TILES_A_GENERATION_SEEN = 8;

    private long missesSeen;
    private long baseCasesSeen;
    private double generations;

    void addGenerations(double count) {
        generations += count;
    }

    /**
     * How many tiles would cost as much as HashLife has since the last call; 0 if it is too soon to say, or the memo is
     * doing its job.
     *
     * @param overdue whether a run of short steps has gone on so long that a few generations must do as evidence
     */
    long tilesToBreakEven(HashLifeEngine engine, boolean overdue) {
        if (generations < (overdue ? 1 : FEWEST_GENERATIONS)) {
            return 0;
        }
        long misses = engine.stats().misses() - missesSeen;
        long baseCases = engine.baseCases() - baseCasesSeen;
        double tiles = Math.min(TILES_A_MISS * misses / generations, TILES_A_GENERATION_SEEN * generations);
        missesSeen += misses;
        baseCasesSeen += baseCases;
        generations = 0;
        return baseCases > (overdue ? LEAST_SHARE_WHEN_OVERDUE : LEAST_SHARE) * misses
                ? (long) Math.min(tiles, 1 << 22)
                : 0;
    }
}
