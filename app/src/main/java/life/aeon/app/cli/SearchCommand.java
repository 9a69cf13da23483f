package life.aeon.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.search.SearchResult;
import life.aeon.api.search.Seeds;
import life.aeon.api.search.SoupSymmetry;
import org.jspecify.annotations.Nullable;

/** {@code aeon search}. */
final class SearchCommand implements Subcommand {
    private @Nullable String root;
    private @Nullable Long soups;
    private @Nullable Long first;
    private @Nullable String symmetry;
    private List<Path> merged = List.of();

    @Override
    public void declare(Syntax syntax) {
        syntax.describe("Run seeded random soups and count the objects that they leave.");
        syntax.option(
                "--seed ROOT", String.class, given -> root = given, "Each soup's seed is ROOT followed by its index.");
        syntax.option("--soups N", Long.class, given -> soups = given, "How many soups to run.");
        syntax.option("--first I", Long.class, given -> first = given, "The index of the first soup. Default: 0.");
        syntax.option(
                "--symmetry NAME",
                String.class,
                given -> symmetry = given,
                "Catagolue's name for the kind of soup, such as C2_4, D8_1 or 8x32. Default: C1.");
        syntax.paths(
                "--merge FILE",
                "1..*",
                given -> merged = given,
                "Search nothing, but add up results that were saved with --json.");
    }

    @Override
    public void run(Session session) {
        if (!merged.isEmpty()) {
            if (root != null || soups != null || first != null || symmetry != null) {
                throw new UsageException("--merge takes the seeds and the symmetry from its files");
            }
            print(merge(), session);
        } else if (root == null || soups == null) {
            throw new UsageException("give --seed ROOT and --soups N, or --merge FILE...");
        } else {
            search(root, soups, session);
        }
    }

    private SearchResult merge() {
        SearchResult total = SearchReports.read(merged.get(0));
        for (Path file : merged.subList(1, merged.size())) {
            SearchResult part = SearchReports.read(file);
            try {
                total = total.plus(part);
            } catch (AeonException e) {
                throw new AeonException(file + ": " + e.getMessage(), e);
            }
        }
        return total;
    }

    /** After Ctrl+C it prints what it has, which is a whole result for fewer soups. */
    private void search(String seedRoot, long count, Session session) {
        Seeds seeds;
        SoupSymmetry kind;
        try {
            seeds = new Seeds(seedRoot, first == null ? 0 : first, count);
            kind = symmetry == null ? SoupSymmetry.C1 : SoupSymmetry.named(symmetry);
        } catch (AeonException e) {
            throw new UsageException(e.getMessage());
        }
        Aeon aeon = session.aeon();
        AtomicReference<@Nullable SearchResult> latest = new AtomicReference<>();
        session.finishBeforeExit();
        try {
            print(
                    aeon.soupSearch()
                            .search(aeon, session.rule(), kind, seeds, session.progress("Searching"), latest::set),
                    session);
        } catch (CancellationException e) {
            SearchResult partial = latest.get();
            if (partial != null) {
                print(partial, session);
                session.tell("stopped; go on with --first " + (seeds.first() + partial.soups()));
            }
            throw e;
        }
    }

    private static void print(SearchResult result, Session session) {
        session.print(session.wantsJson() ? SearchReports.forJson(result) : SearchReports.forPeople(result));
    }
}
