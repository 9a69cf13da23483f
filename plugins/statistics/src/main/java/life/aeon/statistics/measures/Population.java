package life.aeon.statistics.measures;

import com.google.auto.service.AutoService;
import java.util.List;
import life.aeon.api.Aeon;
import life.aeon.api.stats.Meter;
import life.aeon.api.stats.Statistic;

/** The cells whose state is not 0. */
@AutoService(Statistic.class)
public final class Population extends BuiltInStatistic {
    public Population() {
        super("population", "Population", "population");
    }

    @Override
    public Meter open(Aeon aeon) {
        return (universe, progress) -> List.of(universe.pattern().population());
    }
}
