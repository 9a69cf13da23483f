package life.aeon.formats;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.Optional;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.format.PatternInput;
import life.aeon.api.format.PatternWriter;
import life.aeon.api.pattern.Box;
import life.aeon.formats.rows.RowScanner;
import life.aeon.formats.rows.RunVisitor;
import life.aeon.formats.text.HeadingLines;
import life.aeon.formats.text.Notation;
import life.aeon.formats.text.TextCursor;
import life.aeon.formats.text.TextSink;

/**
 * LifeWiki's {@code .cells}, and dblife, which is the same with repeat counts. The format has no place for a rule, a
 * position or a generation, so those that are not the usual ones go into comments that begin {@code !#}.
 */
@AutoService(PatternFormat.class)
public final class PlaintextFormat extends TextFormat implements PatternWriter {
    /** Within the limits on the length and the number of the lines that are read. */
    private static final int MAX_SIDE = 1 << 24;

    public PlaintextFormat() {
        super(Notation.PLAINTEXT, "plaintext", "plaintext", "cells");
    }

    @Override
    Universe read(TextCursor cursor, PatternInput input) throws IOException {
        return new PictureReader(cursor, true).read(input);
    }

    @Override
    public Optional<PatternWriter> writer() {
        return Optional.of(this);
    }

    @Override
    public Optional<String> objection(Universe universe) {
        Box bounds = universe.pattern().bounds().orElse(Box.of(0, 0, 1, 1));
        if (bounds.width().max(bounds.height()).compareTo(BigInteger.valueOf(MAX_SIDE)) > 0) {
            return Optional.of("it is more than " + MAX_SIDE + " cells across");
        }
        return Objections.toListing(universe, bounds.width().add(BigInteger.ONE).multiply(bounds.height()));
    }

    @Override
    public void write(Universe universe, OutputStream out, Progress progress) throws IOException {
        TextSink sink = new TextSink(out);
        for (String comment : HeadingLines.comments(universe)) {
            // A reader drops one space, and would take "!#" for a setting.
            sink.line(comment.matches("(?s)[#\\h\\f\\u200b\\ufeff].*") ? "! " + comment : "!" + comment);
        }
        for (String setting : HeadingLines.settings(universe, true)) {
            sink.line("!" + setting);
        }
        Rows rows = new Rows(sink);
        RowScanner.scan(universe.pattern(), rows);
        rows.endRow();
        sink.flush();
    }

    private static final class Rows implements RunVisitor {
        private final TextSink sink;
        private long row;
        private long nextX;

        Rows(TextSink sink) {
            this.sink = sink;
        }

        @Override
        public void visit(long x, long y, long length, int state) throws IOException {
            while (row < y) {
                endRow();
            }
            sink.repeat('.', x - nextX);
            sink.repeat('O', length);
            nextX = x + length;
        }

        /** An empty row gets a dot, since mail and some readers drop blank lines. */
        void endRow() throws IOException {
            sink.line(nextX == 0 ? "." : "");
            row++;
            nextX = 0;
        }
    }
}
