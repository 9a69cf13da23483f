package life.aeon.engine.tiles;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineStats;
import life.aeon.api.engine.Outline;
import life.aeon.api.pattern.Pattern;

/** A field on all cores, whose advances can be cancelled. */
final class TileEngine implements Engine {
    private final Steps steps;
    private final EngineOptions options;
    private final PassRunner runner;
    private final ShipFinder finder;
    private volatile Field field;

    TileEngine(Universe start, EngineOptions options) {
        this.options = options;
        steps = Steps.of(start.rule());
        runner = new PassRunner(steps, options.threads());
        finder = new ShipFinder(steps);
        field = loaded(start.pattern(), start.generation());
    }

    /** A new field for each load lets a refusal leave the old one whole. */
    private Field loaded(Pattern pattern, BigInteger generation) {
        Field fresh = new Field(steps, runner, finder, options.memoryBytes());
        fresh.load(pattern, generation);
        return fresh;
    }

    @Override
    public void load(Pattern pattern, BigInteger generation) {
        field = loaded(pattern, generation);
    }

    @Override
    public void advance(BigInteger generations, Progress progress) {
        checkArgument(generations.signum() >= 0, "an engine cannot go backwards");
        progress.checkCancelled();
        field.advanceOrUndo(generations, progress);
    }

    @Override
    public Pattern snapshot() {
        return field.snapshot();
    }

    @Override
    public Outline outline() {
        return field.outline();
    }

    @Override
    public BigInteger generation() {
        return field.generation();
    }

    @Override
    public EngineStats stats() {
        Field now = field;
        return new EngineStats(TileEngineProvider.ID, options.threads(), now.usedBytes(), now.tiles(), 0, 0, 0, false);
    }

    @Override
    public void close() {
        runner.close();
        load(Pattern.EMPTY, generation());
    }
}
