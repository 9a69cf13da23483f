package life.aeon.engine.tiles;

import java.util.List;
import java.util.stream.Stream;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.rule.Rule;
import life.aeon.testkit.EngineConformance;

class TileConformanceTest extends EngineConformance {
    @Override
    protected EngineProvider provider() {
        return new TileEngineProvider();
    }

    @Override
    protected List<Rule> rules() {
        return Stream.of("B3/S23", "B2/S34H", "B017/S1", "B2-a/S12", "345/2/4", "B3/S23/A40", "WireWorld", "W110")
                .map(Scenes.AEON::rule)
                .toList();
    }
}
