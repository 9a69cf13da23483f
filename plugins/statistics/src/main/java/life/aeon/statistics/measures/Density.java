package life.aeon.statistics.measures;

import com.google.auto.service.AutoService;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import life.aeon.api.Aeon;
import life.aeon.api.Universe;
import life.aeon.api.stats.Meter;
import life.aeon.api.stats.Statistic;

/** The share of the bounding box that is live; on a finite grid, the share of the grid. */
@AutoService(Statistic.class)
public final class Density extends BuiltInStatistic {
    private static final MathContext DIGITS = new MathContext(6);

    public Density() {
        super("density", "Density", "density");
    }

    @Override
    public Meter open(Aeon aeon) {
        return (universe, progress) -> List.of(density(universe));
    }

    private static BigDecimal density(Universe universe) {
        BigDecimal population = new BigDecimal(universe.pattern().population());
        return universe.rule()
                .topology()
                .box()
                .or(universe.pattern()::bounds)
                .map(box -> population.divide(new BigDecimal(box.width().multiply(box.height())), DIGITS))
                .orElse(BigDecimal.ZERO);
    }
}
