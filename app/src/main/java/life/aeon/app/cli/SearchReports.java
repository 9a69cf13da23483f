package life.aeon.app.cli;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.aeon.api.AeonException;
import life.aeon.api.format.FileFailures;
import life.aeon.api.format.TextDecoding;
import life.aeon.api.search.SearchResult;
import life.aeon.api.search.Seeds;
import life.aeon.api.search.SoupSymmetry;
import org.jspecify.annotations.Nullable;

/** Search results as they are printed, and read back from their JSON. */
final class SearchReports {
    private static final String FORMAT = "aeon-search";
    private static final long VERSION = 1;

    /** The table for people gives a sample of each object that is at most this common. */
    private static final int RARE = 100;

    private SearchReports() {}

    static Report forJson(SearchResult result) {
        List<Report> seeds = new ArrayList<>();
        for (Seeds run : result.seeds()) {
            seeds.add(new Report()
                    .put("root", run.root())
                    .put("first", run.first())
                    .put("count", run.count()));
        }
        List<Report> objects = new ArrayList<>();
        result.rows().forEach(row -> objects.add(counted(row).put("samples", row.samples())));
        return heading(new Report().put("format", FORMAT).put("version", VERSION), result)
                .put("seeds", seeds)
                .put("objects", objects)
                .put("unresolved", result.unresolved());
    }

    static Report forPeople(SearchResult result) {
        List<String> seeds = new ArrayList<>();
        result.seeds().forEach(run -> seeds.add(run.seed(run.first()) + " to " + run.seed(run.end() - 1)));
        List<Report> objects = new ArrayList<>();
        for (SearchResult.Row row : result.rows()) {
            objects.add(counted(row)
                    .put("sample", row.samples().stream().findFirst().filter(seed -> row.count() <= RARE)));
        }
        return heading(new Report(), result)
                .put("seeds", seeds)
                .put("objects", objects)
                .put("unresolved", result.unresolved());
    }

    private static Report heading(Report report, SearchResult result) {
        return report.put("rule", result.rule())
                .put("symmetry", result.symmetry().id())
                .put("soups", result.soups());
    }

    private static Report counted(SearchResult.Row row) {
        return new Report().put("count", row.count()).put("name", row.name()).put("apgcode", row.apgcode());
    }

    private record Saved(
            @Nullable String format,
            @Nullable Long version,
            @Nullable String rule,
            @Nullable String symmetry,
            @Nullable List<@Nullable SavedSeeds> seeds,
            @Nullable List<@Nullable SavedRow> objects,
            @Nullable Long unresolved) {}

    private record SavedSeeds(
            @Nullable String root,
            @Nullable Long first,
            @Nullable Long count) {}

    private record SavedRow(
            @Nullable String apgcode,
            @Nullable String name,
            @Nullable Long count,
            @Nullable List<@Nullable String> samples) {}

    static SearchResult read(Path file) {
        try (InputStream in = Files.newInputStream(file);
                Reader text = TextDecoding.reader(in)) {
            return toResult(present(new Gson().fromJson(text, Saved.class)));
        } catch (IOException e) {
            throw new AeonException(file + ": " + FileFailures.describe(e), e);
        } catch (JsonParseException e) {
            throw new AeonException(file + ": " + notAResult().getMessage(), e);
        } catch (AeonException e) {
            throw new AeonException(file + ": " + e.getMessage(), e);
        }
    }

    private static SearchResult toResult(Saved saved) {
        if (!FORMAT.equals(saved.format)) {
            throw notAResult();
        }
        if (present(saved.version) > VERSION) {
            throw new AeonException("this result was written by a newer Aeon");
        }
        List<Seeds> seeds = new ArrayList<>();
        for (SavedSeeds item : present(saved.seeds)) {
            SavedSeeds run = present(item);
            seeds.add(new Seeds(present(run.root), present(run.first), present(run.count)));
        }
        List<SearchResult.Row> rows = new ArrayList<>();
        for (SavedRow item : present(saved.objects)) {
            SavedRow row = present(item);
            List<String> samples = new ArrayList<>();
            present(row.samples).forEach(sample -> samples.add(present(sample)));
            rows.add(new SearchResult.Row(
                    present(row.apgcode), Optional.ofNullable(row.name), present(row.count), samples));
        }
        SoupSymmetry symmetry = SoupSymmetry.named(present(saved.symmetry));
        return new SearchResult(present(saved.rule), symmetry, seeds, rows, present(saved.unresolved));
    }

    private static <T> T present(@Nullable T value) {
        if (value == null) {
            throw notAResult();
        }
        return value;
    }

    private static AeonException notAResult() {
        return new AeonException("this is not the whole output of aeon search --json");
    }
}
