package life.aeon.formats;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.Optional;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternFiles;
import life.aeon.api.format.PatternWriter;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.formats.rows.RleSize;
import life.aeon.formats.rows.RowScanner;
import life.aeon.formats.rows.RunVisitor;
import life.aeon.formats.text.HeadingLines;
import life.aeon.formats.text.TextCursor;
import life.aeon.formats.text.TextSink;

/** Writes RLE as Golly does, in lines of at most 70 characters. */
final class RleWriter implements PatternWriter {
    /** A run takes a few bytes, so fewer cells than this seldom fill a file, and are not worth counting ahead. */
    private static final long SURELY_SMALL_POPULATION = PatternFiles.MAX_BYTES / 16;

    @Override
    public Optional<String> objection(Universe universe) {
        Pattern pattern = universe.pattern();
        if (pattern.root().saturatedPopulation() > SURELY_SMALL_POPULATION
                && RleSize.leastBytes(pattern, PatternFiles.MAX_BYTES) > PatternFiles.MAX_BYTES) {
            return Optional.of(Objections.TOO_LARGE);
        }
        if (!RowScanner.canScan(pattern) || needsLongCount(pattern)) {
            return Optional.of("it is too wide or tall for run counts, which stop at 18 digits");
        }
        return HeadingLines.objection(universe);
    }

    private static boolean needsLongCount(Pattern pattern) {
        Box bounds = pattern.bounds().orElse(null);
        if (bounds == null || bounds.width().max(bounds.height()).longValueExact() <= TextCursor.MAX_NUMBER) {
            return false;
        }
        Tokens rehearsal = new Tokens(new TextSink(OutputStream.nullOutputStream()), true, Progress.NONE, 1);
        try {
            RowScanner.scan(pattern, rehearsal);
        } catch (IOException impossible) {
            throw new AssertionError(impossible);
        }
        return rehearsal.longestCount > TextCursor.MAX_NUMBER;
    }

    @Override
    public void write(Universe universe, OutputStream out, Progress progress) throws IOException {
        TextSink sink = new TextSink(out);
        for (String line : HeadingLines.extended(universe, true).stream().toList()) {
            sink.line(line);
        }
        for (String comment : HeadingLines.comments(universe)) {
            sink.line(HeadingLines.rleComment(comment));
        }
        Optional<Box> bounds = universe.pattern().bounds();
        BigInteger height = bounds.map(Box::height).orElse(BigInteger.ZERO);
        sink.line("x = " + bounds.map(Box::width).orElse(BigInteger.ZERO) + ", y = " + height + ", rule = "
                + universe.rule().name());
        Tokens tokens = new Tokens(sink, universe.rule().states() > 2, progress, height.doubleValue());
        RowScanner.scan(universe.pattern(), tokens);
        tokens.write(1, Tokens.NO_PREFIX, '!');
        sink.ascii('\n');
        for (String line : HeadingLines.definition(universe)) {
            sink.line(line);
        }
        sink.flush();
    }

    private static final class Tokens implements RunVisitor {
        static final char NO_PREFIX = 0;
        private static final int LINE_LENGTH = 70;

        private final TextSink sink;
        private final boolean multiState;
        private final Progress progress;
        private final double height;
        private long nextX;
        private long row;
        private int column;
        private long longestCount;

        Tokens(TextSink sink, boolean multiState, Progress progress, double height) {
            this.sink = sink;
            this.multiState = multiState;
            this.progress = progress;
            this.height = height;
        }

        @Override
        public void visit(long x, long y, long length, int state) throws IOException {
            if (y != row) {
                write(y - row, NO_PREFIX, '$');
                progress.report((double) y / height);
                row = y;
                nextX = 0;
            }
            if (x != nextX) {
                write(x - nextX, NO_PREFIX, multiState ? '.' : 'b');
            }
            int prefixes = (state - 1) / RleCells.STATES_PER_PREFIX;
            write(
                    length,
                    prefixes == 0 ? NO_PREFIX : (char) ('p' + prefixes - 1),
                    multiState ? (char) ('A' + (state - 1) % RleCells.STATES_PER_PREFIX) : 'o');
            nextX = x + length;
        }

        void write(long count, char prefix, char symbol) throws IOException {
            int width = (count == 1 ? 0 : TextSink.digits(count)) + (prefix == NO_PREFIX ? 1 : 2);
            if (column + width > LINE_LENGTH) {
                sink.ascii('\n');
                column = 0;
            }
            column += width;
            if (count != 1) {
                longestCount = Math.max(longestCount, count);
                sink.number(count);
            }
            if (prefix != NO_PREFIX) {
                sink.ascii(prefix);
            }
            sink.ascii(symbol);
        }
    }
}
