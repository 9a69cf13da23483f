package life.aeon.formats;

import com.google.auto.service.AutoService;
import java.io.IOException;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.format.PatternInput;
import life.aeon.formats.text.Notation;
import life.aeon.formats.text.TextCursor;

/** The files of Mirek's Cellebration, whose board is a bounded grid. */
@AutoService(PatternFormat.class)
public final class McellFormat extends TextFormat {
    public McellFormat() {
        super(Notation.MCELL, "mcell", "MCell", "mcl");
    }

    @Override
    Universe read(TextCursor cursor, PatternInput input) throws IOException {
        return new McellReader(cursor).read(input);
    }
}
