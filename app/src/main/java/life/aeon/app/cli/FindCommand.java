package life.aeon.app.cli;

import java.math.BigInteger;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Matches;
import life.aeon.api.recognition.Query;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aeon find}. */
@Command(description = "Count and list the places where one pattern occurs in another, in any orientation.")
final class FindCommand implements Subcommand {
    private static final int MAX_LIMIT = 1_000_000;

    @Parameters(index = "0", paramLabel = "INPUT", description = "Where to look: a file, -, an apgcode or a name.")
    private String input = "";

    @Parameters(index = "1", paramLabel = "PATTERN", description = "What to look for, given in the same ways.")
    private String sought = "";

    @Option(
            names = {"-g", "--generations"},
            paramLabel = "N",
            description = "First advance INPUT by N generations.")
    private BigInteger generations = BigInteger.ZERO;

    @Option(names = "--all-phases", description = "Find every phase of an oscillator, spaceship, gun or puffer.")
    private boolean allPhases;

    @Option(names = "--margin", paramLabel = "CELLS", description = "The dead cells needed around it. Default: 1.")
    private int margin = 1;

    @Option(names = "--limit", paramLabel = "N", description = "List at most N places; all are counted. Default: 20.")
    private int limit = 20;

    @Override
    public void run(Session session) {
        UsageException.unless(generations.signum() >= 0, "--generations cannot be negative");
        UsageException.unless(margin >= 0 && margin <= Query.MAX_MARGIN, "--margin goes from 0 to " + Query.MAX_MARGIN);
        UsageException.unless(limit >= 0 && limit <= MAX_LIMIT, "--limit goes from 0 to " + MAX_LIMIT);
        UsageException.unless(
                !input.equals("-") || !sought.equals("-"), "only one of INPUT and PATTERN can be standard input");
        Universe universe = session.load(input);
        Universe model = session.load(sought);
        Pattern cells = universe.rule().adopt(model.pattern(), model.rule());
        Query query = new Query(cells, allPhases, margin);
        if (generations.signum() > 0) {
            universe = session.aeon().advance(universe, generations, session.progress("Running"));
        }
        Matches matches = session.aeon().analyst().find(universe, query, session.progress("Finding"));
        session.print(new Report()
                .put("count", matches.count())
                .put(
                        "matches",
                        matches.list(session.progress("Listing"))
                                .limit(limit)
                                .map(match -> RecognitionReports.place(new Report(), match))
                                .toList()));
    }
}
