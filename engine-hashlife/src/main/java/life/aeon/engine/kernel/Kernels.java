package life.aeon.engine.kernel;

import static com.google.common.base.Preconditions.checkArgument;

import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Step;

/** Derives a kernel from a step of range 1. Thread-safe. */
public final class Kernels {
    /** A method holds at most 65,535 bytes, and a gate takes up to 60 of them. */
    static final int MOST_COMPILED_GATES = 900;

    private static final KernelCache<Kernel> COMPILED = new KernelCache<>();
    private static final KernelCache<Kernel> SCALAR = new KernelCache<>();

    private Kernels() {}

    /** The fastest kernel for the step, on strips of the given number of planes. */
    public static Kernel of(Step step, int planes) {
        checkArgument(step.range() == 1, "a kernel sees only the nearest cells");
        if (step instanceof Circuit circuit && isCompiled(step)) {
            checkArgument(circuit.planes() == planes, "the circuit has %s planes, not %s", circuit.planes(), planes);
            return COMPILED.get(circuit, WarmingKernel::new);
        }
        return new CellKernel(step, planes);
    }

    /** For a caller that has one short strip at a time, which vectors would not speed up. */
    public static Kernel scalar(Circuit circuit) {
        return SCALAR.get(circuit, shape -> new CompiledKernel(shape, new ScalarWords()));
    }

    /** Whether every step of the rule is compiled. */
    public static boolean isCompiled(Rule rule) {
        return isCompiled(rule.steps().getFirst()) && isCompiled(rule.steps().getLast());
    }

    /** Whether the step's kernel updates whole rows at once, at a cost that does not depend on their cells. */
    public static boolean isCompiled(Step step) {
        return step instanceof Circuit circuit && circuit.gates().size() <= MOST_COMPILED_GATES;
    }
}
