package life.aeon.formats;

import java.io.IOException;
import life.aeon.api.pattern.Pattern;
import life.aeon.formats.rows.RowBuilder;
import life.aeon.formats.text.Heading;
import life.aeon.formats.text.Lines;
import life.aeon.formats.text.TextCursor;

/** Reads the tokens of an RLE pattern, up to its {@code !}. */
final class RleCells {
    /** The letters A to X stand for this many states, and each prefix letter adds this many more. */
    static final int STATES_PER_PREFIX = 24;

    private static final int OTHER = 0;
    private static final int DIGIT = 1;
    private static final int DEAD = 2;
    private static final int LIVE = 4;
    private static final byte[] KINDS = new byte[128];

    static {
        for (char c = '0'; c <= '9'; c++) {
            KINDS[c] = DIGIT;
        }
        KINDS['b'] = DEAD;
        KINDS['.'] = DEAD;
        KINDS['o'] = LIVE;
        KINDS['A'] = LIVE;
    }

    private final TextCursor cursor;
    private final Heading heading;
    private final RowBuilder rows = new RowBuilder();

    /** The count read so far, which a line break may have split. 0 means none, and so one. */
    private long count;

    RleCells(TextCursor cursor, Heading heading) {
        this.cursor = cursor;
        this.heading = heading;
    }

    Pattern read() throws IOException {
        while (readSome()) {
            // The work is in a method of its own so that it is compiled early, and not by on-stack replacement.
        }
        return rows.build();
    }

    private boolean readSome() throws IOException {
        if (count <= Integer.SIZE) {
            readShortRuns();
        }
        return readToken();
    }

    /**
     * Takes runs of states 0 and 1 that are at most 32 long. In a soup no branch on the kind of character could be
     * predicted, so digits and cells go through the same arithmetic, under masks.
     */
    private void readShortRuns() {
        char[] buffer = cursor.buffer();
        int limit = cursor.limit();
        int position = cursor.position();
        int pending = (int) count;
        long bits = 0;
        int filled = 0;
        for (; position < limit && pending <= Integer.SIZE; position++) {
            int c = buffer[position];
            int kind = c < KINDS.length ? KINDS[c] : OTHER;
            if (kind == OTHER) {
                break;
            }
            int digitMask = -(kind & DIGIT);
            int length = (pending | (pending - 1) >>> 31) & ~digitMask;
            pending = (pending * 10 + c - '0') & digitMask;
            bits |= (((long) (kind / LIVE) << length) - (kind / LIVE)) << filled;
            filled += length;
            if (filled >= Integer.SIZE) {
                rows.append((int) bits, Integer.SIZE);
                bits >>>= Integer.SIZE;
                filled -= Integer.SIZE;
            }
        }
        rows.append((int) bits, filled);
        count = pending;
        cursor.moveTo(position);
    }

    /** Takes one character of any kind, and tells whether the cells go on. */
    private boolean readToken() throws IOException {
        int c = cursor.peek();
        if (c == '\n' || c == '\r') {
            return startLine();
        }
        if (Lines.isDigit(c)) {
            count = cursor.appendDigit(count, c);
        } else if (c == 'b' || c == '.') {
            rows.run(takeCount(), 0);
        } else if (c == 'o') {
            rows.run(takeCount(), 1);
        } else if (c >= 'A' && c <= 'X') {
            rows.run(takeCount(), c - 'A' + 1);
        } else if (c == '$') {
            rows.endRows(takeCount());
        } else if (c >= 'p' && c <= 'z') {
            return readPrefixed(c);
        } else if (!Lines.isSpace(c)) {
            return readEnd(c);
        }
        cursor.advance();
        return true;
    }

    /** A prefix that no capital follows is a live cell, as in syntheses that mark some cells x, y or z. */
    private boolean readPrefixed(int prefix) throws IOException {
        cursor.advance();
        if (cursor.peek() == '\n' || cursor.peek() == '\r') {
            cursor.endLine();
        }
        int c = cursor.peek();
        int state = 1;
        if (c >= 'A' && c <= 'X') {
            state = (prefix - 'p' + 1) * STATES_PER_PREFIX + c - 'A' + 1;
            if (state > Pattern.MAX_STATE) {
                throw cursor.error("there is no state " + (char) prefix + (char) c + "; the highest is yO");
            }
            cursor.advance();
        }
        rows.run(takeCount(), state);
        return true;
    }

    private long takeCount() {
        long length = Math.max(count, 1);
        count = 0;
        return length;
    }

    private boolean startLine() throws IOException {
        cursor.endLine();
        int c = cursor.skipSpaces();
        while (c == '>') {
            cursor.advance();
            c = cursor.skipSpaces();
        }
        if (c == '#') {
            heading.comment(cursor.restOfLine().replaceFirst("^#[CcD]?", ""));
        }
        return true;
    }

    /** Without a {@code !}, the cells end with the text, with its quotation, or where a script or a rule begins. */
    private boolean readEnd(int c) throws IOException {
        if (c == '!') {
            cursor.advance();
            return false;
        }
        String rest = cursor.restOfLine();
        if (!rest.isEmpty() && !rest.startsWith("@RULE") && !rest.startsWith("[[") && !Lines.startsWithCloser(rest)) {
            throw cursor.error(Lines.quote(c) + " is not part of RLE");
        }
        if (count != 0) {
            throw cursor.error("the cells end in a count; the text may be cut short");
        }
        cursor.unread(rest);
        return false;
    }
}
