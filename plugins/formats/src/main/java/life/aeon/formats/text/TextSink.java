package life.aeon.formats.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/** Writes UTF-8 text, with characters and numbers going straight into a buffer. */
public final class TextSink {
    private static final int LONGEST_NUMBER = 20;

    private final OutputStream out;
    private final byte[] buffer = new byte[1 << 16];
    private int size;

    public TextSink(OutputStream out) {
        this.out = out;
    }

    public void ascii(char c) throws IOException {
        if (size == buffer.length) {
            flush();
        }
        buffer[size++] = (byte) c;
    }

    public void repeat(char c, long count) throws IOException {
        for (long i = 0; i < count; i++) {
            ascii(c);
        }
    }

    public void number(long value) throws IOException {
        if (value < 0) {
            ascii('-');
        }
        if (size > buffer.length - LONGEST_NUMBER) {
            flush();
        }
        long rest = Math.abs(value);
        size += digits(rest);
        int place = size;
        do {
            // Until the JIT's last tier, dividing a long is a call into the runtime.
            long tenth = rest <= Integer.MAX_VALUE ? (int) rest / 10 : rest / 10;
            buffer[--place] = (byte) ('0' + rest - 10 * tenth);
            rest = tenth;
        } while (rest != 0);
    }

    /** How many digits a number from 0 has. */
    public static int digits(long value) {
        int digits = 1;
        for (long power = 10; power <= value && digits <= TextCursor.MAX_DIGITS; power *= 10) {
            digits++;
        }
        return digits;
    }

    public void line(String text) throws IOException {
        for (byte b : text.getBytes(UTF_8)) {
            ascii((char) b);
        }
        ascii('\n');
    }

    public void flush() throws IOException {
        out.write(buffer, 0, size);
        size = 0;
    }
}
