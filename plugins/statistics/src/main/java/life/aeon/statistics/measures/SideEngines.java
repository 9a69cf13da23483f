package life.aeon.statistics.measures;

import life.aeon.api.Aeon;
import life.aeon.api.engine.EngineOptions;

/** Keeps the engines that measure from crowding the one that runs. */
public final class SideEngines {
    private static final int MEMORY_SHARE = 8;

    private SideEngines() {}

    /** A context whose engines have one thread and a small share of the memory budget. */
    public static Aeon context(Aeon aeon) {
        long bytes = Math.max(1, aeon.engineOptions().memoryBytes() / MEMORY_SHARE);
        return aeon.withEngineOptions(new EngineOptions(EngineOptions.AUTO, bytes, 1));
    }
}
