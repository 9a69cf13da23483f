package life.aeon.app.cli;

import java.math.BigInteger;
import life.aeon.api.AeonException;
import life.aeon.api.Universe;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Effort;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aeon census}. */
@Command(description = "Count the objects in a pattern.")
final class CensusCommand implements Subcommand {
    @Parameters(paramLabel = "INPUT", description = Session.INPUT_HELP)
    private String input = "";

    @Option(
            names = {"-g", "--generations"},
            paramLabel = "N",
            description = "First advance N generations.")
    private @Nullable BigInteger generations;

    @Option(names = "--settle", description = "First run until the pattern has settled.")
    private boolean settle;

    @Mixin
    private EffortOptions limits = new EffortOptions();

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
