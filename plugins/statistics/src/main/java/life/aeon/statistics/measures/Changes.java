package life.aeon.statistics.measures;

import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.List;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.api.stats.Meter;
import life.aeon.api.stats.Statistic;
import org.jspecify.annotations.Nullable;

/** The cells that are born and that die in the step from a generation to the next. Marks do not count as live. */
@AutoService(Statistic.class)
public final class Changes extends BuiltInStatistic {
    public Changes() {
        super("changes", "Births and deaths", "births", "deaths");
    }

    @Override
    public Meter open(Aeon aeon) {
        return new NextStep(SideEngines.context(aeon));
    }

    private static final class NextStep implements Meter {
        private final Aeon aeon;
        private @Nullable Engine engine;
        private @Nullable Rule engineRule;

        NextStep(Aeon aeon) {
            this.aeon = aeon;
        }

        @Override
        public List<Number> measure(Universe universe, Progress progress) {
            Rule rule = universe.rule();
            if (engine == null || !rule.equals(engineRule)) {
                close();
                engine = aeon.open(universe);
                engineRule = rule;
            } else {
                engine.load(universe.pattern(), universe.generation());
            }
            engine.advance(BigInteger.ONE, progress);
            Pattern before = rule.toPlain(universe.pattern());
            Pattern after = rule.toPlain(engine.snapshot());
            BigInteger births = after.minus(before).population();
            return List.of(births, before.population().add(births).subtract(after.population()));
        }

        @Override
        public void close() {
            if (engine != null) {
                engine.close();
                engine = null;
            }
        }
    }
}
