package life.aeon.engine.grid;

import java.util.List;
import java.util.stream.Stream;
import life.aeon.api.Aeon;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.rule.Rule;
import life.aeon.testkit.EngineConformance;

class GridConformanceTest extends EngineConformance {
    @Override
    protected EngineProvider provider() {
        return new GridEngineProvider();
    }

    @Override
    protected List<Rule> rules() {
        return Stream.of(
                        "B3/S23:T2000000000,2000000000",
                        "B36/S23:P70,0",
                        "B017/S01:T21+4,18",
                        "345/2/4:K20*+1,13",
                        "B2/S34H:C17,19",
                        "LifeHistory:S22",
                        "WireWorld:P20,20",
                        "R2,C3,S3-6,B4-5,N*:T15,16",
                        "R2,C0,S5-9,B7-8")
                .map(Aeon.load()::rule)
                .toList();
    }
}
