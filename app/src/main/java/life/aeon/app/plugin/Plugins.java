package life.aeon.app.plugin;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import life.aeon.api.AeonException;
import life.aeon.api.Extension;
import life.aeon.api.Extensions;
import life.aeon.app.home.Notices;
import life.aeon.app.home.SettingsStore;
import life.aeon.app.plugin.PluginJar.Member;

/**
 * The built-in extensions followed by those of the user's JARs. Where ids clash, the earlier wins. Every failure is
 * posted as a notice, and none is thrown at somebody who only asks for extensions.
 *
 * <p>Any thread may call it. Loading a JAR's extensions runs its code, so it may take seconds where that hangs.
 */
public final class Plugins implements Extensions, AutoCloseable {
    public static final String WARNING = "A plugin is a program that runs with your rights: it can read, change and"
            + " send your files. Install only plugins that you trust.";

    /** How long a plugin may keep a caller waiting. */
    public static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Extensions builtIn = BuiltIns.EXTENSIONS;
    private final PluginFolder installed;
    private final SettingsStore settings;
    private final Notices notices;
    private final Duration patience;
    private final List<PluginJar> jars = new CopyOnWriteArrayList<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    /** Starts with the built-ins alone. */
    public Plugins(Path userFolder, SettingsStore settings, Notices notices, Duration patience) {
        this.installed = new PluginFolder(userFolder);
        this.settings = settings;
        this.notices = notices;
        this.patience = patience;
    }

    /** Adds the JARs in these folders, and then those in the user's. */
    public void discover(List<Path> folders) {
        for (Path folder : folders) {
            addAll(new PluginFolder(folder));
        }
        addAll(installed);
    }

    private void addAll(PluginFolder folder) {
        try {
            for (Path jar : folder.jars()) {
                if (find(jar).isEmpty()) {
                    jars.add(open(jar));
                }
            }
        } catch (AeonException e) {
            notices.post(e.getMessage());
        }
    }

    private PluginJar open(Path path) {
        PluginJar jar = new PluginJar(path, patience, failure -> notices.post(failure.toString()));
        if (isEnabled(path)) {
            jar.open();
        }
        return jar;
    }

    @Override
    public <T extends Extension> List<T> all(Class<T> service) {
        if (jars.isEmpty()) {
            return builtIn.all(service);
        }
        List<T> all = new ArrayList<>(builtIn.all(service));
        for (ExtensionKind kind : ExtensionKind.values()) {
            if (kind.service() == service) {
                withoutClashes(kind, jars).forEach(member -> all.add(service.cast(member.extension())));
            }
        }
        return List.copyOf(all);
    }

    /** The members of one kind, after withdrawing each whose id is taken. */
    private List<Member> withoutClashes(ExtensionKind kind, List<PluginJar> inOrder) {
        Map<String, String> owners = new HashMap<>();
        builtIn.all(kind.service()).forEach(extension -> owners.put(extension.id(), "Aeon itself"));
        List<Member> accepted = new ArrayList<>();
        for (PluginJar jar : inOrder) {
            for (Member member : jar.members(kind)) {
                String owner =
                        owners.putIfAbsent(member.description().id(), jar.path().toString());
                if (owner == null) {
                    accepted.add(member);
                } else {
                    jar.withdraw(member.description(), member.description() + " clashes with one in " + owner);
                }
            }
        }
        return accepted;
    }

    private void loadEveryKind(List<PluginJar> inOrder) {
        for (ExtensionKind kind : ExtensionKind.values()) {
            withoutClashes(kind, inOrder);
        }
    }

    public List<Provided> builtIns() {
        List<Provided> provided = new ArrayList<>();
        for (ExtensionKind kind : ExtensionKind.values()) {
            builtIn.all(kind.service()).forEach(extension -> provided.add(Provided.of(kind, extension)));
        }
        return provided;
    }

    /** The state of each JAR, after loading all that it provides. */
    public List<PluginReport> reports() {
        loadEveryKind(jars);
        return jars.stream().map(this::report).toList();
    }

    private PluginReport report(PluginJar jar) {
        Path path = jar.path();
        return new PluginReport(path, installed.holds(path), isEnabled(path), jar.provided(), jar.failures());
    }

    /** Calls the listener, on the thread that made the change, after a JAR has come, gone or been switched. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /**
     * Copies a JAR into the user's folder, replacing one of the same name, and puts it to use. This runs the JAR's
     * code, so show the {@link #WARNING} first.
     *
     * @throws AeonException with nothing changed, unless everything in the JAR loads
     */
    public synchronized PluginReport install(Path source) {
        Path target = installed.placeFor(source);
        try (PluginJar trial = new PluginJar(source, patience, failure -> {})) {
            trial.open();
            List<PluginJar> rivals = new ArrayList<>(jars);
            rivals.removeIf(jar -> jar.path().equals(target) || !installed.holds(jar.path()));
            rivals.add(trial);
            loadEveryKind(rivals);
            List<Failure> failures = report(trial).failures();
            if (!failures.isEmpty()) {
                throw new AeonException(
                        "cannot install " + source + ": " + failures.get(0).reason());
            }
        }
        reopenAfter(target, () -> {
            installed.copyIn(source);
            storeEnabled(target, true);
        });
        return report(find(target).orElseThrow());
    }

    /** Deletes a JAR from the user's folder. */
    public synchronized void remove(Path jar) {
        if (!installed.holds(jar)) {
            throw new AeonException(jar + " is not in your plugin folder, so it can only be disabled");
        }
        reopenAfter(jar, () -> {
            installed.delete(jar);
            storeEnabled(jar, true);
        });
    }

    /** Switches a JAR on or off, now and for later starts. Switching it on also gives what has failed another try. */
    public synchronized void setEnabled(Path jar, boolean enabled) {
        reopenAfter(jar, () -> storeEnabled(jar, enabled));
    }

    private void storeEnabled(Path jar, boolean enabled) {
        if (!enabled) {
            settings.put(disabledKey(jar), "true");
        } else if (!isEnabled(jar)) {
            settings.remove(disabledKey(jar));
        }
        settings.flush();
    }

    /** Makes a change while the JAR is closed, since Windows cannot replace or delete an open file. */
    private void reopenAfter(Path path, Runnable change) {
        Optional<PluginJar> earlier = find(path);
        earlier.ifPresent(PluginJar::close);
        try {
            change.run();
        } finally {
            earlier.ifPresent(jars::remove);
            if (Files.exists(path)) {
                jars.add(open(path));
            }
            listeners.forEach(Runnable::run);
        }
    }

    /** The known JAR that a user means by its path, or by its file name with or without {@code .jar}. */
    public Path named(String name) {
        List<String> names = new ArrayList<>();
        for (PluginJar jar : jars) {
            String fileName = String.valueOf(jar.path().getFileName());
            if (List.of(name, name + ".jar").contains(fileName)
                    || jar.path().toString().equals(name)) {
                return jar.path();
            }
            names.add(fileName);
        }
        String choices = names.isEmpty() ? "none is installed" : "choose from " + String.join(", ", names);
        throw new AeonException("there is no plugin \"" + name + "\"; " + choices);
    }

    /** The JAR from which an extension came; absent for a built-in. */
    public Optional<Path> sourceOf(Extension extension) {
        return jars.stream().filter(jar -> jar.holds(extension)).findFirst().map(PluginJar::path);
    }

    /** The JAR whose code is innermost in a stack trace; absent if no plugin's is there. */
    public Optional<Path> culprit(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            for (PluginJar jar : jars) {
                if (jar.path().toString().equals(frame.getClassLoaderName())) {
                    return Optional.of(jar.path());
                }
            }
        }
        return Optional.empty();
    }

    /**
     * Reports an exception from a listener, task or painter against the plugin whose code threw it.
     *
     * @return false, having done nothing, if no plugin is in its stack trace
     */
    public boolean blame(Throwable thrown) {
        Optional<Path> culprit = culprit(Faults.unwrap(thrown).getStackTrace());
        culprit.ifPresent(jar -> blame(jar, Faults.describe(thrown)));
        return culprit.isPresent();
    }

    /** Adds to a JAR's failures. */
    public void blame(Path jar, String reason) {
        find(jar).ifPresent(found -> found.fail(reason));
    }

    private Optional<PluginJar> find(Path path) {
        return jars.stream().filter(jar -> jar.path().equals(path)).findFirst();
    }

    private boolean isEnabled(Path jar) {
        return settings.get(disabledKey(jar)).isEmpty();
    }

    private static String disabledKey(Path jar) {
        return "plugins.disabled." + jar.getFileName();
    }

    /** Frees the JARs' files. */
    @Override
    public void close() {
        jars.forEach(PluginJar::close);
    }
}
