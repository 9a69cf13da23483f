package life.aeon.formats.text;

import java.io.IOException;
import java.io.Reader;
import life.aeon.api.format.FormatException;
import org.jspecify.annotations.Nullable;

/** Reads characters and lines, which end in LF, CRLF or CR, and knows the line's number for errors. */
public final class TextCursor {
    public static final int END = -1;

    /** So that a number, and the sum of a few, fits a {@code long}. */
    public static final int MAX_DIGITS = 18;

    public static final long MAX_NUMBER = 999_999_999_999_999_999L;
    public static final int MAX_LINES = 40_000_000;
    public static final int MAX_LINE_LENGTH = 1 << 26;

    private final Reader reader;
    private char[] buffer = new char[1 << 14];
    private int position;
    private int limit;
    private long line = 1;

    /** The line break that ended the latest {@link #readLine} is taken only by the next read: errors name that line. */
    private boolean atLineBreak;

    public TextCursor(Reader reader) {
        this.reader = reader;
    }

    /** The next character, which stays unread, or {@link #END}. */
    public int peek() throws IOException {
        return position < limit || fill() ? buffer[position] : END;
    }

    /** Takes the character that {@link #peek} showed. */
    public void advance() {
        position++;
    }

    private boolean fill() throws IOException {
        position = 0;
        limit = Math.max(0, reader.read(buffer));
        return limit > 0;
    }

    public static boolean endsLine(int c) {
        return c == '\n' || c == '\r' || c == END;
    }

    /** Takes the line break that comes next, if one does. */
    public void endLine() throws IOException {
        atLineBreak = false;
        int c = peek();
        if (c == '\n' || c == '\r') {
            position++;
            if (++line > MAX_LINES) {
                throw error("there are more than " + MAX_LINES + " lines, which is the limit");
            }
            if (c == '\r' && peek() == '\n') {
                position++;
            }
        }
    }

    /** Takes spaces, and shows what follows them. */
    public int skipSpaces() throws IOException {
        int c = peek();
        while (Lines.isSpace(c)) {
            position++;
            c = peek();
        }
        return c;
    }

    /** The next line, or what is left of this one; null at the end of the input. */
    public @Nullable String readLine() throws IOException {
        if (atLineBreak) {
            endLine();
        }
        return peek() == END ? null : restOfLine();
    }

    /** Takes everything up to the next line break. */
    public String restOfLine() throws IOException {
        StringBuilder text = new StringBuilder();
        do {
            int start = position;
            while (position < limit && !endsLine(buffer[position])) {
                position++;
            }
            text.append(buffer, start, position - start);
            if (text.length() > MAX_LINE_LENGTH) {
                throw error("it is longer than " + MAX_LINE_LENGTH + " characters, which is the limit");
            }
        } while (position == limit && fill());
        atLineBreak = true;
        return text.toString();
    }

    /** Puts back the end of the line that was just read. */
    public void unread(String text) {
        char[] joined = new char[Math.max(buffer.length, text.length() + limit - position)];
        text.getChars(0, text.length(), joined, 0);
        System.arraycopy(buffer, position, joined, text.length(), limit - position);
        buffer = joined;
        limit += text.length() - position;
        position = 0;
        atLineBreak = false;
    }

    /** Takes spaces and then a number without a sign; -1 if something else comes. */
    public long readNumber() throws IOException {
        if (!Lines.isDigit(skipSpaces())) {
            return -1;
        }
        long value = 0;
        do {
            char[] chars = buffer;
            int at = position;
            for (int end = limit; at < end && chars[at] >= '0' && chars[at] <= '9'; at++) {
                value = appendDigit(value, chars[at]);
            }
            position = at;
        } while (position == limit && fill());
        return value;
    }

    /** The number with one more digit, which is refused past {@link #MAX_DIGITS}. */
    public long appendDigit(long value, int digit) {
        if (value > MAX_NUMBER / 10) {
            throw error("a number has more than " + MAX_DIGITS + " digits");
        }
        return value * 10 + digit - '0';
    }

    public FormatException error(String cause) {
        return new FormatException(line, cause);
    }

    /** For a hot loop, which reads from {@link #position} up to {@link #limit} and then calls {@link #moveTo}. */
    public char[] buffer() {
        return buffer;
    }

    public int position() {
        return position;
    }

    public int limit() {
        return limit;
    }

    /** Takes the characters before this place in the buffer, none of which is a line break. */
    public void moveTo(int newPosition) {
        position = newPosition;
    }
}
