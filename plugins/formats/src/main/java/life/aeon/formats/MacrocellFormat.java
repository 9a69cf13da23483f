package life.aeon.formats;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Optional;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.format.PatternInput;
import life.aeon.api.format.PatternWriter;
import life.aeon.formats.text.Notation;
import life.aeon.formats.text.TextCursor;

/** Golly's quadtree format, whose size follows distinct nodes. */
@AutoService(PatternFormat.class)
public final class MacrocellFormat extends TextFormat {
    static final int MAX_NODES = 1 << 25;

    public MacrocellFormat() {
        super(Notation.MACROCELL, "macrocell", "macrocell", "mc");
    }

    static BigInteger rootLeft(int level) {
        return BigInteger.ONE.shiftLeft(level - 1).negate();
    }

    /** The root lies one row lower than centred. */
    static BigInteger rootTop(int level) {
        return rootLeft(level).add(BigInteger.ONE);
    }

    @Override
    Universe read(TextCursor cursor, PatternInput input) throws IOException {
        return new MacrocellReader(cursor).read(input);
    }

    @Override
    public Optional<PatternWriter> writer() {
        return Optional.of(new MacrocellWriter());
    }
}
