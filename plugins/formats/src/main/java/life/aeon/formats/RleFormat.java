package life.aeon.formats;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.Optional;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.format.PatternInput;
import life.aeon.api.format.PatternWriter;
import life.aeon.api.pattern.Pattern;
import life.aeon.formats.text.Heading;
import life.aeon.formats.text.Lines;
import life.aeon.formats.text.Notation;
import life.aeon.formats.text.TextCursor;

/** Run-length encoding, with Golly's extensions: position, generation, many states and an embedded rule. */
@AutoService(PatternFormat.class)
public final class RleFormat extends TextFormat {
    public RleFormat() {
        super(Notation.RLE, "rle", "RLE", "rle");
    }

    @Override
    Universe read(TextCursor cursor, PatternInput input) throws IOException {
        Heading heading = new Heading(cursor);
        RleHeader header = new RleHeader();
        readOpening(cursor, heading, header);
        if (cursor.peek() == TextCursor.END && !header.declaresNoCells()) {
            throw cursor.error("the text ends before any cells; it may be cut short");
        }
        header.rule().ifPresent(heading::setRule);
        Pattern cells = new RleCells(cursor, heading).read();
        readClosing(cursor, heading);
        return heading.placed(cells, header.width(), header.height(), input);
    }

    private static void readOpening(TextCursor cursor, Heading heading, RleHeader header) throws IOException {
        boolean opening = true;
        while (true) {
            int c = cursor.skipSpaces();
            if (c == '#') {
                // Further down, a position is one that was pasted into the comments along with some other pattern.
                String line = cursor.restOfLine();
                boolean extended = line.startsWith("#CXRLE");
                opening &= extended;
                heading.accept(extended && !opening ? "#C " + line : line);
            } else if (c == '\n' || c == '\r') {
                cursor.endLine();
            } else if (c == '>') {
                cursor.advance();
            } else if (c == '!' && !header.isPresent()) {
                // Some files open with the comments of a plaintext file.
                String line = cursor.restOfLine();
                if (Lines.plain(line).equals("!")) {
                    cursor.unread(line);
                    return;
                }
                heading.comment(line.substring(1));
            } else if (!RleHeader.mayStartWith(c) || !readHeaderLine(cursor, header)) {
                return;
            }
        }
    }

    /** Leaves unread whatever part of the line is cells, and tells whether there was none. */
    private static boolean readHeaderLine(TextCursor cursor, RleHeader header) throws IOException {
        String cells = header.accept(Lines.plain(cursor.restOfLine()));
        cursor.unread(cells);
        return cells.isEmpty();
    }

    /** After the cells come remarks, and then perhaps a rule's definition, which runs to the end. */
    private static void readClosing(TextCursor cursor, Heading heading) throws IOException {
        boolean defining = false;
        for (String line = cursor.readLine(); line != null; line = cursor.readLine()) {
            String text = Lines.stripLeading(line);
            defining |= text.startsWith("@RULE");
            String kept = text.startsWith("#") && !text.endsWith("[/code]") ? text : Lines.beforeCloser(text);
            if (defining && (text.startsWith("```") || text.endsWith("[/code]"))) {
                heading.define(kept);
                defining = false;
            } else if (defining) {
                heading.define(line);
            } else if (!Lines.plain(kept).isEmpty()) {
                heading.comment(kept.replaceFirst("^#[CcD]?", ""));
            }
        }
    }

    @Override
    public Optional<PatternWriter> writer() {
        return Optional.of(new RleWriter());
    }
}
