package life.aeon.formats;

import static life.aeon.formats.Fixtures.FADE_RULE;
import static life.aeon.formats.Fixtures.FILES;
import static life.aeon.formats.Fixtures.GLIDER;
import static life.aeon.formats.Fixtures.GLIDER_RLE;
import static life.aeon.formats.Fixtures.assertRefused;
import static life.aeon.formats.Fixtures.life;
import static life.aeon.formats.Fixtures.read;
import static life.aeon.formats.Fixtures.zip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilesOnDiskTest {
    private static final String FADING = "x = 1, y = 1, rule = Fade\nB!\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"a.rle, x = 3", "a.MC, [M2]", "a.mc.gz, [M2]", "a.cells, .O", "a.lif, #Life", "a, x = 3", "a.gz, x = 3"
    })
    void theNameChoosesTheWriter(String name, String start) throws IOException {
        Path file = folder.resolve(name);
        FILES.write(life(GLIDER), file, Progress.NONE);
        try (InputStream raw = Files.newInputStream(file);
                InputStream in = name.endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
            assertEquals(start, new String(in.readNBytes(start.length()), StandardCharsets.UTF_8));
        }
        assertEquals(life(GLIDER), FILES.read(file, Progress.NONE));
    }

    @Test
    void aRefusedSaveNamesTheFormatsThatWouldDoAndWritesNothing() {
        Universe states = Fixtures.parse("x = 1, y = 1, rule = /2/3\nB!");
        Path file = folder.resolve("a.cells");
        assertRefused(
                "more than two states; save it as RLE (.rle) or macrocell (.mc)",
                () -> FILES.write(states, file, Progress.NONE));
        assertFalse(Files.exists(file));
        assertRefused("reads MCell files but does not write", () -> FILES.formatFor(folder.resolve("a.mcl")));
    }

    @Test
    void aGzipThatIsCutShortAnywhereIsRefused() throws IOException {
        Path file = folder.resolve("a.rle.gz");
        FILES.write(life(GLIDER), file, Progress.NONE);
        byte[] whole = Files.readAllBytes(file);
        for (int length = 2; length < whole.length; length++) {
            byte[] part = Arrays.copyOf(whole, length);
            assertRefused("cut short", () -> read(part));
        }
    }

    @Test
    void errorsNameTheFile() throws IOException {
        Path file = folder.resolve("a.rle");
        assertRefused(file + ": no such file", () -> FILES.read(file, Progress.NONE));
        Files.writeString(file, "x = 1, y = 1\no?");
        assertRefused(file + ": line 2: ", () -> FILES.read(file, Progress.NONE));
    }

    @Test
    void findsTheRuleBesideThePattern() throws IOException {
        Files.writeString(folder.resolve("Fade.rule"), FADE_RULE);
        Path file = Files.writeString(folder.resolve("a.rle"), FADING);
        assertEquals(3, FILES.read(file, Progress.NONE).rule().states());
    }

    @Test
    void aZipGivesItsPatternWithItsRule() throws IOException {
        Universe read = read(zip(
                "ReadMe.txt",
                "hello",
                "__MACOSX/._a.rle",
                "",
                "a.rle",
                FADING,
                "more/b.rle",
                GLIDER_RLE,
                "rules/Fade.rule",
                FADE_RULE));
        assertEquals(2, read.pattern().state(0, 0));
        String table = FADE_RULE.substring(FADE_RULE.indexOf("n_states"));
        assertEquals(
                read.pattern(), read(zip("a.rle", FADING, "Fade.table", table)).pattern());
    }

    @Test
    void aZipOfSeveralPatternsAsksWhich() throws IOException {
        Path file = Files.write(folder.resolve("two.zip"), zip("in/a.rle", "o$o!", "in/b.rle", GLIDER_RLE));
        assertRefused("holds 2 patterns (in/a.rle, in/b.rle)", () -> FILES.read(file, Progress.NONE));
        assertEquals(life(GLIDER), FILES.read(file.resolve("in/b.rle"), Progress.NONE));
        assertRefused("no member c.rle", () -> FILES.read(file.resolve("c.rle"), Progress.NONE));
    }

    @Test
    void neitherAZipMemberNorARuleNameReachesOutsideItsFolder() throws IOException {
        Path inner = Files.createDirectory(folder.resolve("inner"));
        Path archive = Files.write(inner.resolve("a.zip"), zip("../escaped.rle", GLIDER_RLE));
        assertEquals(life(GLIDER), FILES.read(archive, Progress.NONE));
        assertFalse(Files.exists(folder.resolve("escaped.rle")));

        Files.writeString(folder.resolve("Fade.rule"), FADE_RULE);
        Path file = Files.writeString(inner.resolve("a.rle"), FADING.replace("Fade", "../Fade"));
        assertRefused("../Fade", () -> FILES.read(file, Progress.NONE));
    }
}
