package life.aeon.engine.count;

import java.util.List;

/** One generation of a counting step, for a {@link CountMachine} to run. Immutable. */
public final class CountProgram {
    final List<Instruction> instructions;

    /** The array that ends up holding each plane of the next state. */
    final int[] outputs;

    private final int arrays;

    CountProgram(List<Instruction> instructions, int[] outputs, int arrays) {
        this.instructions = instructions;
        this.outputs = outputs;
        this.arrays = arrays;
    }

    /** How many planes it holds at once. */
    public int arrays() {
        return arrays;
    }
}
