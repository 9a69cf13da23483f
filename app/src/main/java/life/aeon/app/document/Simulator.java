package life.aeon.app.document;

import java.math.BigInteger;
import java.util.Optional;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineStats;
import org.jspecify.annotations.Nullable;

/** Advances any universe, on an engine that it keeps for as long as the rule stays the same. For one thread. */
public final class Simulator implements AutoCloseable {
    private Aeon aeon;
    private volatile @Nullable Engine engine;

    /** What the engine holds. */
    private @Nullable Universe loaded;

    public Simulator(Aeon aeon) {
        this.aeon = aeon;
    }

    public Aeon aeon() {
        return aeon;
    }

    /** From now on, uses an engine with other options. */
    void use(Aeon newAeon) {
        close();
        aeon = newAeon;
    }

    public Universe advance(Universe from, BigInteger generations, Progress progress) {
        if (generations.signum() == 0) {
            return from;
        }
        Engine ready = engineHolding(from);
        ready.advance(generations, progress);
        Universe reached = from.withPattern(ready.snapshot()).withGeneration(ready.generation());
        loaded = reached;
        return reached;
    }

    @SuppressWarnings("ReferenceEquality") // The test only saves a reload, so it need not find every equal pattern.
    private Engine engineHolding(Universe universe) {
        Engine ready = engine;
        if (ready == null || loaded == null || !loaded.rule().equals(universe.rule())) {
            close();
            ready = aeon.open(universe);
            engine = ready;
        } else if (loaded.pattern() != universe.pattern() || !ready.generation().equals(universe.generation())) {
            ready.load(universe.pattern(), universe.generation());
        }
        loaded = universe;
        return ready;
    }

    /** Any thread may ask. */
    Optional<EngineStats> stats() {
        return Optional.ofNullable(engine).map(Engine::stats);
    }

    /** Frees the engine. Another is opened if it is needed. */
    @Override
    public void close() {
        Engine open = engine;
        engine = null;
        loaded = null;
        if (open != null) {
            open.close();
        }
    }
}
