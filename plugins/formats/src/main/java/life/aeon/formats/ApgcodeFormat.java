package life.aeon.formats;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.regex.Matcher;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.format.PatternInput;
import life.aeon.api.recognition.Apgcode;
import life.aeon.formats.text.Heading;
import life.aeon.formats.text.LineShapes;
import life.aeon.formats.text.Lines;
import life.aeon.formats.text.Notation;
import life.aeon.formats.text.TextCursor;

/** An apgcode on a line of its own, or the address of its page in Catagolue, which also gives the rule. */
@AutoService(PatternFormat.class)
public final class ApgcodeFormat extends TextFormat {
    public ApgcodeFormat() {
        super(Notation.APGCODE, "apgcode", "apgcode");
    }

    @Override
    Universe read(TextCursor cursor, PatternInput input) throws IOException {
        Heading heading = new Heading(cursor);
        for (String line = cursor.readLine(); line != null; line = cursor.readLine()) {
            String text = Lines.plain(line);
            Matcher code = LineShapes.APGCODE.matcher(Lines.beforeCloser(text).strip());
            if (text.startsWith("#")) {
                heading.accept(text);
            } else if (code.matches()) {
                if (code.group(2) != null) {
                    heading.setRule(code.group(2));
                }
                return heading.placed(Apgcode.decode(code.group(1)), input);
            }
        }
        throw cursor.error("the apgcode has a character that none can have");
    }
}
