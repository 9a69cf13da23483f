package life.aeon.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static life.aeon.formats.Fixtures.FILES;
import static life.aeon.formats.Fixtures.assertRefused;
import static life.aeon.formats.Fixtures.life;
import static life.aeon.formats.Fixtures.parse;
import static life.aeon.formats.Fixtures.text;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.GZIPOutputStream;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = 1, y = 1~ | '#C again~' | the comments pass the limit
            x = 1, y = 1 | ~~~~ | more than 40000000 lines
            x = 1, y = 1~ | o40b | separate runs
            '#Life 1.06~' | 1 1~ | more than 33554432 cells
            '#C ' | again | longer than
            x = 1, y = 1~ | 999999999999999999b | more than 2^61 cells across
            """)
    void anEndlessStreamIsRefused(String start, String repeated, String message) {
        byte[] lap = repeated.replace('~', '\n').repeat(1 << 12).getBytes(UTF_8);
        assertEndlessRefused(start.replace('~', '\n').getBytes(UTF_8), lap, message);
    }

    /** Parsing it would end at the limit on lines. */
    @Test
    void anEndlessGzipIsRefusedBeforeItIsParsed() throws IOException {
        assertEndlessRefused(gzip("x = 1, y = 1\n"), gzip("o$\n".repeat(1 << 20)), "more than 1 GiB");
    }

    private static void assertEndlessRefused(byte[] start, byte[] lap, String message) {
        InputStream endless = new SequenceInputStream(new ByteArrayInputStream(start), cycle(lap));
        assertRefused(message, () -> FILES.read("endless", endless, Progress.NONE));
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    /** Like a pipe, it never promises that more is available. */
    private static InputStream cycle(byte[] bytes) {
        return new InputStream() {
            private int next;

            @Override
            public int read() {
                next %= bytes.length;
                return bytes[next++] & 0xFF;
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                next %= bytes.length;
                int count = Math.min(length, bytes.length - next);
                System.arraycopy(bytes, next, buffer, offset, count);
                next += count;
                return count;
            }
        };
    }

    @Test
    void longRunsCostNodesAndNotCells() {
        String rle =
                "x = 1000000000001, y = 1000000000001, rule = B3/S23\n1000000000000o1000000000000$b1000000000000o!\n";
        Universe read = parse(rle);
        assertEquals(BigInteger.valueOf(2_000_000_000_000L), read.pattern().population());
        assertEquals(rle, text(read, "rle"));
    }

    @ParameterizedTest
    @CsvSource({"rle, 60", "rle, 12", "plaintext, 60", "plaintext, 5", "life106, 60", "life106, 5"})
    void aPatternTooLargeToListIsRefusedBeforeAnythingIsWritten(String format, int digits) {
        BigInteger side = BigInteger.TEN.pow(digits);
        Universe solid = life(Pattern.filled(new Box(BigInteger.ZERO, BigInteger.ZERO, side, side), 1));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertRefused("macrocell (.mc)", () -> FILES.write(solid, out, format, Progress.NONE));
        assertEquals(0, out.size());
    }

    @Test
    void theCountsOfLongGapsShowThatAThinPatternIsTooLarge() {
        Pattern diagonal = Pattern.EMPTY.withCell(0, 0, 1);
        for (long length = 1; length < 1 << 27; length *= 2) {
            diagonal = diagonal.or(diagonal.translate(length, length));
        }
        Universe universe = life(diagonal.withCell(-3, -20, 1));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertRefused("more than 1 GiB", () -> FILES.write(universe, out, "rle", Progress.NONE));
        assertEquals(0, out.size());
    }

    @Test
    void aHugeImageIsRefusedByItsHeader() throws IOException {
        byte[] bmp = Fixtures.gliderImage("bmp", BufferedImage.TYPE_BYTE_BINARY, -1, 0xFF000000);
        ByteBuffer.wrap(bmp).order(ByteOrder.LITTLE_ENDIAN).putInt(18, 40_000).putInt(22, 40_000);
        assertRefused("pixels, which is the limit", () -> Fixtures.read(bmp));
    }

    @Test
    void aGenerationWithTooManyDigitsIsRefused() {
        assertRefused("more than 100000 digits", () -> parse("[M2]\n#G " + "9".repeat(100_001)));
    }
}
