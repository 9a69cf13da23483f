package life.aeon.app.plugin;

import java.nio.file.Path;

/** Something wrong with a plugin JAR, in plain text for the user. */
public record Failure(Path jar, String reason) {
    @Override
    public String toString() {
        return "plugin " + jar + ": " + reason;
    }
}
