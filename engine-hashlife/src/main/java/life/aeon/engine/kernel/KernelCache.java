package life.aeon.engine.kernel;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.function.Function;
import life.aeon.api.rule.Circuit;

/**
 * Lets equal circuits share one kernel, and so the JIT's work on it. Thread-safe. Guava's caches start the JDK's
 * logging, which would add a quarter to the time of a short run.
 */
final class KernelCache<K> {
    private static final int KEPT = 32;

    /** The least recently used comes first. */
    private final SequencedMap<String, K> kernels = new LinkedHashMap<>(KEPT, 0.75f, true);

    synchronized K get(Circuit circuit, Function<Circuit, K> compile) {
        K kernel = kernels.computeIfAbsent(shapeOf(circuit), _ -> compile.apply(circuit));
        if (kernels.size() > KEPT) {
            kernels.pollFirstEntry();
        }
        return kernel;
    }

    private static String shapeOf(Circuit circuit) {
        StringBuilder shape = new StringBuilder(circuit.outputs().toString());
        for (Circuit.Gate gate : circuit.gates()) {
            shape.append(gate.op()).append(gate.first()).append(',').append(gate.second());
        }
        return shape.toString();
    }
}
