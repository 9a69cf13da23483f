package life.aeon.statistics.panels;

/**
 * Holds one kind of recurring work to a share of the time, so that watching a run does not slow it. Unused time is
 * saved up to a limit, which pays for the slow first turns. Times are readings of {@link System#nanoTime}.
 */
final class Pacer {
    /** What handing one job to another thread and back costs besides the job. */
    private static final long OVERHEAD_NANOS = 200_000;

    /** How many times its share the work may have while the run leaves the processor idle between steps. */
    private static final int AT_LEISURE = 15;

    private final long maxCreditNanos;
    private double share;
    private double creditNanos;
    private long creditedAt;

    Pacer(double share, long savingsMillis, long now) {
        this.share = share;
        maxCreditNanos = savingsMillis * 1_000_000;
        creditNanos = (double) maxCreditNanos;
        creditedAt = now;
    }

    void setShare(double newShare) {
        share = newShare;
    }

    boolean isDue(long now, boolean runIsFlatOut) {
        double earned = (double) (now - creditedAt) * share * (runIsFlatOut ? 1 : AT_LEISURE);
        creditNanos = Math.min((double) maxCreditNanos, creditNanos + earned);
        creditedAt = now;
        return creditNanos >= 0;
    }

    void charge(long nanos) {
        creditNanos -= (double) (nanos + OVERHEAD_NANOS);
    }
}
