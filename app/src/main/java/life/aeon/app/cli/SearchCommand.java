package life.aeon.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.search.SearchResult;
import life.aeon.api.search.Seeds;
import life.aeon.api.search.SoupSymmetry;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code aeon search}. */
@Command(description = "Run seeded random soups and count the objects that they leave.")
final class SearchCommand implements Subcommand {
    @Option(names = "--seed", paramLabel = "ROOT", description = "Each soup's seed is ROOT followed by its index.")
    private @Nullable String root;

    @Option(names = "--soups", paramLabel = "N", description = "How many soups to run.")
    private @Nullable Long soups;

    @Option(names = "--first", paramLabel = "I", description = "The index of the first soup. Default: 0.")
    private @Nullable Long first;

    @Option(
            names = "--symmetry",
            paramLabel = "NAME",
            description = "Catagolue's name for the kind of soup, such as C2_4, D8_1 or 8x32. Default: C1.")
    private @Nullable String symmetry;

    @Option(
            names = "--merge",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Search nothing, but add up results that were saved with --json.")
    private List<Path> merged = new ArrayList<>();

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
