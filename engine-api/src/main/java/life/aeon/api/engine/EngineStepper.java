package life.aeon.api.engine;

import java.math.BigInteger;
import life.aeon.api.Progress;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Pattern;

/** The stepper for a rule that has no special one. */
final class EngineStepper implements Stepper {
    private final Engine engine;

    EngineStepper(Engine engine) {
        this.engine = engine;
    }

    @Override
    public void load(Pattern pattern, BigInteger generation) {
        engine.load(pattern, generation);
    }

    @Override
    public void step(int generations) {
        engine.advance(BigInteger.valueOf(generations), Progress.NONE);
    }

    @Override
    public BigInteger generation() {
        return engine.generation();
    }

    @Override
    public long population() {
        return snapshot().root().saturatedPopulation();
    }

    @Override
    public Pattern snapshot() {
        return engine.snapshot();
    }

    @Override
    public void forEachRow(RowVisitor visitor) {
        snapshot().forEachLeaf((left, top, leaf) -> {
            for (int y = 0; y < Leaf.SIDE; y++) {
                if (leaf.liveRow(y) != 0) {
                    visitor.visit(left, top + y, Integer.toUnsignedLong(leaf.liveRow(y)));
                }
            }
        });
    }

    @Override
    public boolean isSettled() {
        return false;
    }

    @Override
    public void close() {
        engine.close();
    }
}
