package life.aeon.views.inspector;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.library.LibraryEntry;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Census;
import life.aeon.api.recognition.Effort;
import life.aeon.api.recognition.Identification;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Measures;
import life.aeon.api.recognition.Motion;
import life.aeon.api.text.Magnitudes;
import life.aeon.views.parts.Words;

/**
 * Everything that the inspector shows, worked out in the background.
 *
 * @param about what the library says of it
 */
record Inspection(Identification found, String about, List<Section> sections, Film film) {
    private static final int MOST_ROWS = 20;

    record Section(String heading, List<Line> lines) {}

    record Line(String key, String value) {}

    static Inspection of(Aeon aeon, Universe universe, Effort effort, Progress progress) {
        return of(aeon, universe, aeon.analyst().identify(universe, effort, progress), progress);
    }

    /** Refuses a claim that is false. */
    static Inspection ofPeriod(Aeon aeon, Universe universe, BigInteger period, Progress progress) {
        Identification found = aeon.analyst()
                .verifyPeriod(universe, period, progress)
                .orElseThrow(() -> new AeonException("it does not have period " + Magnitudes.brief(period)));
        return of(aeon, universe, found, progress);
    }

    private static Inspection of(Aeon aeon, Universe universe, Identification found, Progress progress) {
        List<Section> sections = new ArrayList<>();
        sections.add(new Section("Behaviour", behaviour(found)));
        sections.add(new Section("Size", size(found, universe.rule().toPlain(universe.pattern()))));
        found.measures().ifPresent(measures -> sections.add(new Section("Activity", activity(measures))));
        sections.add(new Section("Emits in each period", objects(found.emits(), BigInteger.ZERO)));
        found.census()
                .ifPresent(census -> sections.add(new Section(
                        found.kind() == Kind.METHUSELAH ? "Leaves" : "Made of",
                        objects(census.rows(), census.unresolved()))));
        sections.removeIf(section -> section.lines().isEmpty());
        String about = found.name()
                .flatMap(name -> aeon.library().byName(name))
                .map(Inspection::about)
                .orElse("");
        return new Inspection(found, about, sections, Film.of(aeon, universe, found, progress));
    }

    private static String about(LibraryEntry entry) {
        return Words.join(
                " ", entry.description(), entry.facts().map(Words::history).orElse(""));
    }

    String title() {
        return found.name().orElse(Words.capitalised(found.kind().words()));
    }

    /** The report as plain text, for the clipboard. */
    String toText() {
        List<String> lines = new ArrayList<>(List.of(title(), found.summary()));
        found.apgcode().ifPresent(lines::add);
        for (Section section : sections) {
            lines.add("\n" + section.heading());
            section.lines().forEach(line -> lines.add("  " + line.key() + ": " + line.value()));
        }
        found.notes().forEach(note -> lines.add("\n" + note));
        return String.join("\n", lines) + "\n";
    }

    private static List<Line> behaviour(Identification found) {
        List<Line> lines = new ArrayList<>();
        found.motion().ifPresent(motion -> lines.add(new Line("Period", Magnitudes.brief(motion.period()))));
        found.measures().ifPresent(measures -> lines.add(new Line("Mod", whole(measures.mod()))));
        found.motion().filter(Motion::moves).ifPresent(motion -> {
            lines.add(new Line("Velocity", motion.velocity()));
            lines.add(new Line("Heading", motion.heading()));
            lines.add(new Line(
                    "Moves by", "(" + Magnitudes.brief(motion.dx()) + ", " + Magnitudes.brief(motion.dy()) + ")"));
        });
        found.measures().ifPresent(measures -> lines.add(new Line("Symmetry", measures.symmetry())));
        found.lifespan()
                .ifPresent(span -> lines.add(new Line("Lifespan", Words.count(span, "generation", "generations"))));
        found.growthOrder().ifPresent(order -> lines.add(new Line("Growth", "about t^" + Words.decimal(order))));
        return lines;
    }

    private static List<Line> size(Identification found, Pattern cells) {
        Optional<Measures> known = found.measures();
        if (known.isEmpty()) {
            return cells.bounds()
                    .map(box -> List.of(
                            new Line("Population", Magnitudes.brief(cells.population())),
                            new Line(
                                    "Bounding box",
                                    Magnitudes.brief(box.width()) + " × " + Magnitudes.brief(box.height()))))
                    .orElse(List.of());
        }
        Measures measures = known.get();
        String population = measures.minPopulation() == measures.maxPopulation()
                ? whole(measures.minPopulation())
                : whole(measures.minPopulation()) + " to " + whole(measures.maxPopulation()) + ", mean "
                        + Words.decimal(measures.meanPopulation());
        return List.of(
                new Line("Population", population),
                new Line("Bounding box", whole(measures.width()) + " × " + whole(measures.height())),
                new Line("Density", percent(measures.meanPopulation() / measures.width() / measures.height())));
    }

    private static List<Line> activity(Measures measures) {
        if (measures.heat() == 0) {
            return List.of();
        }
        List<Line> lines = new ArrayList<>(List.of(new Line("Heat", Words.decimal(measures.heat()))));
        measures.activity().ifPresent(activity -> {
            lines.add(new Line("Temperature", Words.decimal(measures.heat() / (activity.rotor() + activity.stator()))));
            lines.add(new Line("Rotor", Words.count(activity.rotor(), "cell", "cells")));
            lines.add(new Line("Stator", Words.count(activity.stator(), "cell", "cells")));
            lines.add(new Line("Volatility", percent(activity.volatility())));
            lines.add(new Line("Strict volatility", percent(activity.strictVolatility())));
        });
        return List.copyOf(lines);
    }

    private static List<Line> objects(List<Census.Row> rows, BigInteger unresolved) {
        List<Line> lines = new ArrayList<>();
        rows.stream()
                .limit(MOST_ROWS)
                .forEach(row -> lines.add(new Line(row.name().orElse(row.apgcode()), Magnitudes.brief(row.count()))));
        if (rows.size() > MOST_ROWS) {
            lines.add(new Line("Other kinds", whole(rows.size() - MOST_ROWS)));
        }
        if (unresolved.signum() > 0) {
            lines.add(new Line("Unresolved", Words.count(unresolved, "cell", "cells")));
        }
        return lines;
    }

    private static String whole(long number) {
        return Magnitudes.brief(BigInteger.valueOf(number));
    }

    private static String percent(double share) {
        return Words.decimal(100 * share) + "%";
    }
}
