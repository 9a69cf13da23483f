package life.aeon.engine.kernel;

import static com.google.common.base.Preconditions.checkArgument;

import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Step;

/** Derives a kernel from a step of range 1. Thread-safe. */
public final class Kernels {
    public static final int SHORT_ROWS = 8;

    /** A method holds at most 65,535 bytes, and a gate takes up to 60 of them. */
    static final int MOST_COMPILED_GATES = 900;

    private static final KernelCache<Kernel> COMPILED = new KernelCache<>();
    private static final KernelCache<LaneGroup> SHORT = new KernelCache<>();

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

    /**
     * Scalar code for one strip of {@link #SHORT_ROWS} rows, which vectors would not speed up. Row r of plane p is the
     * word at {@code p * SHORT_ROWS + r}.
     */
    public static LaneGroup forShortStrip(Circuit circuit) {
        return SHORT.get(circuit, shape -> KernelCompiler.compile(shape, new ScalarWords(), 1, SHORT_ROWS));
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
