package life.aeon.recognizers.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.aeon.api.library.Library;
import life.aeon.api.rule.Rule;
import life.aeon.api.search.SearchResult;
import life.aeon.api.search.Seeds;
import life.aeon.api.search.SoupSymmetry;

/** The counts from a run of soups, which are added in the order of their indices. */
final class Tally {
    private final Map<String, Count> counts = new HashMap<>();
    private long soups;
    private long unresolved;

    private static final class Count {
        final long[] samples = new long[SearchResult.MAX_SAMPLES];
        int sampled;
        long objects;

        void sample(long soup) {
            if (sampled < samples.length && (sampled == 0 || samples[sampled - 1] != soup)) {
                samples[sampled++] = soup;
            }
        }
    }

    long soups() {
        return soups;
    }

    private Count countOf(String apgcode) {
        return counts.computeIfAbsent(apgcode, _ -> new Count());
    }

    void add(long soup, Ash ash) {
        for (String apgcode : ash.apgcodes()) {
            Count count = countOf(apgcode);
            count.objects++;
            count.sample(soup);
        }
        soups++;
        unresolved += ash.unresolved();
    }

    void add(Tally later) {
        later.counts.forEach((apgcode, more) -> {
            Count count = countOf(apgcode);
            count.objects += more.objects;
            for (int i = 0; i < more.sampled; i++) {
                count.sample(more.samples[i]);
            }
        });
        soups += later.soups;
        unresolved += later.unresolved;
    }

    /** The result for as many of the seeds as have been added. */
    SearchResult toResult(Library library, Rule rule, SoupSymmetry symmetry, Seeds seeds) {
        List<SearchResult.Row> rows = new ArrayList<>();
        counts.forEach((apgcode, count) -> {
            List<String> samples = new ArrayList<>();
            for (int i = 0; i < count.sampled; i++) {
                samples.add(seeds.seed(count.samples[i]));
            }
            rows.add(new SearchResult.Row(apgcode, library.nameOf(rule, apgcode), count.objects, samples));
        });
        List<Seeds> searched = List.of(new Seeds(seeds.root(), seeds.first(), soups));
        return new SearchResult(rule.name(), symmetry, searched, rows, unresolved);
    }
}
