package life.aeon.formats.text;

import java.util.Iterator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pattern in a text, which may be a clean file or a whole forum post. A signature or an RLE header settles
 * the matter wherever it stands. Without one, the first lines that look like cells are taken; after prose they must be
 * unmistakable.
 */
public final class Sniffer {
    /** What may stand before a pattern on its first line. */
    private static final Pattern OPENER =
            Pattern.compile("(?i)\\[(?:code|viewer)[^\\]]{0,40}\\]|<(?:pre|code|textarea)[^>]{0,200}>|`++|select all");

    private static final Pattern WHOLE_HEADER = Pattern.compile("(?i)[> ]*+x *= *[-+]?\\d*+[ ,]*+y *=");
    private static final Pattern HEADER_AFTER_WORDS =
            Pattern.compile("(?i)\\bx *+= *+\\d++[ ,]*+y *+= *+\\d++[ ,]*+rule *+=");
    private static final Pattern HEADER_START = Pattern.compile("(?i)(?:x|rule) *=");

    /** No line needs more than this to show what it is. */
    private static final int TELLING_LENGTH = 4096;

    private boolean sawProse;

    /** The lines that lead up to the current one: comments, or what may yet prove to be the start of an RLE. */
    private @Nullable Excerpt leadIn;

    /** A lone picture row amid prose, which counts if another follows. */
    private @Nullable Excerpt loneRow;

    private @Nullable Excerpt guess;

    private Sniffer() {}

    public static Optional<Excerpt> find(String text) {
        Sniffer sniffer = new Sniffer();
        Iterator<String> lines = text.lines().iterator();
        for (int number = 0; lines.hasNext(); number++) {
            String line = lines.next();
            Excerpt found = sniffer.take(line.substring(0, Math.min(line.length(), TELLING_LENGTH)), number);
            if (found != null) {
                return Optional.of(found);
            }
        }
        return Optional.ofNullable(sniffer.guess != null || sniffer.sawProse ? sniffer.guess : sniffer.leadIn);
    }

    /** Returns the answer as soon as there is no doubt of it. */
    private @Nullable Excerpt take(String whole, int number) {
        int column = LineShapes.isComment(Lines.plain(whole)) ? 0 : afterOpeners(whole);
        if (column > 0) {
            leadIn = null;
        }
        String line = Lines.plain(whole.substring(column));
        if (line.startsWith("[M2]")) {
            return new Excerpt(Notation.MACROCELL, number, column, true);
        }
        if (line.startsWith("#MCell")) {
            return new Excerpt(Notation.MCELL, number, column, true);
        }
        // A rule of hashes among comments is one of them.
        if (LineShapes.isComment(line) || (leadIn != null && line.matches("#+"))) {
            noteComment(line, number, column);
            return null;
        }
        line = Lines.beforeCloser(line);
        if (line.isEmpty()) {
            return null;
        }
        Excerpt here = leadIn != null ? leadIn : new Excerpt(Notation.PICTURE, number, column, false);
        leadIn = null;
        if (WHOLE_HEADER.matcher(line).lookingAt()
                || (!sawProse && HEADER_START.matcher(line).lookingAt())) {
            return as(Notation.RLE, here, true);
        }
        Matcher header = HEADER_AFTER_WORDS.matcher(whole);
        if (line.contains("=") && header.find()) {
            // Words may only be quoting it, so it counts once cells follow.
            leadIn = new Excerpt(Notation.RLE, number, header.start(), false);
            sawProse = true;
            return whole.indexOf('$', header.end()) >= 0 ? leadIn : null;
        }
        return guess == null ? takeBody(line, here, column > 0) : null;
    }

    private static int afterOpeners(String line) {
        int column = 0;
        if (line.length() > 0 && !LineShapes.isPictureRow(line)) {
            Matcher opener = OPENER.matcher(line);
            while (opener.find() && (column == 0 || opener.start() == column)) {
                column = opener.end();
            }
        }
        return column;
    }

    private void noteComment(String line, int number, int column) {
        if (line.startsWith("#Life")) {
            leadIn = new Excerpt(Notation.LIFE, number, column, true);
        } else if (leadIn == null) {
            leadIn = new Excerpt(line.startsWith("!") ? Notation.PLAINTEXT : Notation.RLE, number, column, false);
        }
        if (line.equals("#P") || line.startsWith("#P ")) {
            leadIn = as(Notation.LIFE, leadIn, leadIn.signed());
        }
    }

    /** Judges the first line after some comments, or after prose, by its shape and by what the comments promised. */
    private @Nullable Excerpt takeBody(String line, Excerpt here, boolean quoted) {
        Notation promised = here.notation();
        Excerpt earlierRow = loneRow;
        loneRow = null;
        boolean rle = LineShapes.isRleData(line);
        if (promised == Notation.PLAINTEXT && !(rle && line.contains("$")) && !isProse(line)) {
            return here;
        }
        if (rle && line.contains("$")) {
            return as(Notation.RLE, here, false);
        }
        if (promised == Notation.LIFE && (here.signed() || LineShapes.isPictureRow(line))) {
            return here;
        }
        if (LineShapes.APGCODE.matcher(line).matches()) {
            guess = as(Notation.APGCODE, here, false);
        } else if (sawProse) {
            takeAmidProse(line, here, earlierRow, rle, quoted);
        } else if (rle) {
            guess = as(Notation.RLE, here, false);
        } else if (LineShapes.isCoordinates(line)) {
            guess = as(Notation.LIFE, here, false);
        } else if (LineShapes.isCountedRow(line) || LineShapes.isCursorMove(line)) {
            guess = as(Notation.PLAINTEXT, here, false);
        } else if (LineShapes.isPictureRow(line)) {
            guess = as(Notation.PICTURE, here, false);
        } else {
            sawProse = true;
        }
        return null;
    }

    private boolean isProse(String line) {
        return sawProse && !LineShapes.isPictureRow(line);
    }

    private void takeAmidProse(String line, Excerpt here, @Nullable Excerpt earlierRow, boolean rle, boolean quoted) {
        if (rle && quoted) {
            guess = as(Notation.RLE, here, false);
        } else if (rle && !line.contains("!")) {
            // A long first row, if a later line ends it.
            leadIn = as(Notation.RLE, here, false);
        } else if (LineShapes.isPictureRow(line) && line.matches("[.*Oo]++")) {
            guess = earlierRow;
            loneRow = as(Notation.PICTURE, here, false);
        }
    }

    private static Excerpt as(Notation notation, Excerpt place, boolean signed) {
        return new Excerpt(notation, place.line(), place.column(), signed);
    }
}
