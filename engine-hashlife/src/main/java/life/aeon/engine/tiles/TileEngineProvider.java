package life.aeon.engine.tiles;

import com.google.auto.service.AutoService;
import java.util.Optional;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.engine.Stepper;
import life.aeon.api.rule.NeighbourCount;
import life.aeon.api.rule.Rule;

/** The tiled engine, for every rule of range 1 on the unbounded plane. */
@AutoService(EngineProvider.class)
public final class TileEngineProvider implements EngineProvider {
    public static final String ID = "tiles";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String displayName() {
        return "Tiles";
    }

    @Override
    public boolean supports(Rule rule) {
        // A kernel does not know where its cells are, and so not which way a triangle points.
        boolean triangular = rule.steps().getFirst() instanceof NeighbourCount count && count.isTriangular();
        return rule.range() == 1 && !rule.topology().isBounded() && !triangular;
    }

    @Override
    public Engine open(Universe start, EngineOptions options) {
        return new TileEngine(start, options);
    }

    @Override
    public Optional<Stepper> stepper(Rule rule, EngineOptions options) {
        return Optional.of(new TileStepper(rule, options.memoryBytes()));
    }
}
