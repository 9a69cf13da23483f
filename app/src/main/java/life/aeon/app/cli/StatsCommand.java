package life.aeon.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.format.AtomicFiles;
import life.aeon.api.stats.ChartWriter;
import life.aeon.api.stats.Meter;
import life.aeon.api.stats.Series;
import life.aeon.api.stats.Statistic;
import org.jspecify.annotations.Nullable;

/** {@code aeon stats}. */
final class StatsCommand implements Subcommand {
    private static final List<String> USUAL = List.of("population", "changes", "bounds", "density");
    private static final BigInteger DEFAULT_INTERVALS = BigInteger.valueOf(1000);
    private static final BigInteger MAX_ROWS = BigInteger.valueOf(1_000_000_000);

    /** A chart and JSON are made at the end, so their rows are held in memory. */
    private static final BigInteger MAX_HELD_ROWS = BigInteger.valueOf(100_000);

    private String input = "";
    private BigInteger generations = DEFAULT_INTERVALS;
    private @Nullable BigInteger every;
    private boolean doubling;
    private @Nullable List<String> measures;
    private @Nullable Path output;
    private boolean logValues;

    @Override
    public void declare(Syntax syntax) {
        syntax.describe("Measure a pattern over its generations, as CSV or as a chart.");
        syntax.input(given -> input = given);
        syntax.option(
                "-g --generations N",
                BigInteger.class,
                given -> generations = given,
                "Measure up to N generations past the loaded state. Default: 1000.");
        syntax.option(
                "--every K",
                BigInteger.class,
                given -> every = given,
                "Sample every K generations. Default: N / 1000.");
        syntax.flag(
                "--doubling",
                given -> doubling = given,
                "Sample after 1, 2, 4, 8... generations, on a logarithmic axis.");
        syntax.items(
                "-m --measure ID",
                given -> measures = given,
                "Any of population, changes, bounds, density, objects and growth, a plugin's statistic, or"
                        + " all. Default: the first four.");
        syntax.option(
                "-o --output FILE",
                Path.class,
                given -> output = given,
                "Save a chart if the name ends in .png, and otherwise the CSV; - is standard output.");
        syntax.flag("--log", given -> logValues = given, "Chart the values on a logarithmic axis.");
    }

    @Override
    public void run(Session session) {
        if (Path.of("-").equals(output)) {
            output = null;
        }
        String name = output == null ? "" : output.toString().toLowerCase(Locale.ROOT);
        boolean chart = name.endsWith(".png");
        checkUsage(name, chart, session.wantsJson());
        List<Statistic> statistics = chosen(session.aeon());
        if (output != null) {
            AtomicFiles.checkWritable(output);
        }
        Universe start = session.load(input);
        List<String> columns =
                statistics.stream().flatMap(one -> one.columns().stream()).toList();
        List<Series.Row> held = new ArrayList<>();
        Consumer<Series.Row> hold = chart || session.wantsJson() ? held::add : row -> {};
        Path file = output;
        if (file == null && !session.wantsJson()) {
            session.println(Series.csvHeader(columns));
            measure(session, start, statistics, row -> session.println(row.csv()));
        } else if (file == null || chart) {
            measure(session, start, statistics, hold);
        } else {
            AtomicFiles.write(file, out -> {
                writeLine(out, Series.csvHeader(columns));
                try {
                    measure(session, start, statistics, hold.andThen(row -> writeLine(out, row.csv())));
                } catch (UncheckedIOException e) {
                    throw e.getCause();
                }
            });
        }
        if (file != null && chart) {
            ChartWriter writer = session.aeon().extension(ChartWriter.class, "chart writer", "lines");
            ChartWriter.Layout layout = ChartWriter.Layout.of(statistics.size(), doubling, logValues);
            AtomicFiles.write(file, out -> writer.writePng(split(statistics, held), layout, out));
        }
        if (session.wantsJson()) {
            List<Report> rows = held.stream().map(row -> report(columns, row)).toList();
            session.print(new Report().put("rule", start.rule().name()).put("series", rows));
        }
    }

    private void checkUsage(String outputName, boolean chart, boolean json) {
        UsageException.unless(generations.signum() >= 0, "--generations cannot be negative");
        UsageException.unless(every == null || every.signum() > 0, "--every must be at least 1");
        UsageException.unless(every == null || !doubling, "give --every or --doubling, not both");
        UsageException.unless(chart || !logValues, "--log goes with -o FILE.png");
        UsageException.unless(
                !outputName.matches(".*\\.(gif|jpe?g|svg|pdf|bmp)"), "a chart is saved as PNG: end the name in .png");
        BigInteger limit = chart || json ? MAX_HELD_ROWS : MAX_ROWS;
        UsageException.unless(
                every == null || generations.divide(every).compareTo(limit) <= 0,
                "--every would give more than " + limit + " rows, which is the limit");
    }

    private List<Statistic> chosen(Aeon aeon) {
        List<String> ids = new ArrayList<>(measures == null || measures.contains("all") ? USUAL : measures);
        if (measures != null && measures.contains("all")) {
            aeon.extensions(Statistic.class).forEach(one -> ids.add(one.id()));
        }
        return ids.stream()
                .distinct()
                .map(id -> aeon.extension(Statistic.class, "statistic", id))
                .toList();
    }

    private void measure(Session session, Universe start, List<Statistic> statistics, Consumer<Series.Row> sink) {
        Progress progress = session.progress("Measuring");
        Journey journey = new Journey(start.generation(), start.generation().add(generations), progress);
        // The bar follows the generations, so a meter is given cancellation alone.
        BooleanSupplier cancelled = progress::isCancelled;
        List<Meter> meters = new ArrayList<>();
        try (Engine engine = session.aeon().open(start)) {
            statistics.forEach(one -> meters.add(one.open(session.aeon())));
            for (Universe now = start; ; ) {
                List<Number> values = new ArrayList<>();
                for (int i = 0; i < meters.size(); i++) {
                    values.addAll(
                            Series.checked(statistics.get(i), meters.get(i).measure(now, cancelled::getAsBoolean)));
                }
                sink.accept(new Series.Row(now.generation(), values));
                if (now.generation().equals(journey.target())) {
                    return;
                }
                journey.advance(engine, journey.nextMultiple(step(journey, now), now.generation()), () -> false);
                now = now.withPattern(engine.snapshot()).withGeneration(engine.generation());
            }
        } finally {
            meters.forEach(Meter::close);
        }
    }

    private BigInteger step(Journey journey, Universe now) {
        BigInteger done = now.generation().subtract(journey.start());
        return every != null ? every : (doubling ? done : generations.divide(DEFAULT_INTERVALS)).max(BigInteger.ONE);
    }

    private static void writeLine(OutputStream out, String line) {
        try {
            out.write((line + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One series for each statistic, from rows that have the columns of all. */
    private static List<Series> split(List<Statistic> statistics, List<Series.Row> rows) {
        List<Series> all = new ArrayList<>();
        for (Statistic statistic : statistics) {
            int first = all.stream().mapToInt(one -> one.columns().size()).sum();
            int end = first + statistic.columns().size();
            List<Series.Row> own = rows.stream()
                    .map(row -> new Series.Row(row.generation(), row.values().subList(first, end)))
                    .toList();
            all.add(new Series(statistic.displayName(), statistic.columns(), own));
        }
        return all;
    }

    private static Report report(List<String> columns, Series.Row row) {
        Report report = new Report().put("generation", row.generation());
        for (int i = 0; i < columns.size(); i++) {
            report.put(columns.get(i), row.values().get(i));
        }
        return report;
    }
}
