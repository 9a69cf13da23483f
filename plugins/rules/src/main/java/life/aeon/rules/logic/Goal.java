package life.aeon.rules.logic;

/** The samples on which a function must be 1, and those on which it must be 0. The rest are free. */
final class Goal {
    /** k ln k for every count of samples. */
    private static final float[] WEIGHTED_LOG = new float[513];

    /** How much of a goal's entropy one gate settles, found by trial over random rules. */
    private static final float NATS_A_GATE = 2;

    static {
        for (int k = 1; k < WEIGHTED_LOG.length; k++) {
            WEIGHTED_LOG[k] = (float) (k * Math.log(k));
        }
    }

    final long[] on;
    final long[] off;

    /** A goal that leaves every sample free. */
    Goal(int words) {
        on = new long[words];
        off = new long[words];
    }

    /** A guess at the gates needed to tell so many samples from so many others. */
    static float difficulty(int ones, int zeros) {
        return (WEIGHTED_LOG[ones + zeros] - WEIGHTED_LOG[ones] - WEIGHTED_LOG[zeros]) / NATS_A_GATE;
    }

    void require(int sample, boolean value) {
        (value ? on : off)[sample >> 6] |= 1L << sample;
    }

    /** This goal on only the samples where the literal is set. */
    Goal where(Literal literal) {
        Goal part = new Goal(on.length);
        for (int i = 0; i < on.length; i++) {
            part.on[i] = on[i] & literal.values(i);
            part.off[i] = off[i] & literal.values(i);
        }
        return part;
    }

    /** What must be xored with the literal to meet this goal. */
    Goal after(Literal literal) {
        Goal rest = new Goal(on.length);
        for (int i = 0; i < on.length; i++) {
            long flipped = (on[i] | off[i]) & literal.values(i);
            rest.on[i] = on[i] ^ flipped;
            rest.off[i] = off[i] ^ flipped;
        }
        return rest;
    }

    int ones() {
        return common(on, on);
    }

    int zeros() {
        return common(off, off);
    }

    static int common(long[] a, long[] b) {
        int count = 0;
        for (int i = 0; i < a.length; i++) {
            long both = a[i] & b[i];
            if (both != 0) {
                count += Long.bitCount(both);
            }
        }
        return count;
    }
}
