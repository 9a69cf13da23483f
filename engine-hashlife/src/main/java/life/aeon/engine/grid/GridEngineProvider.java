package life.aeon.engine.grid;

import com.google.auto.service.AutoService;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.rule.Rule;

/** Runs any rule on a bounded grid, and long-range rules anywhere. */
@AutoService(EngineProvider.class)
public final class GridEngineProvider implements EngineProvider {
    static final String ID = "grid";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String displayName() {
        return "Bounded grids and long ranges";
    }

    @Override
    public boolean supports(Rule rule) {
        return CountWorker.suits(rule) || (rule.topology().isBounded() && rule.range() == 1);
    }

    @Override
    public Engine open(Universe start, EngineOptions options) {
        Engine engine = new GridEngine(start.rule(), options);
        engine.load(start.pattern(), start.generation());
        return engine;
    }
}
