package life.aeon.engine.tiles;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import life.aeon.api.Progress;
import life.aeon.api.engine.Stepper;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;

/** A field on the caller's thread, which keeps its tiles from one load to the next. */
final class TileStepper implements Stepper {
    private final Field field;

    TileStepper(Rule rule, long memoryBytes) {
        Steps steps = Steps.of(rule);
        field = new Field(steps, new PassRunner(steps, 1), new ShipFinder(steps), memoryBytes);
        load(Pattern.EMPTY, BigInteger.ZERO);
    }

    @Override
    public void load(Pattern pattern, BigInteger generation) {
        field.load(pattern, generation);
    }

    @Override
    public void step(int generations) {
        checkArgument(generations >= 0, "a stepper cannot go backwards");
        field.advance(generations, Progress.NONE);
    }

    @Override
    public BigInteger generation() {
        return field.generation();
    }

    @Override
    public long population() {
        return field.population();
    }

    @Override
    public Pattern snapshot() {
        return field.snapshot();
    }

    @Override
    public void forEachRow(RowVisitor visitor) {
        field.forEachRow(visitor);
    }

    @Override
    public boolean isSettled() {
        return field.isSettled();
    }

    /** It has no threads, and its memory goes with it. */
    @Override
    public void close() {}
}
