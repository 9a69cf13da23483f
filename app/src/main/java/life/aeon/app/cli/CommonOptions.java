package life.aeon.app.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.aeon.api.AeonException;
import life.aeon.api.engine.EngineOptions;
import life.aeon.app.host.HostOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every command takes, before or after its name. */
final class CommonOptions {
    private static final int MAX_THREADS = 1024;

    @Option(names = "--rule", scope = INHERIT, paramLabel = "RULE", description = "Use this rule, not the input's.")
    private @Nullable String rule;

    @Option(names = "--rules", scope = INHERIT, paramLabel = "DIR", description = "Look for .rule files here too.")
    private List<Path> ruleFolders = new ArrayList<>();

    @Option(
            names = "--names",
            scope = INHERIT,
            paramLabel = "DIR",
            description = "Name objects after the pattern files in this folder or zip.")
    private List<Path> nameFolders = new ArrayList<>();

    @Option(names = "--engine", scope = INHERIT, paramLabel = "ID", description = "The engine. Default: auto.")
    private String engine = EngineOptions.AUTO;

    @Option(
            names = "--memory",
            scope = INHERIT,
            paramLabel = "SIZE",
            description = "The engine's budget, such as 512m or 8g.")
    private @Nullable String memory;

    @Option(names = "--threads", scope = INHERIT, paramLabel = "N", description = "Default: one for each core.")
    private @Nullable Integer threads;

    @Option(names = "--plugins", scope = INHERIT, paramLabel = "DIR", description = "Load the plugin JARs here too.")
    private List<Path> pluginFolders = new ArrayList<>();

    @Option(names = "--no-plugins", scope = INHERIT, description = "Start with the built-ins only.")
    private boolean noPlugins;

    @Option(names = "--json", scope = INHERIT, description = "Print one JSON object and nothing else.")
    private boolean json;

    Optional<String> rule() {
        return Optional.ofNullable(rule);
    }

    boolean json() {
        return json;
    }

    HostOptions forHost() {
        EngineOptions options = EngineOptions.defaults().withEngineId(engine);
        if (threads != null) {
            if (threads < 1 || threads > MAX_THREADS) {
                throw new UsageException("--threads must be from 1 to " + MAX_THREADS);
            }
            options = options.withThreads(threads);
        }
        if (memory != null) {
            options = options.withMemoryBytes(MemorySize.withinHeap(MemorySize.parse(memory)));
        }
        return new HostOptions(
                options,
                rule(),
                existing("--rules", ruleFolders),
                existing("--names", nameFolders),
                existing("--plugins", pluginFolders),
                !noPlugins);
    }

    private static List<Path> existing(String option, List<Path> folders) {
        for (Path folder : folders) {
            if (!Files.exists(folder)) {
                throw new AeonException(option + " " + folder + ": no such folder");
            }
        }
        return folders;
    }
}
