package life.aeon.formats;

import com.google.auto.service.AutoService;
import java.io.IOException;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.format.PatternInput;
import life.aeon.formats.text.Notation;
import life.aeon.formats.text.TextCursor;

/** A bare drawing, as in mail and the Life Lexicon: dots and spaces are dead, and other marks live. */
@AutoService(PatternFormat.class)
public final class PictureFormat extends TextFormat {
    public PictureFormat() {
        super(Notation.PICTURE, "picture", "text picture");
    }

    @Override
    Universe read(TextCursor cursor, PatternInput input) throws IOException {
        return new PictureReader(cursor, false).read(input);
    }
}
