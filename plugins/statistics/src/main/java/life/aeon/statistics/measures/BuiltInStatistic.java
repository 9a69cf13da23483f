package life.aeon.statistics.measures;

import java.util.List;
import life.aeon.api.stats.Statistic;

/** A statistic whose names are constants. */
abstract class BuiltInStatistic implements Statistic {
    private final String id;
    private final String displayName;
    private final List<String> columns;

    BuiltInStatistic(String id, String displayName, String... columns) {
        this.id = id;
        this.displayName = displayName;
        this.columns = List.of(columns);
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String displayName() {
        return displayName;
    }

    @Override
    public final List<String> columns() {
        return columns;
    }
}
