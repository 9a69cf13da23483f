package life.aeon.app.plugin;

import java.nio.file.Path;
import java.util.List;

/**
 * The state of one JAR.
 *
 * @param installed whether it lies in the user's plugin folder, from which it can be removed
 */
public record PluginReport(
        Path jar, boolean installed, boolean enabled, List<Provided> provided, List<Failure> failures) {}
