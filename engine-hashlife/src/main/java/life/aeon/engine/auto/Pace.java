package life.aeon.engine.auto;

/** How long an engine has lately taken for a generation. Earlier work fades, since patterns and the JIT move on. */
final class Pace {
    private static final double MEMORY_NANOS = 50e6;

    private double nanos;
    private double generations;

    void add(long newNanos, double newGenerations) {
        double kept = MEMORY_NANOS / (MEMORY_NANOS + 4.0 * newNanos);
        nanos = nanos * kept + newNanos;
        generations = generations * kept + newGenerations;
    }

    /** Infinite until some generations have been counted. */
    double nanosAGeneration() {
        return generations > 0 ? nanos / generations : Double.POSITIVE_INFINITY;
    }
}
