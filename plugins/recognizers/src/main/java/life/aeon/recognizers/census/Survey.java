package life.aeon.recognizers.census;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.recognition.Finding;
import life.aeon.recognizers.separation.PlacedObject;
import life.aeon.recognizers.separation.Separator;
import life.aeon.recognizers.shape.Patch;
import life.aeon.recognizers.shape.Rect;
import life.aeon.recognizers.shape.Runs;

/**
 * One separation. It answers for the cells in its scope and for the objects whose middles are there; the rest of its
 * cells are context.
 *
 * @param left the true column of its own column 0
 * @param top the true row of its own row 0
 */
record Survey(
        Separator separator, Pattern cells, List<PlacedObject> objects, Rect scope, BigInteger left, BigInteger top) {
    /** The key under which unresolved cells are counted. */
    static final String UNRESOLVED = "";

    /** Unresolved cells this close are listed as one clump. */
    private static final int CLUMP_REACH = 8;

    /** By apgcode, with no zero counts. */
    Map<String, BigInteger> counts() {
        Map<String, BigInteger> counts = new HashMap<>();
        long unresolved = populationInScope();
        for (PlacedObject object : objects) {
            Patch patch = object.cells();
            if (scope.containsMiddleOf(patch.bounds())) {
                counts.merge(separator.apgcode(object), BigInteger.ONE, BigInteger::add);
            }
            if (scope.contains(patch.bounds())) {
                unresolved -= patch.population();
            } else if (scope.overlaps(patch.bounds())) {
                unresolved -= patch.populationIn(scope);
            }
        }
        if (unresolved > 0) {
            counts.put(UNRESOLVED, BigInteger.valueOf(unresolved));
        }
        return counts;
    }

    private long populationInScope() {
        long[] population = {0};
        cells.forEachLeaf((x, y, leaf) -> {
            Rect area = new Rect(x, y, x + Leaf.SIDE, y + Leaf.SIDE);
            if (scope.contains(area)) {
                population[0] += leaf.saturatedPopulation();
            } else if (scope.overlaps(area)) {
                population[0] += Patch.of(Pattern.of(leaf, BigInteger.valueOf(x), BigInteger.valueOf(y)))
                        .populationIn(scope);
            }
        });
        return population[0];
    }

    Stream<Finding> findings(Predicate<String> apgcode) {
        return objects.stream()
                .filter(object -> scope.containsMiddleOf(object.cells().bounds()))
                .filter(object -> apgcode.test(separator.apgcode(object)))
                .map(separator::describe)
                .map(finding -> finding.withCells(finding.cells().translate(left, top)));
    }

    Stream<Finding> unresolvedParts() {
        PatternBuilder resolved = new PatternBuilder();
        objects.forEach(object -> object.cells().forEachCell(resolved::set));
        return Runs.of(cells.crop(scope.toBox()).minus(resolved.build())).patterns(CLUMP_REACH).stream()
                .map(clump -> Finding.of("unresolved", clump.translate(left, top)));
    }
}
