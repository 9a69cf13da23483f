package life.aeon.app.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A command's result: values under keys, in order, as JSON or as text for people. A value is text, a boolean, a number,
 * another report, a collection of these, or an {@link Optional} of one. In JSON an integer is a decimal string and an
 * absent value is null; in text absent values are left out, and a collection of reports is a table.
 */
final class Report {
    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

    Report put(String key, @Nullable Object value) {
        values.put(key, value instanceof Optional<?> optional ? optional.orElse(null) : value);
        return this;
    }

    List<@Nullable Object> values() {
        return new ArrayList<>(values.values());
    }

    String toJson() {
        StringWriter json = new StringWriter();
        try (JsonWriter writer = new JsonWriter(json)) {
            write(this, writer);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return json.toString();
    }

    private static void write(@Nullable Object value, JsonWriter writer) throws IOException {
        switch (value) {
            case Report report -> {
                writer.beginObject();
                for (Map.Entry<String, @Nullable Object> entry : report.values.entrySet()) {
                    write(entry.getValue(), writer.name(entry.getKey()));
                }
                writer.endObject();
            }
            case Collection<?> items -> {
                writer.beginArray();
                for (Object item : items) {
                    write(item, writer);
                }
                writer.endArray();
            }
            case Double fraction -> writer.value(Double.isFinite(fraction) ? fraction : null);
            case Boolean truth -> writer.value(truth);
            case null -> writer.nullValue();
            default -> writer.value(value.toString());
        }
    }

    /** The lines for people: tables set off by blank lines, and runs of other values aligned under their keys. */
    List<String> toText() {
        List<String> lines = new ArrayList<>();
        List<List<String>> pairs = new ArrayList<>();
        for (Map.Entry<String, @Nullable Object> entry : values.entrySet()) {
            if (entry.getValue() instanceof Collection<?> items
                    && !items.isEmpty()
                    && items.iterator().next() instanceof Report) {
                appendBlock(pairs, lines);
                pairs.clear();
                appendBlock(table(items), lines);
            } else if (!text(entry.getValue()).isEmpty()) {
                pairs.add(List.of(entry.getKey(), text(entry.getValue())));
            }
        }
        appendBlock(pairs, lines);
        return lines;
    }

    private static List<List<String>> table(Collection<?> items) {
        List<Report> reports = items.stream().map(Report.class::cast).toList();
        Set<String> columns = new LinkedHashSet<>();
        reports.forEach(report -> columns.addAll(report.values.keySet()));
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.copyOf(columns));
        for (Report report : reports) {
            rows.add(columns.stream().map(key -> text(report.values.get(key))).toList());
        }
        return rows;
    }

    private static String text(@Nullable Object value) {
        if (value instanceof Report report) {
            return report.values.entrySet().stream()
                    .filter(entry -> entry.getValue() != null)
                    .map(entry -> entry.getKey() + " " + text(entry.getValue()))
                    .collect(Collectors.joining(", "));
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(Report::text).collect(Collectors.joining(", "));
        }
        if (value instanceof Double fraction) {
            return String.format(Locale.ROOT, "%.4g", fraction);
        }
        return value == null ? "" : Terminal.printable(value.toString());
    }

    private static void appendBlock(List<List<String>> rows, List<String> lines) {
        if (rows.isEmpty()) {
            return;
        }
        if (!lines.isEmpty()) {
            lines.add("");
        }
        int[] widths = columnWidths(rows);
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column);
                line.append(cell).append(" ".repeat(Math.max(widths[column] - cell.length(), 0) + 2));
            }
            lines.add(line.toString().stripTrailing());
        }
    }

    /** One very long cell, such as a large object's apgcode, overflows its column and does not widen it. */
    private static int[] columnWidths(List<List<String>> rows) {
        int widest = 44;
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                int length = row.get(column).length();
                widths[column] = Math.max(widths[column], length > widest ? 0 : length);
            }
        }
        return widths;
    }
}
