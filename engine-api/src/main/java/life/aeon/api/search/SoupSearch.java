package life.aeon.api.search;

import java.util.function.Consumer;
import life.aeon.api.Aeon;
import life.aeon.api.Extension;
import life.aeon.api.Progress;
import life.aeon.api.rule.Rule;

/** Runs soups until they settle and counts what they leave. Reach it by {@link Aeon#soupSearch}. */
public interface SoupSearch extends Extension {
    /**
     * Searches on as many threads as the context's engine options allow, and waits. The result does not depend on
     * their number.
     *
     * @param interim given the result so far about twice a second, on the calling thread, and once more on
     *     cancellation; each covers an unbroken run of soups from the first
     * @throws java.util.concurrent.CancellationException soon after {@code progress} is cancelled
     * @throws life.aeon.api.AeonException if soups do not settle under the rule
     */
    SearchResult search(
            Aeon aeon,
            Rule rule,
            SoupSymmetry symmetry,
            Seeds seeds,
            Progress progress,
            Consumer<SearchResult> interim);
}
