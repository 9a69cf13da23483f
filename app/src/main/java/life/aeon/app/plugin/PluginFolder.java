package life.aeon.app.plugin;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import life.aeon.api.AeonException;
import life.aeon.api.format.AtomicFiles;
import life.aeon.api.format.FileFailures;
import life.aeon.app.home.Folders;

/** A folder of plugin JARs, which need not exist. */
final class PluginFolder {
    private final Path folder;

    PluginFolder(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** The JARs in order of name. A JAR that is named in place of a folder stands for itself. */
    List<Path> jars() {
        if (!Files.isDirectory(folder)) {
            return Files.exists(folder) ? List.of(folder) : List.of();
        }
        List<Path> jars = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                // Hidden files are not plugins: macOS leaves a "._name.jar" beside each JAR on some disks.
                if (isJar(entry) && !String.valueOf(entry.getFileName()).startsWith(".")) {
                    jars.add(entry);
                }
            }
        } catch (IOException e) {
            throw new AeonException("cannot list the plugins in " + folder + ": " + FileFailures.describe(e), e);
        }
        jars.sort(null);
        return jars;
    }

    static boolean isJar(Path file) {
        return Ascii.toLowerCase(file.toString()).endsWith(".jar");
    }

    boolean holds(Path jar) {
        return folder.equals(jar.getParent());
    }

    Path placeFor(Path source) {
        if (!isJar(source)) {
            throw new AeonException("cannot install " + source + ": a plugin's name ends in .jar");
        }
        return folder.resolve(String.valueOf(source.getFileName()));
    }

    void copyIn(Path source) {
        Folders.create(folder);
        AtomicFiles.write(placeFor(source), out -> Files.copy(source, out));
    }

    void delete(Path jar) {
        try {
            Files.deleteIfExists(jar);
        } catch (IOException e) {
            throw new AeonException("cannot remove " + jar + ": " + FileFailures.describe(e), e);
        }
    }
}
