package life.aeon.api.engine;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * Which engine runs, and what it may use.
 *
 * @param memoryBytes a ceiling for the engine's tables, which start small
 */
public record EngineOptions(String engineId, long memoryBytes, int threads) {
    /** The engine that measures as it goes and chooses among the others. */
    public static final String AUTO = "auto";

    public EngineOptions {
        checkArgument(memoryBytes > 0, "the memory budget must be positive");
        checkArgument(threads > 0, "the thread count must be positive");
    }

    /** Automatic choice, half of the heap and every core. */
    public static EngineOptions defaults() {
        Runtime runtime = Runtime.getRuntime();
        return new EngineOptions(AUTO, runtime.maxMemory() / 2, runtime.availableProcessors());
    }

    public EngineOptions withEngineId(String id) {
        return new EngineOptions(id, memoryBytes, threads);
    }

    public EngineOptions withMemoryBytes(long bytes) {
        return new EngineOptions(engineId, bytes, threads);
    }

    public EngineOptions withThreads(int count) {
        return new EngineOptions(engineId, memoryBytes, count);
    }
}
