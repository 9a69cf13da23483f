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
import life.aeon.formats.text.HeadingLines;
import life.aeon.formats.text.Notation;
import life.aeon.formats.text.TextCursor;
import life.aeon.formats.text.TextSink;

/** Life 1.05, which has blocks of rows, and Life 1.06, which lists coordinates. Aeon writes 1.06. */
@AutoService(PatternFormat.class)
public final class LifeFormat extends TextFormat implements PatternWriter {
    /** Cells come in any order, so all of them are held until the last. */
    static final int MAX_CELLS = 1 << 25;

    private static final Box REACH = Box.of(0, 0, 1, 1).grow(BigInteger.valueOf(TextCursor.MAX_NUMBER));
    private static final Box ORIGIN = Box.of(0, 0, 1, 1);

    public LifeFormat() {
        super(Notation.LIFE, "life106", "Life 1.06", "lif", "life");
    }

    @Override
    Universe read(TextCursor cursor, PatternInput input) throws IOException {
        return new LifeReader(cursor).read(input);
    }

    @Override
    public Optional<PatternWriter> writer() {
        return Optional.of(this);
    }

    @Override
    public Optional<String> objection(Universe universe) {
        Box bounds = universe.pattern().bounds().orElse(ORIGIN);
        if (!REACH.contains(bounds)) {
            return Optional.of("its coordinates have more than " + TextCursor.MAX_DIGITS + " digits");
        }
        if (universe.pattern().root().saturatedPopulation() > MAX_CELLS) {
            return Optional.of("it has more than " + MAX_CELLS + " cells");
        }
        int lineBytes = (bounds.right() + " " + bounds.bottom() + "\n").length();
        return Objections.toListing(universe, universe.pattern().population().multiply(BigInteger.valueOf(lineBytes)));
    }

    @Override
    public void write(Universe universe, OutputStream out, Progress progress) throws IOException {
        TextSink sink = new TextSink(out);
        sink.line("#Life 1.06");
        for (String comment : HeadingLines.comments(universe)) {
            sink.line(HeadingLines.comment("#D", comment));
        }
        for (String setting : HeadingLines.settings(universe, false)) {
            sink.line(setting);
        }
        Box bounds = universe.pattern().bounds().orElse(ORIGIN);
        long left = bounds.left().longValueExact();
        long top = bounds.top().longValueExact();
        RowScanner.scan(universe.pattern(), (x, y, length, state) -> {
            for (long cell = 0; cell < length; cell++) {
                sink.number(left + x + cell);
                sink.ascii(' ');
                sink.number(top + y);
                sink.ascii('\n');
            }
        });
        sink.flush();
    }
}
