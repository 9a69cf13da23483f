package life.aeon.api.stats;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import life.aeon.api.AeonException;
import life.aeon.api.text.Csv;
import org.jspecify.annotations.Nullable;

/** The values of some columns over generations, in rising order. Immutable. */
public record Series(String title, List<String> columns, List<Row> rows) {
    /** One value for each column; {@link Double#NaN} where there is none. */
    public record Row(BigInteger generation, List<Number> values) {
        public Row {
            values = List.copyOf(values);
        }

        /** This row as a line of CSV, without its line break. A missing value is an empty cell. */
        public String csv() {
            List<@Nullable Object> cells = new ArrayList<>();
            cells.add(generation);
            values.forEach(value -> cells.add(value instanceof Double real && real.isNaN() ? null : value));
            return Csv.row(cells);
        }
    }

    public Series {
        columns = List.copyOf(columns);
        rows = List.copyOf(rows);
    }

    /** The line of CSV that names the columns, without its line break. */
    public static String csvHeader(List<String> columns) {
        List<String> cells = new ArrayList<>(columns);
        cells.addFirst("generation");
        return Csv.row(cells);
    }

    /** Returns what a statistic's meter gave, or refuses it if it is not one value for each column. */
    public static List<Number> checked(Statistic statistic, List<Number> values) {
        if (values.size() != statistic.columns().size()) {
            throw new AeonException("the statistic \"" + statistic.id() + "\" gave " + values.size() + " values for "
                    + statistic.columns().size() + " columns");
        }
        return values;
    }

    /** One table with the columns of all, and a row for every generation at which any has a sample. */
    public static Series joined(List<Series> all) {
        List<String> columns = all.stream().flatMap(one -> one.columns.stream()).toList();
        Map<BigInteger, List<Number>> table = new TreeMap<>();
        int first = 0;
        for (Series one : all) {
            for (Row row : one.rows) {
                List<Number> values = table.computeIfAbsent(
                        row.generation, _ -> new ArrayList<>(Collections.nCopies(columns.size(), Double.NaN)));
                Collections.copy(values.subList(first, values.size()), row.values);
            }
            first += one.columns.size();
        }
        List<Row> rows = new ArrayList<>();
        table.forEach((generation, values) -> rows.add(new Row(generation, values)));
        return new Series("Statistics", columns, rows);
    }
}
