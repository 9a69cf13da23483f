package life.aeon.api.stats;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import life.aeon.api.text.Csv;

/** The values of some columns over generations, in rising order. Immutable. */
public record Series(String title, List<String> columns, List<Row> rows) {
    /** One value for each column. */
    public record Row(BigInteger generation, List<Number> values) {
        public Row {
            values = List.copyOf(values);
        }

        /** This row as a line of CSV, without its line break. */
        public String csv() {
            return csvLine(generation, values);
        }
    }

    public Series {
        columns = List.copyOf(columns);
        rows = List.copyOf(rows);
    }

    /** The line of CSV that names the columns, without its line break. */
    public static String csvHeader(List<String> columns) {
        return csvLine("generation", columns);
    }

    private static String csvLine(Object first, List<?> rest) {
        List<Object> cells = new ArrayList<>(rest);
        cells.add(0, first);
        return Csv.row(cells);
    }
}
