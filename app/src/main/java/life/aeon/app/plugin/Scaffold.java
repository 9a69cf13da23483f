package life.aeon.app.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import life.aeon.api.AeonException;
import life.aeon.api.format.FileFailures;
import life.aeon.app.home.Folders;

/**
 * Writes a new plugin's Maven project. Aeon is in no public repository, so the project gets a copy of Aeon's JARs to
 * compile and test against, and does not depend on where Aeon is installed.
 */
public final class Scaffold {
    /** What the template calls itself, in its artifact and its extensions' ids. */
    private static final String TEMPLATE_NAME = "my-plugin";

    private static final String TEMPLATE_VERSION = "@aeon.version@";

    private final Path lib;
    private final String version;

    /** Takes the template and the JARs from the {@code lib} folder of an installed Aeon. */
    public Scaffold(Path lib, String version) {
        this.lib = lib;
        this.version = version;
    }

    /** Fills a folder that is new or empty, and returns the plugin's name, which follows the folder's. */
    public String write(Path folder) {
        Path template = lib.resolve("template");
        if (!Files.isDirectory(template)) {
            throw new AeonException("this copy of Aeon has no plugin template at " + template);
        }
        String name = nameFor(folder);
        try {
            // A repository that has just been made or cloned holds only hidden files.
            if (list(Folders.create(folder)).stream().anyMatch(entry -> !isHidden(entry))) {
                throw new AeonException(folder + " is not empty");
            }
            fill(template, folder, name);
            Path jars = Folders.create(folder.resolve("aeon"));
            for (Path file : list(lib)) {
                if (PluginFolder.isJar(file)) {
                    // Written and not copied, which would pass on the permissions of a read-only installation.
                    Files.write(jars.resolve(lib.relativize(file)), Files.readAllBytes(file));
                }
            }
        } catch (IOException e) {
            throw new AeonException("cannot write the project in " + folder + ": " + FileFailures.describe(e), e);
        }
        return name;
    }

    private void fill(Path template, Path folder, String name) throws IOException {
        for (Path source : list(template)) {
            Path target = folder.resolve(template.relativize(source));
            if (Files.isDirectory(source)) {
                fill(source, Folders.create(target), name);
            } else if (!Files.exists(target)) {
                Files.writeString(
                        target,
                        Files.readString(source).replace(TEMPLATE_NAME, name).replace(TEMPLATE_VERSION, version));
            }
        }
    }

    private static String nameFor(Path folder) {
        String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName())
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        return name.isEmpty() ? TEMPLATE_NAME : name;
    }

    private static boolean isHidden(Path entry) {
        return String.valueOf(entry.getFileName()).startsWith(".");
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        }
    }
}
