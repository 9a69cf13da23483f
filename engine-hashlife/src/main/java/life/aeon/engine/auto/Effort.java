package life.aeon.engine.auto;

/** An amount of a memoizing engine's work, and how many jumps it covered. */
record Effort(long misses, long baseCases, double jumps) {
    /** A pattern that fills the plane costs the cube of the time. */
    private static final double MOST_POWER = 3;

    Effort since(Effort before) {
        return new Effort(misses - before.misses, baseCases - before.baseCases, jumps - before.jumps);
    }

    double baseShare() {
        return (double) baseCases / misses;
    }

    /**
     * Estimates the misses of what is left after this effort, of which {@code recent} is the last part. They come at
     * the recent rate; or, where that is above the mean as in a growing pattern, as a power of the time.
     */
    double missesToCome(Effort recent, double jumpsLeft) {
        double rate = recent.misses / recent.jumps;
        double power = Math.min(MOST_POWER, rate * jumps / misses);
        double growth = power > 1 ? Math.pow(1 + jumpsLeft / jumps, power) - 1 : 0;
        return Math.max(rate * jumpsLeft, growth * misses);
    }
}
