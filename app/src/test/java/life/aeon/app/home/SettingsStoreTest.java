package life.aeon.app.home;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import life.aeon.api.AeonException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsStoreTest {
    private static final int KEYS_EACH = 40;

    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("settings.json");
    }

    private SettingsStore open() {
        Notices sink = new Notices();
        sink.listen(notices::add);
        return new SettingsStore(file(), sink);
    }

    @Test
    void changesLastAndLeaveOtherKeysAlone() {
        SettingsStore first = open();
        SettingsStore second = open();
        first.put("theme", "dark \"ü\"\n");
        first.put("gone", "soon");
        second.put("grid", "on");
        first.flush();
        first.remove("gone");
        first.flush();
        second.flush();
        assertEquals(Optional.of("dark \"ü\"\n"), open().get("theme"));
        assertEquals(Optional.of("on"), open().get("grid"));
        assertEquals(Optional.empty(), open().get("gone"));
    }

    /** One of the processes of the next test. Its last change is left for the exit to write. */
    public static void main(String[] arguments) {
        SettingsStore store = new SettingsStore(Path.of(arguments[0]), new Notices());
        for (int key = 0; key < KEYS_EACH; key++) {
            store.flush();
            store.put(arguments[1] + key, "set");
        }
    }

    @Test
    void twoProcessesLoseNothing() throws IOException, InterruptedException {
        List<Process> writers = new ArrayList<>();
        for (String prefix : List.of("a", "b")) {
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            String classPath = System.getProperty("java.class.path");
            writers.add(new ProcessBuilder(java, "-cp", classPath, getClass().getName(), file().toString(), prefix)
                    .start());
        }
        for (Process writer : writers) {
            assertEquals(0, writer.waitFor());
        }
        SettingsStore store = open();
        assertTrue(IntStream.range(0, KEYS_EACH)
                .allMatch(key ->
                        store.get("a" + key).isPresent() && store.get("b" + key).isPresent()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"version\": 1, \"values\": {\"a\": \"b", "[1]", "\0\0\0", "{\"values\": 3}"})
    void aCorruptFileIsSetAside(String corrupt) throws IOException {
        Files.writeString(file(), corrupt);
        assertEquals(Optional.empty(), open().get("a"));
        assertEquals(Optional.empty(), open().get("a"));
        assertEquals(1, notices.size());
        assertEquals(corrupt, Files.readString(Path.of(notices.get(0).replaceFirst(".* set aside as ", ""))));
    }

    @Test
    void aLaterReleasesFileKeepsWhatThisOneDoesNotKnow() throws IOException {
        String later = "\uFEFF{\"version\": 7, \"values\": {\"a\": \"b\", \"tree\": [42]}, \"more\": true}";
        Files.writeString(file(), later, StandardCharsets.UTF_16LE);
        SettingsStore store = open();
        store.put("c", store.get("a").orElseThrow());
        store.flush();
        assertEquals(
                "{\"version\":7,\"values\":{\"a\":\"b\",\"tree\":[42],\"c\":\"b\"},\"more\":true}",
                Files.readString(file()).replaceAll("\\s", ""));
    }

    @Test
    void aFolderThatCannotBeMadeIsExplained() throws IOException {
        Path blocked = Files.createFile(folder.resolve("blocked")).resolve("settings.json");
        SettingsStore store = new SettingsStore(blocked, new Notices());
        store.put("a", "b");
        assertEquals(Optional.of("b"), store.get("a"));
        assertTrue(assertThrows(AeonException.class, store::flush).getMessage().contains("blocked"));
        Files.delete(blocked.getParent());
        store.flush();
    }
}
