package life.aeon.engine.auto;

import com.google.auto.service.AutoService;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.rule.Rule;
import life.aeon.engine.grid.GridEngineProvider;
import life.aeon.engine.hashlife.HashLife;

/** Provides the engine that chooses among the built-in ones, which between them run every rule. */
@AutoService(EngineProvider.class)
public final class Automatic implements EngineProvider {
    @Override
    public String id() {
        return EngineOptions.AUTO;
    }

    @Override
    public String displayName() {
        return "Automatic";
    }

    @Override
    public boolean supports(Rule rule) {
        return true;
    }

    @Override
    public Engine open(Universe start, EngineOptions options) {
        return new HashLife().supports(start.rule())
                ? new SwitchingEngine(start, options, Patience.DEFAULT)
                : new GridEngineProvider().open(start, options);
    }
}
