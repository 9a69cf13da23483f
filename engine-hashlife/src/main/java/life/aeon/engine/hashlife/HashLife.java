package life.aeon.engine.hashlife;

import com.google.auto.service.AutoService;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.rule.NeighbourCount;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Step;

/** Provides HashLife, for rules of range 1 on the unbounded plane. */
@AutoService(EngineProvider.class)
public final class HashLife implements EngineProvider {
    static final String ID = "hashlife";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String displayName() {
        return "HashLife";
    }

    @Override
    public boolean supports(Rule rule) {
        for (Step step : rule.steps()) {
            // A memoized square does not know where it is, and so not which way its triangles point.
            if (step instanceof NeighbourCount count && count.isTriangular()) {
                return false;
            }
        }
        return rule.range() == 1 && !rule.topology().isBounded();
    }

    @Override
    public Engine open(Universe start, EngineOptions options) {
        return new HashLifeEngine(start, options, Layering.NEVER);
    }
}
