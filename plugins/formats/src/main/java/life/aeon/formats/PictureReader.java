package life.aeon.formats;

import java.io.IOException;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternInput;
import life.aeon.formats.rows.RowBuilder;
import life.aeon.formats.text.Heading;
import life.aeon.formats.text.LineShapes;
import life.aeon.formats.text.Lines;
import life.aeon.formats.text.TextCursor;

/** Reads rows of cells that are drawn one to a character, among comments and before any prose. */
final class PictureReader {
    /** How many dead cells a {@code $} stands for. */
    private static final int DOLLAR_CELLS = 10;

    private final TextCursor cursor;
    private final boolean counted;
    private final Heading heading;
    private final RowBuilder rows = new RowBuilder();
    private boolean sawRow;
    private boolean sawProse;

    /** In {@code counted} rows, digits repeat the next cell and spaces mean nothing; otherwise spaces are dead. */
    PictureReader(TextCursor cursor, boolean counted) {
        this.cursor = cursor;
        this.counted = counted;
        heading = new Heading(cursor);
    }

    Universe read(PatternInput input) throws IOException {
        for (String line = cursor.readLine(); line != null; line = cursor.readLine()) {
            String text = Lines.stripLeading(line);
            if (text.startsWith("!#")) {
                heading.accept(text.substring(1));
            } else if (text.startsWith("!")) {
                heading.comment(text.substring(1));
            } else if (LineShapes.isComment(text)) {
                heading.accept(text);
            } else {
                String row = Lines.beforeCloser(line);
                acceptRowOrProse(row);
                if (row.length() < line.length()) {
                    break;
                }
            }
        }
        if (!sawRow) {
            throw cursor.error("the text ends before any cells; it may be cut short");
        }
        return heading.placed(rows.build(), input);
    }

    private void acceptRowOrProse(String line) {
        String text = Lines.plain(line);
        if (text.isEmpty() || (counted && LineShapes.isCursorMove(text))) {
            rows.endRows(sawRow ? 1 : 0);
        } else if (LineShapes.isProse(text)) {
            sawProse = true;
            heading.comment(text);
        } else if (sawProse) {
            throw cursor.error("there are more cells after some words; keep one picture, or start the words with !");
        } else {
            sawRow = true;
            appendRow(line);
            rows.endRows(1);
        }
    }

    private void appendRow(String line) {
        long count = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (counted && Lines.isDigit(c)) {
                count = cursor.appendDigit(count, c);
            } else if (c == '$') {
                rows.run(DOLLAR_CELLS, 0);
            } else if (!(counted && Lines.isSpace(c)) && !Character.isLowSurrogate(c)) {
                rows.run(Math.max(count, 1), LineShapes.isDeadMark(c) ? 0 : 1);
                count = 0;
            }
        }
        if (count != 0) {
            throw cursor.error("the row ends in a count");
        }
    }
}
