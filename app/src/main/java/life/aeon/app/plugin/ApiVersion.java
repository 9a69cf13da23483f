package life.aeon.app.plugin;

import com.google.common.primitives.Ints;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipException;
import life.aeon.api.format.FileFailures;

/** The check of a JAR's manifest that comes before any of its classes is loaded. */
public final class ApiVersion {
    /** Rises with each release that adds to the API. Plugins for earlier versions keep working. */
    public static final int CURRENT = 1;

    public static final String ATTRIBUTE = "Aeon-Api-Version";

    private ApiVersion() {}

    /** Why this Aeon cannot load the JAR; absent if it can. */
    static Optional<String> objection(Path jar) {
        try (JarFile file = new JarFile(jar.toFile())) {
            Manifest manifest = file.getManifest();
            String text = manifest == null ? null : manifest.getMainAttributes().getValue(ATTRIBUTE);
            Integer version = text == null ? null : Ints.tryParse(text.strip());
            if (version == null || version < 1) {
                return Optional.of(
                        "it is not an Aeon plugin: its manifest lacks a line such as " + ATTRIBUTE + ": " + CURRENT);
            }
            return version <= CURRENT
                    ? Optional.empty()
                    : Optional.of("it needs a newer Aeon: it uses API version " + version + ", and this is " + CURRENT);
        } catch (ZipException e) {
            return Optional.of("it is corrupt, or not a JAR (" + e.getMessage() + ")");
        } catch (IOException e) {
            return Optional.of("it cannot be read: " + FileFailures.describe(e));
        }
    }
}
