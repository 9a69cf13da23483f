package life.aeon.app.cli;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import life.aeon.api.AeonException;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.engine.Outline;
import life.aeon.api.format.AtomicFiles;
import life.aeon.api.format.PatternFiles;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.pattern.Box;
import life.aeon.api.rule.Rule;
import org.jspecify.annotations.Nullable;

/** {@code aeon run}. */
final class RunCommand implements Subcommand {
    private static final Path STANDARD_OUTPUT = Path.of("-");

    private static final int MAX_ROWS = 1_000_000_000;

    /** JSON is printed at the end, so its series is held in memory. */
    private static final int MAX_JSON_ROWS = 1_000_000;

    private String input = "";
    private @Nullable BigInteger generations;
    private @Nullable BigInteger to;
    private @Nullable BigInteger every;
    private @Nullable Path output;
    private @Nullable String format;
    private @Nullable Path checkpointFile;
    private int checkpointSeconds = 60;
    private final List<Report> series = new ArrayList<>();
    private String engineUsed = "none";

    @Override
    public void declare(Syntax syntax) {
        syntax.describe("Advance a pattern by any number of generations, or convert it.");
        syntax.input(given -> input = given);
        syntax.option(
                "-g --generations N",
                BigInteger.class,
                given -> generations = given,
                "Advance N generations past the loaded state. 0 only converts.");
        syntax.option("--to N", BigInteger.class, given -> to = given, "Advance to generation N.");
        syntax.option("--every K", BigInteger.class, given -> every = given, "Print a CSV row every K generations.");
        syntax.option(
                "-o --output FILE",
                Path.class,
                given -> output = given,
                "Save the result, in the format of the name's ending; - is standard output.");
        syntax.option("--format ID", String.class, given -> format = given, "Save in this format, whatever the name.");
        syntax.option(
                "--checkpoint FILE",
                Path.class,
                given -> checkpointFile = given,
                "Save progress here, at intervals and on Ctrl+C. The same command resumes from it.");
        syntax.option(
                "--checkpoint-every SECONDS",
                Integer.class,
                given -> checkpointSeconds = given,
                "The interval between checkpoints. Default: 60.");
    }

    @Override
    public void run(Session session) {
        checkUsage(session);
        String formatId = checkOutput(session);
        Universe start = session.load(input);
        BigInteger target = targetFrom(start.generation(), session.wantsJson() ? MAX_JSON_ROWS : MAX_ROWS);
        Checkpoint checkpoint = checkpointFile == null
                ? null
                : new Checkpoint(checkpointFile, Duration.ofSeconds(checkpointSeconds), start, session);
        Universe from = checkpoint == null ? start : checkpoint.resume(target);
        if (every != null && from.generation().equals(start.generation())) {
            if (!session.wantsJson()) {
                session.printCsv(List.of("generation", "population", "width", "height"));
            }
            addRow(start.generation(), Outline.of(start.pattern()), session);
        }
        Universe end = from;
        if (!from.generation().equals(target)) {
            try (Engine engine = session.aeon().open(from)) {
                advance(
                        engine,
                        new Journey(start.generation(), target, session.progress("Running")),
                        checkpoint,
                        session);
                engineUsed = engine.stats().algorithm();
                if (output == null && checkpoint == null) {
                    // Nothing is saved, so the cells need not leave the engine.
                    report(start.rule(), target, engine.outline(), session);
                    return;
                }
                end = start.withPattern(engine.snapshot()).withGeneration(target);
            }
        }
        if (checkpoint != null) {
            checkpoint.saveOrTell(end);
        }
        deliver(end, formatId, session);
    }

    private void checkUsage(Session session) {
        UsageException.unless(generations != null || to != null, "say how far to run, with --generations N or --to N");
        UsageException.unless(generations == null || to == null, "give --generations or --to, not both");
        UsageException.unless(generations == null || generations.signum() >= 0, "--generations cannot be negative");
        UsageException.unless(every == null || every.signum() > 0, "--every must be at least 1");
        UsageException.unless(checkpointSeconds > 0, "--checkpoint-every must be at least 1");
        UsageException.unless(format == null || output != null, "--format goes with -o");
        UsageException.unless(
                !STANDARD_OUTPUT.equals(output) || (every == null && !session.wantsJson()),
                "-o - cannot share standard output with --json or --every");
        UsageException.unless(
                checkpointFile == null
                        || output == null
                        || !absolute(checkpointFile).equals(absolute(output)),
                "--checkpoint and -o must be different files");
        session.aeon()
                .extension(
                        EngineProvider.class,
                        "engine",
                        session.aeon().engineOptions().engineId());
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }

    /** Refuses now what would otherwise fail after the run, and returns the id of the format in which to save. */
    private String checkOutput(Session session) {
        if (output == null) {
            return "";
        }
        if (!output.equals(STANDARD_OUTPUT)) {
            AtomicFiles.checkWritable(output);
        }
        PatternFormat chosen = format == null
                ? session.aeon().files().formatFor(output)
                : session.aeon().extension(PatternFormat.class, "format", format);
        if (chosen.writer().isEmpty()) {
            throw new AeonException("the format \"" + chosen.id() + "\" is only read");
        }
        return chosen.id();
    }

    private BigInteger targetFrom(BigInteger loaded, int maxRows) {
        BigInteger target = generations == null ? Objects.requireNonNull(to) : loaded.add(generations);
        if (target.compareTo(loaded) < 0) {
            throw new AeonException(input + " is already at generation " + loaded + ", and cannot be run backwards");
        }
        if (every != null && target.subtract(loaded).divide(every).compareTo(BigInteger.valueOf(maxRows)) > 0) {
            throw new UsageException("--every would give more than " + maxRows + " rows, which is the limit");
        }
        return target;
    }

    private void advance(Engine engine, Journey journey, @Nullable Checkpoint checkpoint, Session session) {
        while (!engine.generation().equals(journey.target())) {
            BigInteger stop = every == null ? journey.target() : journey.nextMultiple(every, engine.generation());
            if (checkpoint == null) {
                journey.advance(engine, stop, () -> false);
            } else {
                checkpoint.advance(engine, stop, journey);
            }
            if (every != null) {
                addRow(stop, engine.outline(), session);
            }
        }
    }

    private void addRow(BigInteger generation, Outline outline, Session session) {
        Report row = measure(new Report(), generation, outline);
        if (session.wantsJson()) {
            series.add(row);
        } else {
            session.printCsv(row.values());
        }
    }

    private static Report measure(Report report, BigInteger generation, Outline outline) {
        Optional<Box> bounds = outline.bounds();
        return report.put("generation", generation)
                .put("population", outline.population())
                .put("width", bounds.map(Box::width).orElse(BigInteger.ZERO))
                .put("height", bounds.map(Box::height).orElse(BigInteger.ZERO));
    }

    private void deliver(Universe end, String formatId, Session session) {
        PatternFiles files = session.aeon().files();
        if (STANDARD_OUTPUT.equals(output)) {
            files.write(end, session.out(), formatId, session.progress("Saving"));
            return;
        }
        if (output != null) {
            files.write(end, output, formatId, session.progress("Saving"));
        }
        report(end.rule(), end.generation(), Outline.of(end.pattern()), session);
    }

    private void report(Rule rule, BigInteger generation, Outline outline, Session session) {
        Report report = measure(new Report().put("rule", rule.name()), generation, outline)
                .put("engine", engineUsed);
        if (every == null) {
            session.print(report);
        } else if (session.wantsJson()) {
            session.print(report.put("series", series));
        }
    }
}
