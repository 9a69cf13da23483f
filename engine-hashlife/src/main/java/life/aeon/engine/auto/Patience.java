package life.aeon.engine.auto;

/**
 * When the other engine is worth a trial, and for how long. Times are in nanoseconds.
 *
 * @param trialCost what any trial costs, most of it in compiling code that has not run yet
 */
record Patience(double trialCost) {
    static final Patience DEFAULT = new Patience(250e6);

    /** The part of a run that may go on a trial. */
    private static final double TRIAL_SHARE = 0.12;

    /** With this many times the time spent still to come, finding a better engine matters more than the trial's cost. */
    private static final double FAR_TO_GO = 50;

    /** Trials begin at times that grow by this factor, so their number follows the logarithm of the run's length. */
    private static final double SPACING = 2.5;

    double nextTrial(double spent) {
        return Math.max(SPACING * spent, 1.2 * trialCost);
    }

    /**
     * How long a trial may take now; 0 if too little is at stake. A run of short advances has little remaining as far
     * as anyone can tell, and somebody watching it, so its trials stay short.
     */
    double allowance(double spent, double remaining) {
        if (remaining > FAR_TO_GO * spent) {
            return spent;
        }
        double share = TRIAL_SHARE * Math.min(spent + remaining, 8 * spent);
        return share < trialCost ? 0 : Math.max(trialCost, Math.min(share, remaining / 4));
    }
}
