package life.aeon.patterns;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;

/** One line of a bundled tab-separated table, whose {@code cells} column holds the body of an RLE. */
record Row(List<String> columns, List<String> values) {
    static final String RULE = "B3/S23";

    /** The rows after the header line. */
    static List<Row> readAll(String resource) {
        try (InputStream in = requireNonNull(Row.class.getResourceAsStream(resource), resource)) {
            String[] lines = new String(in.readAllBytes(), UTF_8).split("\n", -1);
            List<String> columns = split(lines[0]);
            List<Row> rows = new ArrayList<>();
            for (int line = 1; line < lines.length - 1; line++) {
                rows.add(new Row(columns, split(lines[line])));
            }
            return rows;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> split(String line) {
        return List.of(line.split("\t", -1));
    }

    String text(String column) {
        return values.get(columns.indexOf(column));
    }

    Optional<String> optional(String column) {
        String text = text(column);
        return text.isEmpty() ? Optional.empty() : Optional.of(text);
    }

    long number(String column) {
        return Long.parseLong(text(column));
    }

    /** The row's cells in Life, with its name and any description as comments. */
    Universe open(Aeon aeon, Progress progress) {
        String description = text("description");
        return aeon.files()
                .parse("x = 0, y = 0, rule = " + RULE + "\n" + text("cells"), progress)
                .withComments(description.isEmpty() ? List.of(text("name")) : List.of(text("name"), description));
    }
}
