package life.aeon.engine.skew;

import com.google.auto.service.AutoService;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.rule.Rule;
import life.aeon.engine.hashlife.HashLife;

/** Provides SkewLife, for the same rules as HashLife. */
@AutoService(EngineProvider.class)
public final class SkewLife implements EngineProvider {
    static final String ID = "skewlife";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String displayName() {
        return "SkewLife";
    }

    @Override
    public boolean supports(Rule rule) {
        return new HashLife().supports(rule);
    }

    @Override
    public Engine open(Universe start, EngineOptions options) {
        return new SkewLifeEngine(start, options);
    }
}
