package life.aeon.api.text;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Comma-separated values (RFC 4180) in which text stays text. Any thread may call it. */
public final class Csv {
    /** A spreadsheet evaluates a cell that starts with one of these. */
    private static final String FORMULA_STARTS = "=+-@\t\r\n";

    private Csv() {}

    /**
     * One row, without its line break. A {@link Number} is written as it is and null as nothing. Anything else is text,
     * and gets a leading apostrophe where a spreadsheet would take it for a formula.
     */
    public static String row(List<? extends @Nullable Object> cells) {
        StringJoiner row = new StringJoiner(",");
        for (Object cell : cells) {
            row.add(cell == null ? "" : cell instanceof Number ? cell.toString() : text(cell.toString()));
        }
        return row.toString();
    }

    private static String text(String cell) {
        String inert = startsFormula(cell) || startsFormula(cell.stripLeading()) ? "'" + cell : cell;
        // Semicolons and tabs separate cells in some locales, where what follows one would start a cell of its own.
        boolean plain = inert.chars().allMatch(c -> ",;\"\t\r\n".indexOf(c) < 0);
        return plain ? inert : '"' + inert.replace("\"", "\"\"") + '"';
    }

    private static boolean startsFormula(String cell) {
        return !cell.isEmpty() && FORMULA_STARTS.indexOf(cell.charAt(0)) >= 0;
    }
}
