package life.aeon.statistics.measures;

import com.google.auto.service.AutoService;
import com.google.common.math.PairedStatsAccumulator;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.stats.Meter;
import life.aeon.api.stats.Statistic;
import life.aeon.api.text.Magnitudes;
import org.jspecify.annotations.Nullable;

/**
 * An estimate of k where the population grows as t^k, with t counted from the first sample: the least-squares slope of
 * their logarithms over the latest doublings of t.
 */
@AutoService(Statistic.class)
public final class GrowthExponent extends BuiltInStatistic {
    public GrowthExponent() {
        super("growth", "Growth exponent", "growth exponent");
    }

    @Override
    public Meter open(Aeon aeon) {
        return new Fit();
    }

    private record Point(double logTime, double logPopulation) {}

    private static final class Fit implements Meter {
        private static final int FEWEST_POINTS = 3;
        private static final int MOST_POINTS = 16;

        /** Start-up effects fade, so only this latest share of the doublings counts. */
        private static final double SHARE_FITTED = 1 / 3.0;

        /** One point for each of the latest doublings. */
        private final Deque<Point> points = new ArrayDeque<>();

        private @Nullable BigInteger origin;
        private BigInteger latest = BigInteger.ZERO;

        @Override
        public List<Number> measure(Universe universe, Progress progress) {
            if (origin == null || universe.generation().compareTo(latest) <= 0) {
                origin = universe.generation();
                points.clear();
            }
            latest = universe.generation();
            if (latest.equals(origin) || universe.pattern().isEmpty()) {
                return List.of(Double.NaN);
            }
            add(new Point(
                    Magnitudes.log2(latest.subtract(origin)),
                    Magnitudes.log2(universe.pattern().population())));
            return List.of(points.size() < FEWEST_POINTS ? Double.NaN : slope());
        }

        private void add(Point point) {
            if (!points.isEmpty() && doubling(points.getLast()) == doubling(point)) {
                points.removeLast();
            }
            points.addLast(point);
            while (points.size() > MOST_POINTS
                    || (points.size() > FEWEST_POINTS
                            && points.getFirst().logTime() < point.logTime() * (1 - SHARE_FITTED))) {
                points.removeFirst();
            }
        }

        private static long doubling(Point point) {
            return Math.round(point.logTime());
        }

        private double slope() {
            PairedStatsAccumulator fit = new PairedStatsAccumulator();
            points.forEach(point -> fit.add(point.logTime(), point.logPopulation()));
            return Math.round(fit.leastSquaresFit().slope() * 1000) / 1000.0;
        }
    }
}
