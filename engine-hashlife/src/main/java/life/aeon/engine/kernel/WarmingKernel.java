package life.aeon.engine.kernel;

import life.aeon.api.rule.Circuit;

/** A circuit's kernel, scalar at first and then vector. */
final class WarmingKernel extends Warming<Kernel> implements Kernel {
    private static final int PRACTICE_ROWS = 6;

    private final Circuit circuit;
    private final long[] practiceSource;
    private final long[] practiceTarget;

    WarmingKernel(Circuit circuit) {
        super(new CompiledKernel(circuit, new ScalarWords()));
        this.circuit = circuit;
        practiceSource = new long[(PRACTICE_ROWS + 2) * circuit.planes() * LANES];
        practiceTarget = practiceSource.clone();
    }

    @Override
    public void step(long[] source, long[] target, int firstRow, int endRow, int lanes) {
        codeFor((endRow - firstRow) * lanes).step(source, target, firstRow, endRow, lanes);
    }

    @Override
    Kernel compile(VectorWords words) {
        return new CompiledKernel(circuit, words);
    }

    @Override
    void practise(Kernel code, int call) {
        code.step(practiceSource, practiceTarget, 1, call == 0 ? 2 : PRACTICE_ROWS + 1 - call % 4, LANES);
    }
}
