package life.aeon.api.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** The one way in which Aeon turns bytes into text. */
public final class TextDecoding {
    private TextDecoding() {}

    /** Honours a byte-order mark and otherwise takes UTF-8. Undecodable bytes become replacement characters. */
    public static Reader reader(InputStream in) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        return new InputStreamReader(marked, marked.hasBOM() ? marked.getBOMCharsetName() : UTF_8.name());
    }
}
