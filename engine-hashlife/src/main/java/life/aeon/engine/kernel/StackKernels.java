package life.aeon.engine.kernel;

import static life.aeon.engine.kernel.Kernel.LANES;
import static life.aeon.engine.kernel.StackKernel.BLOCK;
import static life.aeon.engine.kernel.StackKernel.PLANE_WORDS;

import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Step;

/** Derives stack kernels from steps of range 1, and supplies the row mover. Thread-safe. */
public final class StackKernels {
    private static final KernelCache<StackKernel> COMPILED = new KernelCache<>();

    private static final WarmingMover MOVER = new WarmingMover();

    private StackKernels() {}

    /** The fastest kernel for the step, on stacks of the given number of planes. */
    public static StackKernel of(Step step, int planes) {
        if (step instanceof Circuit circuit && StackCompiler.gatesEmitted(circuit) <= Kernels.MOST_COMPILED_GATES) {
            return COMPILED.get(circuit, WarmingStack::new);
        }
        return new InOneLane(Kernels.of(step, planes), planes);
    }

    /** The fastest mover at present, for a caller that is about to move this many rows. */
    public static RowMover mover(int rows) {
        return MOVER.codeFor(rows);
    }

    private static final class WarmingStack extends Warming<StackKernel> implements StackKernel {
        private final Circuit circuit;
        private final long[] practiceSource;
        private final long[] practiceTarget;

        WarmingStack(Circuit circuit) {
            super(StackCompiler.compile(circuit, new ScalarWords()));
            this.circuit = circuit;
            practiceSource = new long[circuit.planes() * PLANE_WORDS];
            practiceTarget = practiceSource.clone();
        }

        @Override
        public void step(long[] source, long[] target, int rows, int generations) {
            codeFor(rows * generations).step(source, target, rows, generations);
        }

        @Override
        StackKernel compile(VectorWords words) {
            return StackCompiler.compile(circuit, words);
        }

        @Override
        void practise(StackKernel code, int call) {
            code.step(practiceSource, practiceTarget, 3 + call * BLOCK, 1 + call % 2);
        }
    }

    private static final class WarmingMover extends Warming<RowMover> {
        private final long[] tile = new long[Long.SIZE];
        private final long[] stack = tile.clone();

        WarmingMover() {
            super(RowMoverCompiler.compile(new ScalarWords()));
        }

        @Override
        RowMover compile(VectorWords words) {
            return RowMoverCompiler.compile(words);
        }

        @Override
        void practise(RowMover code, int call) {
            for (int rows = BLOCK; rows <= Long.SIZE; rows *= 2) {
                code.gather(tile, tile, tile, 0, rows == BLOCK ? 1 : rows, stack, 0);
                code.scatter(stack, 0, tile, 0, rows);
            }
        }
    }

    /** For a step with no small circuit, which costs far more than copying the rows. */
    private record InOneLane(Kernel kernel, int planes) implements StackKernel {
        @Override
        public void step(long[] source, long[] target, int rows, int generations) {
            long[] before = new long[rows * planes * LANES];
            long[] after = new long[before.length];
            for (int word = 0; word < rows * planes; word++) {
                before[word * LANES] = source[word % planes * PLANE_WORDS + word / planes];
            }
            for (int done = 0; done < generations; done++) {
                kernel.step(before, after, 1, rows - 1, 1);
                long[] latest = after;
                after = before;
                before = latest;
            }
            long[] result = generations % 2 == 0 ? source : target;
            for (int word = 0; word < rows * planes; word++) {
                result[word % planes * PLANE_WORDS + word / planes] = before[word * LANES];
            }
        }
    }
}
