package life.aeon.statistics.measures;

import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.List;
import life.aeon.api.Aeon;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Census;
import life.aeon.api.recognition.Kind;
import life.aeon.api.stats.Meter;
import life.aeon.api.stats.Statistic;

/** The census, summed by kind, and the cells that belong to no periodic object. */
@AutoService(Statistic.class)
public final class ObjectCounts extends BuiltInStatistic {
    public ObjectCounts() {
        super("objects", "Objects", "still lifes", "oscillators", "spaceships", "unresolved cells");
    }

    @Override
    public Meter open(Aeon aeon) {
        Analyst analyst = SideEngines.context(aeon).analyst();
        return (universe, progress) -> {
            Census census = analyst.census(universe, progress);
            return List.of(
                    count(census, Kind.STILL_LIFE),
                    count(census, Kind.OSCILLATOR),
                    count(census, Kind.SPACESHIP),
                    census.unresolved());
        };
    }

    private static BigInteger count(Census census, Kind kind) {
        return census.rows().stream()
                .filter(row -> row.kind() == kind)
                .map(Census.Row::count)
                .reduce(BigInteger.ZERO, BigInteger::add);
    }
}
