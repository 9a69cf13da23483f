package life.aeon.api.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** The one way in which Aeon turns bytes into text. */
public final class TextDecoding {
    private TextDecoding() {}

    /** Honours a byte-order mark and otherwise takes UTF-8. Undecodable bytes become replacement characters. */
    public static Reader reader(InputStream in) throws IOException {
        BOMInputStream marked = afterMark(in);
        return new InputStreamReader(marked, charsetOf(marked));
    }

    /** All that {@link #reader} would give. */
    public static String decode(byte[] bytes) {
        try (BOMInputStream marked = afterMark(new ByteArrayInputStream(bytes))) {
            int start = marked.hasBOM() ? marked.getBOM().length() : 0;
            return new String(bytes, start, bytes.length - start, charsetOf(marked));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static BOMInputStream afterMark(InputStream in) throws IOException {
        return BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
    }

    private static Charset charsetOf(BOMInputStream marked) throws IOException {
        return marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : UTF_8;
    }
}
