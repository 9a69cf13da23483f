package life.aeon.app.host;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import life.aeon.api.engine.EngineOptions;

/**
 * What the user chose for this start. Each list of folders comes before the user's own folder of that kind.
 *
 * @param rule replaces the rule of every input
 * @param loadsPlugins false for the built-ins alone
 */
public record HostOptions(
        EngineOptions engine,
        Optional<String> rule,
        List<Path> ruleFolders,
        List<Path> nameFolders,
        List<Path> pluginFolders,
        boolean loadsPlugins) {
    public static HostOptions defaults() {
        return new HostOptions(EngineOptions.defaults(), Optional.empty(), List.of(), List.of(), List.of(), true);
    }
}
