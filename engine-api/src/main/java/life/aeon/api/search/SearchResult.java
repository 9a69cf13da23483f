package life.aeon.api.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import life.aeon.api.AeonException;

/**
 * What some soups left. Immutable.
 *
 * @param rule the rule's canonical name
 * @param seeds the soups searched, in order of root and index, with runs that touch joined
 * @param rows the commonest first, then by apgcode
 * @param unresolved the cells that belonged to no object, in the soups of the {@code PATHOLOGICAL} row
 */
public record SearchResult(String rule, SoupSymmetry symmetry, List<Seeds> seeds, List<Row> rows, long unresolved) {
    /** The most samples that a row keeps. */
    public static final int MAX_SAMPLES = 10;

    /** The order of a root's seeds by index. */
    private static final Comparator<String> SEED_ORDER =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    /**
     * All the objects that share an apgcode.
     *
     * @param samples the first seeds whose soups leave it; see {@link SoupSymmetry#soup}
     */
    public record Row(String apgcode, Optional<String> name, long count, List<String> samples) {
        public Row {
            samples = samples.stream().sorted(SEED_ORDER).limit(MAX_SAMPLES).toList();
        }

        private Row plus(Row other) {
            List<String> both =
                    Stream.concat(samples.stream(), other.samples.stream()).toList();
            return new Row(apgcode, name.or(() -> other.name), count + other.count, both);
        }
    }

    /** Sorts the seeds and the rows, adds up rows that share an apgcode, and refuses seeds that overlap. */
    public SearchResult {
        seeds = joined(seeds);
        Map<String, Row> byCode = new HashMap<>();
        rows.forEach(row -> byCode.merge(row.apgcode, row, Row::plus));
        rows = byCode.values().stream()
                .sorted(Comparator.comparingLong(Row::count).reversed().thenComparing(Row::apgcode))
                .toList();
    }

    private static List<Seeds> joined(List<Seeds> runs) {
        List<Seeds> joined = new ArrayList<>();
        runs.stream()
                .filter(run -> run.count() > 0)
                .sorted(Comparator.comparing(Seeds::root).thenComparingLong(Seeds::first))
                .forEachOrdered(run -> append(joined, run));
        return List.copyOf(joined);
    }

    private static void append(List<Seeds> joined, Seeds run) {
        Seeds last = joined.isEmpty() ? null : joined.getLast();
        if (last == null || !last.root().equals(run.root()) || last.end() < run.first()) {
            joined.add(run);
        } else if (last.end() == run.first()) {
            joined.set(joined.size() - 1, new Seeds(last.root(), last.first(), last.count() + run.count()));
        } else {
            throw new AeonException(
                    "soup " + run.first() + " of the seed \"" + run.root() + "\" would be counted twice");
        }
    }

    public long soups() {
        return seeds.stream().mapToLong(Seeds::count).sum();
    }

    /**
     * What one search of both results' soups would have found.
     *
     * @throws AeonException if they differ in rule or symmetry, or share a soup
     */
    public SearchResult plus(SearchResult other) {
        if (!rule.equals(other.rule) || symmetry != other.symmetry) {
            throw new AeonException("a search of " + other.rule + " " + other.symmetry.id()
                    + " cannot be added to one of " + rule + " " + symmetry.id());
        }
        return new SearchResult(
                rule,
                symmetry,
                Stream.concat(seeds.stream(), other.seeds.stream()).toList(),
                Stream.concat(rows.stream(), other.rows.stream()).toList(),
                unresolved + other.unresolved);
    }
}
