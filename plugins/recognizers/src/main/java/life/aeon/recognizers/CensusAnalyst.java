package life.aeon.recognizers;

import com.google.common.base.Suppliers;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Census;
import life.aeon.api.recognition.Effort;
import life.aeon.api.recognition.Finding;
import life.aeon.api.recognition.Identification;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Matches;
import life.aeon.api.recognition.Query;
import life.aeon.api.recognition.Recognizer;
import life.aeon.api.recognition.Scene;
import life.aeon.api.rule.Rule;
import life.aeon.recognizers.census.Surveyor;
import life.aeon.recognizers.find.Finders;
import life.aeon.recognizers.identify.Identifier;
import life.aeon.recognizers.separation.Depth;
import org.jspecify.annotations.Nullable;

/** Sees through marking states, keeps the tools for the latest rule, and hands each question to one of them. */
final class CensusAnalyst implements Analyst {
    /** How far around a cell {@link #objectAt} looks. */
    private static final BigInteger POINTER_CONTEXT = BigInteger.valueOf(96);

    private final Aeon aeon;
    private @Nullable Tools tools;

    /** What has been learnt under one rule. */
    private record Tools(Surveyor surveyor, Finders finders, Identifier identifier) {}

    CensusAnalyst(Aeon aeon) {
        this.aeon = aeon;
    }

    private Tools tools(Rule rule) {
        if (tools == null || !tools.surveyor.rule().equals(rule)) {
            Surveyor surveyor = new Surveyor(aeon, rule, aeon.library());
            Finders finders = new Finders(surveyor);
            tools = new Tools(surveyor, finders, new Identifier(aeon, surveyor, finders));
        }
        return tools;
    }

    private static Universe plain(Universe universe) {
        Rule rule = universe.rule();
        rule.checkStates(universe.pattern());
        return universe.withPattern(rule.topology().clip(rule.toPlain(universe.pattern())))
                .withRule(rule.plain());
    }

    private static Universe near(Universe universe, Box view) {
        return plain(universe.withPattern(Surveyor.near(universe.pattern(), view)));
    }

    /** The universe whose future is the true one: the plain universe, unless the marks take part. */
    private static Universe followed(Universe universe) {
        return Marks.interfere(universe) ? universe : plain(universe);
    }

    private static List<String> notes(Universe given, Universe followed) {
        if (!given.rule().isMarked()) {
            return List.of();
        }
        return List.of(
                followed.rule().isMarked()
                        ? "Some marking states change how it runs, so every mark counts as a cell."
                        : "Read as " + followed.rule().name() + ", without the marking states.");
    }

    @Override
    public synchronized Identification identify(Universe universe, Effort effort, Progress progress) {
        Universe followed = followed(universe);
        return tools(followed.rule()).identifier.identify(followed, notes(universe, followed), effort, progress);
    }

    @Override
    public synchronized Optional<Identification> verifyPeriod(Universe universe, BigInteger period, Progress progress) {
        Universe followed = followed(universe);
        return tools(followed.rule()).identifier.verify(followed, notes(universe, followed), period, progress);
    }

    @Override
    public synchronized Optional<Universe> settle(Universe universe, Effort effort, Progress progress) {
        Universe followed = followed(universe);
        Optional<Universe> settled = tools(followed.rule()).identifier.settle(followed, effort, progress);
        return followed.rule().equals(universe.rule())
                ? settled
                : settled.map(
                        end -> aeon.advance(universe, end.generation().subtract(universe.generation()), progress));
    }

    @Override
    public synchronized Census census(Universe universe, Progress progress) {
        return tools(universe.rule().plain()).surveyor.census(plain(universe), progress);
    }

    @Override
    public synchronized List<Finding> objectsIn(Universe universe, Box view, int limit, Progress progress) {
        return tools(universe.rule().plain())
                .surveyor
                .objects(near(universe, view), Depth.QUICK, limit, progress)
                .filter(finding -> finding.bounds().intersection(view).isPresent())
                .limit(limit)
                .toList();
    }

    @Override
    public synchronized Optional<Finding> objectAt(Universe universe, BigInteger x, BigInteger y, Progress progress) {
        Box cell = Box.spanning(x, y, x, y);
        Box beside = cell.grow(BigInteger.ONE);
        if (universe.pattern().crop(beside).isEmpty()) {
            return Optional.empty();
        }
        Box around = cell.grow(POINTER_CONTEXT);
        Stream<Finding> machines = recognize(universe, around, progress).stream()
                .filter(finding -> List.of(Kind.GUN, Kind.PUFFER, Kind.RAKE).contains(finding.kind()));
        return Stream.concat(machines, objectsIn(universe, around, Scene.MAX_OBJECTS, progress).stream())
                .filter(finding -> finding.bounds().intersection(beside).isPresent()
                        && !finding.cells().crop(beside).isEmpty())
                .min(Comparator.comparing(finding -> finding.cells().state(x, y) == 0));
    }

    @Override
    public synchronized List<Finding> recognize(Universe universe, Box view, Progress progress) {
        Tools known = tools(universe.rule().plain());
        Universe seen = near(universe, view);
        Scene scene = new SharedScene(
                aeon,
                seen,
                Suppliers.memoize(() -> known.surveyor.geometry().triangular()
                        ? List.of()
                        : known.surveyor
                                .objects(seen, Depth.QUICK, Scene.MAX_OBJECTS, progress)
                                .limit(Scene.MAX_OBJECTS)
                                .toList()),
                known.finders,
                progress);
        List<Finding> findings = new ArrayList<>();
        for (Recognizer recognizer : aeon.extensions(Recognizer.class)) {
            progress.checkCancelled();
            findings.addAll(recognizer.find(scene));
        }
        findings.removeIf(finding -> finding.bounds().intersection(view).isEmpty());
        return findings;
    }

    @Override
    public synchronized Matches find(Universe universe, Query query, Progress progress) {
        Pattern model = universe.rule().toPlain(query.model());
        universe.rule().plain().checkStates(model);
        return tools(universe.rule().plain())
                .finders
                .find(plain(universe), Map.of("match", model), query.allPhases(), query.margin(), progress);
    }
}
