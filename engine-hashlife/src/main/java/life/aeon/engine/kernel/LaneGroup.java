package life.aeon.engine.kernel;

/** Generated code that steps as many neighbouring strips as one of its words has lanes. Thread-safe. */
public interface LaneGroup {
    /**
     * Writes the words of {@code target} from index {@code from}, a row at a time, while they are below {@code end}.
     */
    void step(long[] source, long[] target, int from, int end);
}
