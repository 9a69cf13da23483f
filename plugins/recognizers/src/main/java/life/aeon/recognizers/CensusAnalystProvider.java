package life.aeon.recognizers;

import com.google.auto.service.AutoService;
import life.aeon.api.Aeon;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.AnalystProvider;

/** Registers the built-in analyst. */
@AutoService(AnalystProvider.class)
public final class CensusAnalystProvider implements AnalystProvider {
    @Override
    public String id() {
        return "census";
    }

    @Override
    public String displayName() {
        return "Identify, census and find";
    }

    @Override
    public Analyst open(Aeon aeon) {
        return new CensusAnalyst(aeon);
    }
}
