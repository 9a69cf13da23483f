package life.aeon.api.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The start of an input, after any gzip has been undone, by which formats recognize it. Immutable. */
public final class Sample {
    /** Room for any real file's opening comments. */
    public static final int MAX_BYTES = 1 << 18;

    private final byte[] bytes;
    private final String text;

    private Sample(byte[] bytes) {
        this.bytes = bytes;
        text = TextDecoding.decode(bytes);
    }

    /** The sample of an input that begins with these bytes, which are copied. */
    public static Sample of(byte[] start) {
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
