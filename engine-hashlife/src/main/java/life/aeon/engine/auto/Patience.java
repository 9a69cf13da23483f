package life.aeon.engine.auto;

/**
 * When the choice of engine is reviewed, and how long a trial of the other may take. Times are in nanoseconds.
 *
 * @param trialCost the shortest trial that means anything, most of it spent compiling code that has not run yet
 */
record Patience(double trialCost) {
    static final Patience DEFAULT = new Patience(500e6);

    /** The part of a run that may go on a trial. */
    private static final double TRIAL_SHARE = 0.12;

    /** With this many times the time spent still to come, finding a better engine matters more than the trial's cost. */
    private static final double FAR_TO_GO = 200;

    /** Reviews come at times that grow by this factor, so their number follows the logarithm of the run's length. */
    private static final double SPACING = 2.5;

    double nextReview(double spent) {
        return Math.max(SPACING * spent, trialCost / 2);
    }

    /** HashLife has just been measured, so it misses a turn, unless the way is so long that it will be needed again. */
    double nextReviewAfterLeavingHashLife(double spent, double remaining) {
        return nextReview(remaining < FAR_TO_GO * spent ? nextReview(spent) : spent);
    }

    /** Whether an advance will end too soon for even a winning trial to repay its cost. */
    boolean isNearlyDone(double remaining) {
        return remaining < 4 * trialCost;
    }

    /**
     * Whether enough time is at stake to pay for leaving HashLife. With a very long way to go, an early estimate says
     * nothing: chaos at the start of such a run usually soon gives way to what HashLife does best.
     */
    boolean isWorthMoving(double spent, double remaining) {
        return spent > 3 * trialCost || (remaining > 3 * trialCost && remaining < FAR_TO_GO * spent);
    }

    /** A run of short advances has no end in sight, and somebody watching it, so its trials stay short. */
    double allowanceForShortSteps(double spent) {
        return spent > 3 * trialCost ? trialCost : 0;
    }

    /** How long a trial may take now; 0 if too little is at stake. */
    double allowance(double spent, double remaining) {
        double share = remaining > FAR_TO_GO * spent ? spent : TRIAL_SHARE * Math.min(spent + remaining, 4 * spent);
        return share < trialCost ? 0 : Math.max(trialCost, Math.min(share, remaining / 4));
    }
}
