package life.aeon.engine.hashlife;

import java.util.List;
import java.util.stream.Stream;
import life.aeon.api.Aeon;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.rule.Rule;
import life.aeon.testkit.EngineConformance;

class HashLifeTest extends EngineConformance {
    @Override
    protected EngineProvider provider() {
        return new HashLife();
    }

    @Override
    protected List<Rule> rules() {
        return Stream.of(
                        "B3/S23",
                        "B36/S23",
                        "B2/S",
                        "B3/S23/A40",
                        "B017/S1",
                        "B2-a/S12",
                        "345/2/4",
                        "LifeHistory",
                        "WireWorld")
                .map(Aeon.load()::rule)
                .toList();
    }
}
