package life.aeon.formats;

import java.io.IOException;
import java.util.List;
import life.aeon.api.AeonException;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.format.PatternInput;
import life.aeon.api.format.Sample;
import life.aeon.formats.text.Excerpt;
import life.aeon.formats.text.Notation;
import life.aeon.formats.text.Sniffer;
import life.aeon.formats.text.TextCursor;

/** A format whose text may stand alone or inside prose. One sniffer serves them all, so no two claim one text. */
abstract class TextFormat implements PatternFormat {
    private final Notation notation;
    private final String id;
    private final String displayName;
    private final List<String> fileExtensions;

    TextFormat(Notation notation, String id, String displayName, String... fileExtensions) {
        this.notation = notation;
        this.id = id;
        this.displayName = displayName;
        this.fileExtensions = List.of(fileExtensions);
    }

    /** Reads from the pattern's first character. */
    abstract Universe read(TextCursor cursor, PatternInput input) throws IOException;

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String displayName() {
        return displayName;
    }

    @Override
    public final List<String> fileExtensions() {
        return fileExtensions;
    }

    @Override
    public final Fit fit(Sample sample) {
        Excerpt excerpt = Sniffer.find(sample.text()).orElse(null);
        if (excerpt == null || excerpt.notation() != notation) {
            return Fit.NONE;
        }
        // A signature that comes late may be quoted by some other format, such as a member stored in a zip.
        return excerpt.signed() && excerpt.line() == 0 && excerpt.column() == 0 ? Fit.CERTAIN : Fit.PLAUSIBLE;
    }

    @Override
    public final Universe read(PatternInput input) throws IOException {
        Excerpt excerpt =
                Sniffer.find(input.sample().text()).orElseThrow(() -> new AeonException("it is not " + displayName));
        return read(excerpt.open(input), input);
    }
}
