package life.aeon.engine.hashlife;

import com.google.auto.service.AutoService;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.rule.Rule;

/** Provides HashLife with opposed streams of ships kept apart, for two-state rules. */
@AutoService(EngineProvider.class)
public final class StreamLife implements EngineProvider {
    static final String ID = "streamlife";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String displayName() {
        return "StreamLife";
    }

    @Override
    public boolean supports(Rule rule) {
        return new HashLife().supports(rule) && Layering.suits(rule);
    }

    @Override
    public Engine open(Universe start, EngineOptions options) {
        return new HashLifeEngine(start, options, Layering.ALWAYS);
    }
}
