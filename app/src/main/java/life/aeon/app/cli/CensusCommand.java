package life.aeon.app.cli;

import java.math.BigInteger;
import life.aeon.api.AeonException;
import life.aeon.api.Universe;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Effort;
import org.jspecify.annotations.Nullable;

/** {@code aeon census}. */
final class CensusCommand implements Subcommand {
    private String input = "";
    private @Nullable BigInteger generations;
    private boolean settle;
    private final EffortOptions limits = new EffortOptions();

    @Override
    public void declare(Syntax syntax) {
        syntax.describe("Count the objects in a pattern.");
        syntax.input(given -> input = given);
        syntax.option(
                "-g --generations N", BigInteger.class, given -> generations = given, "First advance N generations.");
        syntax.flag("--settle", given -> settle = given, "First run until the pattern has settled.");
        limits.declare(syntax);
    }

    @Override
    public void run(Session session) {
        Effort effort = limits.effort();
        UsageException.unless(generations == null || !settle, "give --generations or --settle, not both");
        UsageException.unless(generations == null || generations.signum() >= 0, "--generations cannot be negative");
        Universe universe = session.load(input);
        Analyst analyst = session.aeon().analyst();
        if (generations != null) {
            universe = session.aeon().advance(universe, generations, session.progress("Running"));
        } else if (settle) {
            universe = analyst.settle(universe, effort, session.progress("Settling"))
                    .orElseThrow(() -> new AeonException(input + " grows for ever, or does not settle within"
                            + " --max-generations and --max-seconds. Use --generations N to count it at some time"));
        }
        Report report = new Report()
                .put("rule", universe.rule().name())
                .put("generation", universe.generation())
                .put("population", universe.rule().toPlain(universe.pattern()).population());
        RecognitionReports.putCensus(report, analyst.census(universe, session.progress("Counting")));
        session.print(RecognitionReports.putFindings(report, universe, analyst, session));
    }
}
