package life.aeon.statistics.measures;

import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.List;
import life.aeon.api.Aeon;
import life.aeon.api.stats.Meter;
import life.aeon.api.stats.Statistic;

/** The size of the smallest box that holds every live cell. */
@AutoService(Statistic.class)
public final class BoundingBox extends BuiltInStatistic {
    public BoundingBox() {
        super("bounds", "Bounding box", "width", "height");
    }

    @Override
    public Meter open(Aeon aeon) {
        return (universe, progress) -> universe.pattern()
                .bounds()
                .map(box -> List.<Number>of(box.width(), box.height()))
                .orElse(List.of(BigInteger.ZERO, BigInteger.ZERO));
    }
}
