package life.aeon.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import life.aeon.api.AeonException;
import life.aeon.api.engine.EngineOptions;
import life.aeon.app.host.HostOptions;
import org.jspecify.annotations.Nullable;

/** The options that every command takes, before or after its name. */
final class CommonOptions {
    private static final int MAX_THREADS = 1024;

    private @Nullable String rule;
    private List<Path> ruleFolders = List.of();
    private List<Path> nameFolders = List.of();
    private String engine = EngineOptions.AUTO;
    private @Nullable String memory;
    private @Nullable Integer threads;
    private List<Path> pluginFolders = List.of();
    private boolean noPlugins;
    private boolean json;

    void declare(Syntax syntax) {
        syntax.option("--rule RULE", String.class, given -> rule = given, "Use this rule, not the input's.");
        syntax.paths("--rules DIR", "1", given -> ruleFolders = given, "Look for .rule files here too.");
        syntax.paths(
                "--names DIR",
                "1",
                given -> nameFolders = given,
                "Name objects after the pattern files in this folder or zip.");
        syntax.option("--engine ID", String.class, given -> engine = given, "The engine. Default: auto.");
        syntax.option(
                "--memory SIZE", String.class, given -> memory = given, "The engine's budget, such as 512m or 8g.");
        syntax.option("--threads N", Integer.class, given -> threads = given, "Default: one for each core.");
        syntax.paths("--plugins DIR", "1", given -> pluginFolders = given, "Load the plugin JARs here too.");
        syntax.flag("--no-plugins", given -> noPlugins = given, "Start with the built-ins only.");
        syntax.flag("--json", given -> json = given, "Print one JSON object and nothing else.");
    }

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
