package life.aeon.recognizers.search;

import com.google.auto.service.AutoService;
import java.util.function.Consumer;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.rule.Rule;
import life.aeon.api.search.SearchResult;
import life.aeon.api.search.Seeds;
import life.aeon.api.search.SoupSearch;
import life.aeon.api.search.SoupSymmetry;

/** Adds up batches of soups in the order of their seeds, whichever thread ran them. */
@AutoService(SoupSearch.class)
public final class ParallelSearch implements SoupSearch {
    private static final long INTERIM_NANOS = 500_000_000;

    @Override
    public String id() {
        return "soups";
    }

    @Override
    public SearchResult search(
            Aeon aeon,
            Rule marked,
            SoupSymmetry symmetry,
            Seeds seeds,
            Progress progress,
            Consumer<SearchResult> interim) {
        Rule rule = marked.plain();
        if (rule.topology().isBounded()) {
            throw new AeonException("soups are searched on the unbounded plane, and " + rule.name() + " is bounded");
        }
        Tally total = new Tally();
        long nextInterim = System.nanoTime() + INTERIM_NANOS;
        try (Batches batches = new Batches(aeon, rule, symmetry, seeds)) {
            while (total.soups() < seeds.count()) {
                batches.poll().ifPresent(total::add);
                progress.report((double) total.soups() / seeds.count());
                boolean cancelled = progress.isCancelled();
                if (cancelled || System.nanoTime() - nextInterim > 0) {
                    interim.accept(total.toResult(aeon.library(), rule, symmetry, seeds));
                    nextInterim = System.nanoTime() + INTERIM_NANOS;
                }
                if (cancelled) {
                    progress.checkCancelled();
                }
            }
        }
        return total.toResult(aeon.library(), rule, symmetry, seeds);
    }
}
