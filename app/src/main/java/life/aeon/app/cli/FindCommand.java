package life.aeon.app.cli;

import java.math.BigInteger;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Matches;
import life.aeon.api.recognition.Query;

/** {@code aeon find}. */
final class FindCommand implements Subcommand {
    private static final int MAX_LIMIT = 1_000_000;

    private String input = "";
    private String sought = "";
    private BigInteger generations = BigInteger.ZERO;
    private boolean allPhases;
    private int margin = 1;
    private int limit = 20;

    @Override
    public void declare(Syntax syntax) {
        syntax.describe("Count and list the places where one pattern occurs in another, in any orientation.");
        syntax.parameter(
                "INPUT", String.class, given -> input = given, "Where to look: a file, -, an apgcode or a name.");
        syntax.parameter("PATTERN", String.class, given -> sought = given, "What to look for, given in the same ways.");
        syntax.option(
                "-g --generations N",
                BigInteger.class,
                given -> generations = given,
                "First advance INPUT by N generations.");
        syntax.flag(
                "--all-phases",
                given -> allPhases = given,
                "Find every phase of an oscillator, spaceship, gun or puffer.");
        syntax.option(
                "--margin CELLS",
                Integer.class,
                given -> margin = given,
                "The dead cells needed around it. Default: 1.");
        syntax.option(
                "--limit N",
                Integer.class,
                given -> limit = given,
                "List at most N places; all are counted. Default: 20.");
    }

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
