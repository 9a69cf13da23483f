package life.aeon.recognizers.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.search.SearchResult;
import life.aeon.api.search.Seeds;
import life.aeon.api.search.SoupSymmetry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class ParallelSearchTest {
    private static final Aeon AEON = Aeon.load();

    private static SearchResult search(String rule, Seeds seeds, int threads) {
        Aeon aeon = AEON.withEngineOptions(AEON.engineOptions().withThreads(threads));
        return aeon.soupSearch().search(aeon, aeon.rule(rule), SoupSymmetry.C1, seeds, Progress.NONE, interim -> {});
    }

    private static Map<String, Long> counts(SearchResult result) {
        return result.rows().stream().collect(Collectors.toMap(SearchResult.Row::apgcode, SearchResult.Row::count));
    }

    @Test
    void findsThePublishedObjectsOfPublishedSeeds() {
        assertTrue(counts(search("B36/S23", new Seeds("lifehunt_hl_1020_", 1672215, 1), 1))
                .containsKey("xs15_0ggm96z12ko"));
        SearchResult dayAndNight = search("B3678/S34678", new Seeds("benchseed", 900, 50), 2);
        assertTrue(dayAndNight.rows().stream()
                .anyMatch(row -> row.apgcode().equals("xp6_qvuvrkz6bf76")
                        && row.samples().contains("benchseed931")));
    }

    @Test
    void neitherThreadsNorSplittingChangeTheResult() {
        SearchResult whole = search("B3/S23", new Seeds("a", 0, 600), 1);
        assertEquals(whole, search("B3/S23", new Seeds("a", 0, 600), 16));
        SearchResult later = search("B3/S23", new Seeds("a", 7, 593), 2);
        assertEquals(whole, later.plus(search("B3/S23", new Seeds("a", 0, 7), 2)));
        assertThrows(AeonException.class, () -> whole.plus(later));
        assertThrows(AeonException.class, () -> whole.plus(search("B36/S23", new Seeds("b", 0, 1), 1)));
    }

    @Test
    void aCancelledSearchHandsOverAnUnbrokenRunOfSoups() {
        List<SearchResult> interims = new ArrayList<>();
        Progress untilSomeAreDone = () -> interims.stream().anyMatch(interim -> interim.soups() > 0);
        Seeds endless = new Seeds("a", 5, Long.MAX_VALUE - 5);
        assertThrows(
                CancellationException.class,
                () -> AEON.soupSearch()
                        .search(AEON, AEON.rule("B3/S23"), SoupSymmetry.C1, endless, untilSomeAreDone, interims::add));
        SearchResult last = interims.getLast();
        assertEquals(search("B3/S23", new Seeds("a", 5, last.soups()), 2), last);
    }

    @Test
    void refusesRulesUnderWhichSoupsCannotBeCounted() {
        for (String rule : List.of("B2/S", "B3/S23:T64,64")) {
            assertThrows(AeonException.class, () -> search(rule, new Seeds("a", 0, 1000), 2));
        }
    }

    /** Objects cluster by soup, which makes the variance of a count about 2.3 times the binomial one. */
    @Test
    @EnabledIfSystemProperty(named = "aeon.shared", matches = ".+")
    void agreesWithCatagolueWithinSamplingError() throws IOException {
        Map<String, Long> found = counts(search("B3/S23", new Seeds("frequencies", 0, 200_000), 2));
        long objects = found.values().stream().mapToLong(Long::longValue).sum();
        assertEquals(21.85, objects / 200_000.0, 0.15);
        List<String[]> rows =
                Files.readAllLines(Path.of(System.getProperty("aeon.shared"), "objects", "frequencies.tsv")).stream()
                        .skip(1)
                        .map(line -> line.split("\t", -1))
                        .toList();
        double total = Double.parseDouble(rows.getLast()[2]);
        for (String[] row : rows.subList(0, rows.size() - 1)) {
            double share = Double.parseDouble(row[2]) / total;
            double deviation = Math.sqrt(2.3 * objects * share * (1 - share));
            assertEquals(objects * share, (double) found.getOrDefault(row[0], 0L), 4 * deviation + 1, row[0]);
        }
    }
}
