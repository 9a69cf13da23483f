package life.aeon.app.host;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import life.aeon.api.Aeon;
import life.aeon.api.library.FolderLibrary;
import life.aeon.app.home.Folders;
import life.aeon.app.home.Notices;
import life.aeon.app.home.SettingsStore;
import life.aeon.app.plugin.Plugins;

/** Everything that one start of Aeon shares. Any thread may use it. Making one writes nothing and runs no plugin. */
public final class Host {
    private static final String LIBRARY_FOLDERS = "library.folders";

    private final Folders folders;
    private final HostOptions options;
    private final Notices notices = new Notices();
    private final SettingsStore settings;
    private final Plugins plugins;
    private volatile Aeon aeon;

    public Host(Folders folders, HostOptions options) {
        this.folders = folders;
        this.options = options;
        settings = new SettingsStore(folders.config().resolve("settings.json"), notices);
        plugins = new Plugins(folders.plugins(), settings, notices, Plugins.PATIENCE);
        if (options.loadsPlugins()) {
            plugins.discover(options.pluginFolders());
        }
        aeon = newContext();
        plugins.onChange(() -> aeon = newContext());
    }

    private Aeon newContext() {
        Aeon bare = Aeon.of(plugins)
                .withEngineOptions(options.engine())
                .withRuleFolders(append(options.ruleFolders(), folders.rules()));
        return bare.withLibraries(
                librariesIn(append(options.nameFolders(), folders.patterns()), bare),
                librariesIn(libraryFolders(), bare));
    }

    private static List<FolderLibrary> librariesIn(List<Path> places, Aeon reader) {
        return places.stream()
                .filter(Files::exists)
                .distinct()
                .map(folder -> new FolderLibrary(folder, reader))
                .toList();
    }

    /** A host with default options that keeps everything in one folder. */
    public static Host in(Path home) {
        return new Host(Folders.in(home), HostOptions.defaults());
    }

    /** The context: the same one until the plugins or the library folders change. */
    public Aeon aeon() {
        return aeon;
    }

    public Folders folders() {
        return folders;
    }

    public SettingsStore settings() {
        return settings;
    }

    public Plugins plugins() {
        return plugins;
    }

    public Notices notices() {
        return notices;
    }

    /** The folders and zips that the user has added to the library, even those on a disk that is unplugged. */
    public List<Path> libraryFolders() {
        List<Path> stored = new ArrayList<>();
        for (String line : settings.get(LIBRARY_FOLDERS).orElse("").lines().toList()) {
            try {
                stored.add(Path.of(line));
            } catch (InvalidPathException e) {
                notices.post("the library folder " + line + " cannot be opened: " + e.getReason());
            }
        }
        return stored;
    }

    public void setLibraryFolders(List<Path> chosen) {
        settings.put(
                LIBRARY_FOLDERS,
                chosen.stream().map(path -> path.toAbsolutePath().toString()).collect(Collectors.joining("\n")));
        aeon = newContext();
    }

    /** What a word on the command line stands for, under the rule that the options give, if any. */
    public Input input(String argument) {
        return new Input(argument, aeon, options.rule());
    }

    private static List<Path> append(List<Path> given, Path usersOwn) {
        List<Path> all = new ArrayList<>(given);
        all.add(usersOwn);
        return all;
    }
}
