package life.aeon.api.engine;

/**
 * How an engine is doing. A figure that does not apply to an algorithm is 0.
 *
 * @param algorithm the id of the engine at work, which under {@code auto} is the one chosen last
 * @param nodes the nodes or tiles held
 * @param lookups the results asked of the memo so far
 * @param misses those of them that had to be computed
 * @param collections how often memory has been reclaimed
 * @param shortOfMemory whether a larger budget would make the run faster
 */
public record EngineStats(
        String algorithm,
        int threads,
        long usedBytes,
        long nodes,
        long lookups,
        long misses,
        long collections,
        boolean shortOfMemory) {}
