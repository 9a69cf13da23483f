package life.aeon.engine.kernel;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Step;

/** Derives a kernel from a step of range 1. Thread-safe. */
public final class Kernels {
    /** A method holds at most 65,535 bytes, and a gate takes up to 60 of them. */
    static final int MOST_COMPILED_GATES = 900;

    /** Equal circuits share one kernel, and so the JIT's work on it. */
    private static final Cache<String, Kernel> COMPILED =
            CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(32).build();

    private Kernels() {}

    /** The fastest kernel for the step, on strips of the given number of planes. */
    public static Kernel of(Step step, int planes) {
        checkArgument(step.range() == 1, "a kernel sees only the nearest cells");
        if (step instanceof Circuit circuit && isCompiled(step)) {
            checkArgument(circuit.planes() == planes, "the circuit has %s planes, not %s", circuit.planes(), planes);
            return COMPILED.asMap().computeIfAbsent(shapeOf(circuit), unused -> new WarmingKernel(circuit));
        }
        return new CellKernel(step, planes);
    }

    /** Whether the step's kernel updates whole rows at once, at a cost that does not depend on their cells. */
    public static boolean isCompiled(Step step) {
        return step instanceof Circuit circuit && circuit.gates().size() <= MOST_COMPILED_GATES;
    }

    static String shapeOf(Circuit circuit) {
        StringBuilder shape = new StringBuilder(circuit.outputs().toString());
        for (Circuit.Gate gate : circuit.gates()) {
            shape.append(gate.op()).append(gate.first()).append(',').append(gate.second());
        }
        return shape.toString();
    }
}
