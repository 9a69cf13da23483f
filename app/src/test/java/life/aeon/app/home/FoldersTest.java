package life.aeon.app.home;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FoldersTest {
    private static final Path HOME = Path.of("ada").toAbsolutePath();
    private static final Path OTHER = Path.of("other").toAbsolutePath();

    @Test
    void aeonHomeHoldsEverything() {
        assertEquals(Folders.in(OTHER), Folders.of(Map.of("AEON_HOME", "other"), "Linux", HOME));
    }

    @Test
    void linuxFollowsXdgAndIgnoresRelativePathsThere() {
        assertEquals(
                new Folders(OTHER.resolve("aeon"), HOME.resolve(".local/share/aeon")),
                Folders.of(Map.of("XDG_CONFIG_HOME", OTHER.toString(), "XDG_DATA_HOME", "relative"), "Linux", HOME));
    }

    @Test
    void macAndWindowsHaveTheirOwnPlaces() {
        assertEquals(
                Folders.in(HOME.resolve("Library/Application Support/Aeon")), Folders.of(Map.of(), "Mac OS X", HOME));
        assertEquals(
                Folders.in(OTHER.resolve("Aeon")), Folders.of(Map.of("APPDATA", OTHER.toString()), "Windows 11", HOME));
    }
}
