package life.aeon.app.plugin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import life.aeon.api.Extension;
import life.aeon.api.library.PatternLibrary;
import life.aeon.app.home.Notices;
import life.aeon.app.home.SettingsStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A user's folder, and a start of the plugin host on it. */
abstract class PluginFixture {
    final List<String> notices = new CopyOnWriteArrayList<>();

    @TempDir
    Path home;

    Plugins plugins;
    Duration patience = Duration.ofSeconds(30);

    Path installed(String name) {
        return home.resolve("plugins").resolve(name);
    }

    void start() {
        stop();
        Notices sink = new Notices();
        sink.listen(notices::add);
        plugins = new Plugins(
                home.resolve("plugins"), new SettingsStore(home.resolve("settings.json"), sink), sink, patience);
        plugins.discover(List.of());
    }

    void startWith(GeneratedJar jar) throws IOException {
        jar.writeTo(installed("tested.jar"));
        start();
    }

    @AfterEach
    void stop() {
        if (plugins != null) {
            plugins.close();
        }
    }

    /** The ids of the libraries that come from JARs. */
    List<String> libraries() {
        return plugins.all(PatternLibrary.class).stream()
                .filter(library -> plugins.sourceOf(library).isPresent())
                .map(Extension::id)
                .toList();
    }

    /** That there is just this failure, both listed and announced under the JAR's name. */
    void assertFailure(String reason) {
        List<Failure> failures = plugins.reports().stream()
                .flatMap(report -> report.failures().stream())
                .toList();
        assertEquals(1, failures.size(), failures.toString());
        assertEquals(installed("tested.jar"), failures.get(0).jar());
        assertTrue(failures.get(0).reason().contains(reason), failures.toString());
        assertEquals(List.of(failures.get(0).toString()), notices);
    }
}
