package life.aeon.app.home;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import life.aeon.api.AeonException;
import life.aeon.api.format.FileFailures;

/**
 * Where a user's own files live. None of these folders need exist: whoever writes to one calls {@link #create}.
 *
 * @param config holds settings and layouts
 * @param data holds the other folders
 */
public record Folders(Path config, Path data) {
    /** Everything in one folder, as {@code AEON_HOME} asks. */
    public static Folders in(Path home) {
        return new Folders(home, home);
    }

    /** The folder that {@code AEON_HOME} names, or else those of this system's conventions. */
    public static Folders ofUser() {
        return of(System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
    }

    static Folders of(Map<String, String> environment, String system, Path userHome) {
        String chosen = environment.getOrDefault("AEON_HOME", "");
        if (!chosen.isEmpty()) {
            return in(Path.of(chosen).toAbsolutePath());
        }
        if (system.startsWith("Windows")) {
            return in(absolute(environment, "APPDATA", userHome.resolve("AppData/Roaming"))
                    .resolve("Aeon"));
        }
        // Java takes user.home from the password file, which other programs consult only when HOME is unset.
        Path home = absolute(environment, "HOME", userHome);
        if (system.startsWith("Mac")) {
            return in(home.resolve("Library/Application Support/Aeon"));
        }
        return new Folders(
                absolute(environment, "XDG_CONFIG_HOME", home.resolve(".config"))
                        .resolve("aeon"),
                absolute(environment, "XDG_DATA_HOME", home.resolve(".local/share"))
                        .resolve("aeon"));
    }

    private static Path absolute(Map<String, String> environment, String variable, Path otherwise) {
        Path named = Path.of(environment.getOrDefault(variable, ""));
        return named.isAbsolute() ? named : otherwise;
    }

    /** Makes the folder and its parents where they are missing, and returns it. */
    public static Path create(Path folder) {
        try {
            return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
        } catch (IOException e) {
            throw new AeonException("cannot make the folder " + folder + ": " + FileFailures.describe(e), e);
        }
    }

    public Path plugins() {
        return data.resolve("plugins");
    }

    public Path rules() {
        return data.resolve("rules");
    }

    /** Pattern files that give their names to the objects they hold. */
    public Path patterns() {
        return data.resolve("patterns");
    }

    public Path recovery() {
        return data.resolve("recovery");
    }
}
