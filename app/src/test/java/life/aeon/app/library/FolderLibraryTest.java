package life.aeon.app.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.library.FolderLibrary;
import life.aeon.api.library.LibraryEntry;
import life.aeon.api.recognition.Effort;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderLibraryTest {
    private static final Map<String, String> FILES = Map.of(
            "ships/Gleiter.RLE", "x = 3, y = 3\r\nbo$2bo$3o!\r\n",
            "ships/slow/high.rle", "#N HighLife block\nx = 2, y = 2, rule = B36/S23\n2o$2o!\n",
            "fading.rle", "x = 1, y = 1, rule = Fade\no!\n",
            "Rules/Fade.rule",
                    "@RULE Fade\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,0\n",
            "broken.rle", "<html>404</html>",
            "__MACOSX/._fading.rle", "junk",
            ".git/old.rle", "o!",
            "notes.pdf", "junk");

    private final Aeon aeon = Aeon.load();

    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void listsPatternFilesAndOpensThemWithTheirRules(boolean zipped) throws IOException {
        List<LibraryEntry> entries = new FolderLibrary(collection(zipped), aeon).entries();
        assertEquals(
                List.of(":broken", ":fading", "ships:Gleiter", "ships / slow:high"),
                entries.stream()
                        .map(entry -> entry.shelf() + ":" + entry.name())
                        .toList());
        assertEquals("Fade", entries.get(1).open(aeon).rule().name());
        assertTrue(assertThrows(AeonException.class, () -> entries.get(0).open(aeon))
                .getMessage()
                .contains("broken.rle"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void namesObjectsInAnyPhaseAndOrientationButOnlyInTheirRule(boolean zipped) throws IOException {
        Aeon named = aeon.withLibraries(List.of(new FolderLibrary(collection(zipped), aeon)));
        Universe scene = named.files().parse("x = 0, y = 0\n2o8b2o$obo7b2o$o!", Progress.NONE);
        assertEquals(
                List.of("Gleiter", "block"),
                named.analyst().census(scene, Progress.NONE).rows().stream()
                        .map(row -> row.name().orElseThrow())
                        .sorted()
                        .toList());
        Universe block = named.library().byName("high").orElseThrow().open(named);
        assertEquals(
                Optional.of("HighLife block"),
                named.analyst().identify(block, Effort.DEFAULT, Progress.NONE).name());
    }

    @Test
    void aLibraryThatComesLastRenamesNothing() throws IOException {
        Aeon named = aeon.withLibraries(List.of(), List.of(new FolderLibrary(collection(false), aeon)));
        assertEquals(Optional.of("glider"), named.library().nameOf(aeon.rule("B3/S23"), "xq4_153"));
        assertEquals(Optional.of("HighLife block"), named.library().nameOf(aeon.rule("B36/S23"), "xs4_33"));
    }

    @Test
    void anUnreadableLibrarySaysWhyAndHidesNoOther() throws IOException {
        for (Path place : List.of(
                home.resolve("gone"),
                Files.writeString(home.resolve("a.zip"), "junk"),
                Files.writeString(home.resolve("a.rle"), "o!"))) {
            FolderLibrary library = new FolderLibrary(place, aeon);
            assertTrue(assertThrows(AeonException.class, library::entries)
                    .getMessage()
                    .startsWith(place.toString()));
            assertTrue(aeon.withLibraries(List.of(library))
                    .library()
                    .byName("glider")
                    .isPresent());
        }
    }

    private Path collection(boolean zipped) throws IOException {
        Path place = home.resolve(zipped ? "my patterns.zip" : "my patterns");
        if (zipped) {
            try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(place))) {
                for (Map.Entry<String, String> file : FILES.entrySet()) {
                    zip.putNextEntry(new ZipEntry(file.getKey()));
                    zip.write(file.getValue().getBytes(UTF_8));
                }
            }
        } else {
            for (Map.Entry<String, String> file : FILES.entrySet()) {
                Files.createDirectories(place.resolve(file.getKey()).getParent());
                Files.writeString(place.resolve(file.getKey()), file.getValue());
            }
        }
        return place;
    }
}
