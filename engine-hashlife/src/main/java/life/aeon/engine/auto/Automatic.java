package life.aeon.engine.auto;

import com.google.auto.service.AutoService;
import java.util.ServiceLoader;
import life.aeon.api.AeonException;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.rule.Rule;
import life.aeon.engine.hashlife.HashLife;

/** Provides the engine that chooses among the built-in ones. */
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
        HashLife hashLife = new HashLife();
        if (hashLife.supports(start.rule())) {
            return hashLife.open(start, options);
        }
        for (EngineProvider other :
                ServiceLoader.load(EngineProvider.class, getClass().getClassLoader())) {
            if (!(other instanceof Automatic) && other.supports(start.rule())) {
                return other.open(start, options);
            }
        }
        throw new AeonException("no engine runs " + start.rule());
    }
}
