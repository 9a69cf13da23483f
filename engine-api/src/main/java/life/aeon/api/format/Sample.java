package life.aeon.api.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;

/** The start of an input, after any gzip has been undone, by which formats recognize it. Immutable. */
public final class Sample {
    /** Room for any real file's opening comments. */
    public static final int MAX_BYTES = 1 << 18;

    private final byte[] bytes;
    private final String text;

    private Sample(byte[] bytes) throws IOException {
        this.bytes = bytes;
        char[] chars = new char[bytes.length];
        try (Reader reader = TextDecoding.reader(new ByteArrayInputStream(bytes))) {
            text = new String(chars, 0, IOUtils.read(reader, chars));
        }
    }

    /** The sample of an input that begins with these bytes, which are copied. */
    public static Sample of(byte[] start) throws IOException {
        return new Sample(Arrays.copyOf(start, Math.min(start.length, MAX_BYTES)));
    }

    /** A read-only view of the bytes. */
    public ByteBuffer bytes() {
        return ByteBuffer.wrap(bytes).asReadOnlyBuffer();
    }

    /** Whether the first bytes are the characters of this signature, each taken as one byte. */
    public boolean startsWith(String signature) {
        return new String(bytes, 0, Math.min(bytes.length, signature.length()), ISO_8859_1).equals(signature);
    }

    /** The bytes as {@link TextDecoding} reads them. The last line may be cut short. */
    public String text() {
        return text;
    }
}
