package life.aeon.engine.kernel;

import life.aeon.api.rule.Circuit;

/** A circuit as generated code, on words of one kind. */
final class CompiledKernel implements Kernel {
    private final LaneGroup code;
    private final int groupLanes;
    private final int rowWords;

    CompiledKernel(Circuit circuit, Words words) {
        groupLanes = words.lanes();
        rowWords = circuit.planes() * LANES;
        code = KernelCompiler.compile(circuit, words, rowWords, LANES);
    }

    @Override
    public void step(long[] source, long[] target, int firstRow, int endRow, int lanes) {
        // The vector code may run with the JDK's own bounds checks switched off.
        if (firstRow < 1 || lanes > LANES || endRow >= Math.min(source.length, target.length + rowWords) / rowWords) {
            throw new IndexOutOfBoundsException("rows " + firstRow + " to " + endRow + " of " + lanes + " strips");
        }
        if (firstRow < endRow) {
            for (int lane = 0; lane < lanes; lane += groupLanes) {
                code.step(source, target, firstRow * rowWords + lane, endRow * rowWords);
            }
        }
    }
}
