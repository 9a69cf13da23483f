package life.aeon.formats;

import java.io.IOException;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternInput;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.formats.text.Heading;
import life.aeon.formats.text.LineShapes;
import life.aeon.formats.text.Lines;
import life.aeon.formats.text.TextCursor;

/** Reads the bodies of Life 1.05 and 1.06, either of which real files have under either header. */
final class LifeReader {
    private final TextCursor cursor;
    private final Heading heading;
    private final PatternBuilder cells = new PatternBuilder();
    private long blockLeft;
    private long row;
    private int count;

    LifeReader(TextCursor cursor) {
        this.cursor = cursor;
        heading = new Heading(cursor);
    }

    Universe read(PatternInput input) throws IOException {
        while (readLine()) {
            cursor.endLine();
        }
        return heading.universe(cells.build(), heading.rule(input));
    }

    /** Tells whether more lines follow. */
    private boolean readLine() throws IOException {
        int c = cursor.skipSpaces();
        if (c == '#') {
            readHashLine();
        } else if (c == '-' || c == '+' || Lines.isDigit(c)) {
            set(readCoordinate(), readCoordinate());
        } else {
            readRow();
        }
        c = cursor.skipSpaces();
        if (TextCursor.endsLine(c)) {
            return c != TextCursor.END;
        }
        if (Lines.startsWithCloser(cursor.restOfLine())) {
            return false;
        }
        throw cursor.error(Lines.quote(c) + " is neither a cell nor part of a pair of coordinates");
    }

    private void set(long x, long y) {
        if (++count > LifeFormat.MAX_CELLS) {
            throw cursor.error("there are more than " + LifeFormat.MAX_CELLS + " cells, which is the limit");
        }
        cells.set(x, y, 1);
    }

    private void readHashLine() throws IOException {
        cursor.advance();
        boolean offset = cursor.peek() == 'P';
        String line = "#" + cursor.restOfLine();
        if (offset && (line.length() == 2 || !Character.isLetter(line.charAt(2)))) {
            cursor.unread(line.substring(2));
            boolean bare = TextCursor.endsLine(cursor.skipSpaces());
            blockLeft = bare ? 0 : readCoordinate();
            row = bare ? 0 : readCoordinate();
        } else if (!line.startsWith("#Life")) {
            heading.accept(line);
        }
    }

    private long readCoordinate() throws IOException {
        int sign = cursor.skipSpaces();
        if (sign == '-' || sign == '+') {
            cursor.advance();
        }
        long magnitude = cursor.readNumber();
        if (magnitude < 0) {
            throw cursor.error("a position needs two whole numbers, x and y");
        }
        return sign == '-' ? -magnitude : magnitude;
    }

    /** A blank line is no row here: blocks write an empty row as a dot. */
    private void readRow() throws IOException {
        long x = blockLeft;
        for (int c = cursor.peek(); c == '.' || LineShapes.isLiveMark(c); c = cursor.peek()) {
            if (c != '.') {
                set(x, row);
            }
            x++;
            cursor.advance();
        }
        row += x == blockLeft ? 0 : 1;
    }
}
