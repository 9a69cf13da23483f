package life.aeon.app.cli;

import java.math.BigInteger;
import java.util.Optional;
import life.aeon.api.AeonException;
import life.aeon.api.Universe;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Effort;
import life.aeon.api.recognition.Identification;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Measures;
import life.aeon.api.recognition.Motion;
import org.jspecify.annotations.Nullable;

/** {@code aeon identify}. */
final class IdentifyCommand implements Subcommand {
    private String input = "";
    private @Nullable BigInteger period;
    private final EffortOptions limits = new EffortOptions();

    @Override
    public void declare(Syntax syntax) {
        syntax.describe("Say what a whole pattern is.");
        syntax.input(given -> input = given);
        syntax.option(
                "--period P",
                BigInteger.class,
                given -> period = given,
                "Check this period by jumping, however long that takes. A false claim is exit status 1.");
        limits.declare(syntax);
    }

    @Override
    public void run(Session session) {
        Effort effort = limits.effort();
        UsageException.unless(period == null || period.signum() > 0, "--period must be at least 1");
        Universe universe = session.load(input);
        Analyst analyst = session.aeon().analyst();
        Identification found = period == null
                ? analyst.identify(universe, effort, session.progress("Identifying"))
                : analyst.verifyPeriod(universe, period, session.progress("Checking"))
                        .orElseThrow(() -> new AeonException(input + " does not have period " + period));
        Report report = describe(found, universe, session.wantsJson());
        RecognitionReports.putFindings(report, universe, analyst, session);
        if (session.wantsJson()) {
            session.print(report.put("summary", found.summary()).put("notes", found.notes()));
        } else {
            String headline = found.name().map(name -> name + ": ").orElse("") + found.summary();
            session.println(Terminal.printable(headline) + System.lineSeparator());
            session.print(report);
            found.notes().forEach(note -> session.println(System.lineSeparator() + Terminal.printable(note)));
        }
    }

    /** JSON always has the same first keys. Text leaves out what its headline has said, and what says nothing. */
    private static Report describe(Identification found, Universe universe, boolean json) {
        Optional<Motion> moving = found.motion().filter(Motion::moves);
        Optional<Motion> shift = json ? found.motion() : moving;
        Report report = new Report()
                .put("kind", found.kind().id())
                .put("name", found.name().filter(name -> json))
                .put("apgcode", found.apgcode())
                .put("period", found.motion().map(Motion::period))
                .put("dx", shift.map(Motion::dx))
                .put("dy", shift.map(Motion::dy))
                .put("velocity", moving.map(Motion::velocity))
                .put("heading", moving.map(Motion::heading))
                .put("rule", universe.rule().name())
                .put("population", universe.rule().toPlain(universe.pattern()).population());
        found.measures().ifPresent(measures -> putMeasures(report, measures, json || found.kind() != Kind.STILL_LIFE));
        found.lifespan().ifPresent(lifespan -> report.put("lifespan", lifespan));
        found.growthOrder().ifPresent(order -> report.put("estimated_growth_order", order));
        if (!found.emits().isEmpty()) {
            report.put(
                    "emits",
                    json
                            ? RecognitionReports.rows(found.emits())
                            : found.emits().stream()
                                    .map(row -> row.count() + " x " + row.name().orElse(row.apgcode()))
                                    .toList());
        }
        found.census().ifPresent(census -> RecognitionReports.putCensus(report, census));
        return report;
    }

    private static void putMeasures(Report report, Measures measures, boolean overTime) {
        report.put("width", measures.width()).put("height", measures.height()).put("symmetry", measures.symmetry());
        if (overTime) {
            report.put("min_population", measures.minPopulation())
                    .put("max_population", measures.maxPopulation())
                    .put("mean_population", measures.meanPopulation())
                    .put("mod", measures.mod())
                    .put("heat", measures.heat());
            measures.activity()
                    .ifPresent(activity -> report.put("rotor", activity.rotor())
                            .put("stator", activity.stator())
                            .put("volatility", activity.volatility())
                            .put("strict_volatility", activity.strictVolatility()));
        }
    }
}
