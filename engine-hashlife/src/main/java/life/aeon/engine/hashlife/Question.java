package life.aeon.engine.hashlife;

/**
 * A memoized function of quads. Its value for a quad may rest on its own values at lower levels only, which is what
 * keeps threads that wait for each other from deadlock.
 */
interface Question {
    /** The tag of its memo entries for quads of this level. */
    int tag(int level);

    /** Whether answering it takes the jump forward, and so counts as progress. */
    default boolean takesTime() {
        return false;
    }

    /** Computes the value for each quad of the batch, and returns an array that starts with them. */
    int[] compute(Worker worker, int level, Batch quads);
}
