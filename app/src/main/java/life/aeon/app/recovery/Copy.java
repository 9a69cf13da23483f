package life.aeon.app.recovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.format.AtomicFiles;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Topology;
import life.aeon.app.home.Folders;

/**
 * One document as it is kept for recovery: a folder with an ordinary macrocell file, its rule's file if it has one, and
 * a description that is written last.
 */
public record Copy(String name, Optional<Path> file, Universe universe) {
    private static final String VERSION = "1";
    private static final String DESCRIPTION = "about.properties";
    private static final String CELLS = "pattern.mc";

    static boolean isIn(Path folder) {
        return Files.exists(folder.resolve(DESCRIPTION));
    }

    void write(Path folder, Aeon aeon) {
        Folders.create(folder);
        Rule rule = universe.rule();
        rule.definition()
                .ifPresent(text -> AtomicFiles.write(
                        folder.resolve(rule.on(Topology.UNBOUNDED).name() + ".rule"),
                        out -> out.write(text.getBytes(UTF_8))));
        aeon.files().write(universe, folder.resolve(CELLS), Progress.NONE);
        Properties about = new Properties();
        about.setProperty("version", VERSION);
        about.setProperty("name", name);
        file.ifPresent(path -> about.setProperty("file", path.toString()));
        AtomicFiles.write(folder.resolve(DESCRIPTION), out -> about.store(out, null));
    }

    static Copy read(Path folder, Aeon aeon) {
        Properties about = new Properties();
        try (InputStream in = Files.newInputStream(folder.resolve(DESCRIPTION))) {
            about.load(in);
            if (!VERSION.equals(about.getProperty("version"))) {
                throw new AeonException("its description is damaged, or from a later release");
            }
            return new Copy(
                    about.getProperty("name", "Recovered"),
                    Optional.ofNullable(about.getProperty("file")).map(Path::of),
                    aeon.files().read(folder.resolve(CELLS), Progress.NONE));
        } catch (IOException | IllegalArgumentException e) {
            throw new AeonException("its description cannot be read", e);
        }
    }
}
