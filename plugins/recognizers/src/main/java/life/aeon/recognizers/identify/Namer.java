package life.aeon.recognizers.identify;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.library.Facts;
import life.aeon.api.library.LibraryEntry;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Census;
import life.aeon.api.recognition.Kind;
import life.aeon.recognizers.census.Surveyor;
import life.aeon.recognizers.find.Finders;

/** Names what no apgcode draws, by comparing cells with the library's entries of the same kind and period. */
record Namer(Aeon aeon, Surveyor surveyor, Finders finders) {
    /**
     * The entry that the pattern is, in some phase and orientation.
     *
     * @param period 0 where there is none
     * @param output the objects that may stand beside it
     */
    Optional<String> name(Universe universe, Kind kind, BigInteger period, List<Census.Row> output, Progress progress) {
        for (LibraryEntry entry : aeon.library().known(universe.rule())) {
            Facts facts = entry.facts().orElseThrow();
            boolean drawn = facts.apgcode().filter(code -> code.startsWith("x")).isPresent();
            if (!drawn
                    && facts.kind() == kind
                    && BigInteger.valueOf(facts.period()).equals(period)) {
                Pattern model = entry.open(aeon).pattern();
                if (isTurned(universe.pattern(), model)
                        || (period.signum() > 0 && isLaterPhase(universe, model, output, progress))) {
                    return Optional.of(entry.name());
                }
            }
        }
        return Optional.empty();
    }

    private boolean isTurned(Pattern cells, Pattern model) {
        return cells.population().equals(model.population())
                && surveyor.geometry().symmetries().stream()
                        .anyMatch(symmetry -> model.transform(symmetry).equalsUpToTranslation(cells));
    }

    private boolean isLaterPhase(Universe universe, Pattern model, List<Census.Row> output, Progress progress) {
        return Finders.canSeek(model)
                && finders.find(universe, Map.of("", model), true, 1, progress)
                        .list(progress)
                        .findFirst()
                        .map(match -> universe.withPattern(universe.pattern().minus(match.cells())))
                        .map(rest -> surveyor.census(rest, progress))
                        .filter(rest ->
                                rest.unresolved().signum() == 0 && codes(output).containsAll(codes(rest.rows())))
                        .isPresent();
    }

    private static List<String> codes(List<Census.Row> rows) {
        return rows.stream().map(Census.Row::apgcode).toList();
    }
}
