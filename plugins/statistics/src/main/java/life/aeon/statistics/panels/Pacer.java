package life.aeon.statistics.panels;

/**
 * Holds one kind of recurring work to a share of the time, so that watching a run does not slow it. Unused time is
 * saved up to a limit, which pays for the slow first turns. Times are readings of {@link System#nanoTime}.
 */
final class Pacer {
    /** What handing one job to another thread and back costs besides the job. */
    private static final long OVERHEAD_NANOS = 200_000;

    private final long savingsNanos;

    private double share;

    /** The moment at which all the work so far is paid for. */
    private long paidUpAt;

    Pacer(double share, long savingsMillis, long now) {
        this.share = share;
        savingsNanos = savingsMillis * 1_000_000;
        paidUpAt = earliest(now);
    }

    void setShare(double newShare) {
        share = newShare;
    }

    boolean isDue(long now) {
        return now - paidUpAt >= 0;
    }

    void charge(long start, long end) {
        long from = paidUpAt - earliest(start) > 0 ? paidUpAt : earliest(start);
        paidUpAt = from + (long) ((end - start + OVERHEAD_NANOS) / share);
    }

    private long earliest(long now) {
        return now - (long) (savingsNanos / share);
    }
}
