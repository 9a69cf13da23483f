package life.aeon.app.home;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Objects;

/** The copy of Aeon that is running. */
public final class Installation {
    private Installation() {}

    /** The release, as the JAR's manifest gives it. */
    public static String version() {
        return Objects.requireNonNullElse(Installation.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    /** The program's own JAR, whose manifest names the others beside it. */
    public static Path jar() {
        try {
            return Path.of(Installation.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
