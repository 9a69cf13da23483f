package life.aeon.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternFiles;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import org.junit.jupiter.api.function.Executable;

final class Fixtures {
    static final Aeon AEON = Aeon.load();
    static final PatternFiles FILES = AEON.files();
    static final Pattern GLIDER = cells(".1.", "..1", "111");
    static final String GLIDER_RLE = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

    /** A three-state rule in which state 1 turns into state 2. */
    static final String FADE_RULE = """
            @RULE Fade
            @TABLE
            n_states:3
            neighborhood:vonNeumann
            symmetries:none
            1,0,0,0,0,2
            """;

    private Fixtures() {}

    /** Rows of dots and one-digit states, from (0, 0). It shares no code with any format. */
    static Pattern cells(String... rows) {
        PatternBuilder builder = new PatternBuilder();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                builder.set(x, y, rows[y].charAt(x) == '.' ? 0 : rows[y].charAt(x) - '0');
            }
        }
        return builder.build();
    }

    static Universe parse(String text) {
        return FILES.parse(text, Progress.NONE);
    }

    static Universe read(byte[] bytes) {
        return FILES.read("input", new ByteArrayInputStream(bytes), Progress.NONE);
    }

    static String text(Universe universe, String formatId) {
        return FILES.toText(universe, formatId, Progress.NONE);
    }

    static Universe life(Pattern pattern) {
        return new Universe(pattern, AEON.rule("B3/S23"));
    }

    static void assertRefused(String expected, Executable work) {
        String message = assertThrows(AeonException.class, work).getMessage();
        assertTrue(message.contains(expected), message);
    }

    static byte[] zip(String... namesAndTexts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                ZipEntry entry = new ZipEntry(namesAndTexts[i]);
                entry.setTime(1_000_000_000_000L);
                zip.putNextEntry(entry);
                zip.write(namesAndTexts[i + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    static byte[] gliderImage(String format, int type, int background, int ink) throws IOException {
        BufferedImage image = new BufferedImage(5, 9, type);
        for (int i = 0; i < 45; i++) {
            image.setRGB(i % 5, i / 5, GLIDER.state(i % 5 - 1, i / 5) == 0 ? background : ink);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertTrue(ImageIO.write(image, format, bytes));
        return bytes.toByteArray();
    }
}
