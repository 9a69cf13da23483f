package life.aeon.formats.text;

import java.io.IOException;
import life.aeon.api.format.PatternInput;

/**
 * Where a pattern begins in a text.
 *
 * @param line the first line, counted from 0
 * @param column how many characters of that line belong to the text around the pattern
 * @param signed whether the text has the notation's signature, and not only its look
 */
public record Excerpt(Notation notation, int line, int column, boolean signed) {
    /** A cursor at the pattern's first character. */
    public TextCursor open(PatternInput input) throws IOException {
        TextCursor cursor = new TextCursor(input.text());
        for (int skipped = 0; skipped < line; skipped++) {
            cursor.restOfLine();
            cursor.endLine();
        }
        for (int skipped = 0; skipped < column && cursor.peek() != TextCursor.END; skipped++) {
            cursor.advance();
        }
        return cursor;
    }
}
