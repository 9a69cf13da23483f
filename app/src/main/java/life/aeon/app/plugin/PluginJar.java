package life.aeon.app.plugin;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import life.aeon.api.AeonException;
import life.aeon.api.Extension;
import life.aeon.api.Progress;
import life.aeon.api.format.FileFailures;
import org.jspecify.annotations.Nullable;

/** One JAR, with its extensions and failures. Each kind of extension is loaded when it is first asked for. */
final class PluginJar implements AutoCloseable {
    /** {@link ServiceLoader} does not promise to get past a bad registration, so the attempts are counted. */
    private static final int MAX_PROVIDERS = 1_000;

    /** An extension behind its guard. */
    record Member(Provided description, Extension extension) {}

    private final Path path;
    private final Duration patience;
    private final Consumer<Failure> onFailure;
    private final Set<ExtensionKind> loadedKinds = EnumSet.noneOf(ExtensionKind.class);
    private final List<Member> members = new CopyOnWriteArrayList<>();
    private final List<Failure> failures = new CopyOnWriteArrayList<>();
    private volatile @Nullable PluginClassLoader loader;

    /** A JAR that provides nothing until it is opened. */
    PluginJar(Path path, Duration patience, Consumer<Failure> onFailure) {
        this.path = path;
        this.patience = patience;
        this.onFailure = onFailure;
    }

    /** Checks the manifest, and loads no class. */
    void open() {
        Optional<String> objection = ApiVersion.objection(path);
        if (objection.isPresent()) {
            fail(objection.get());
            return;
        }
        try {
            loader = new PluginClassLoader(path);
        } catch (IOException e) {
            fail(FileFailures.describe(e));
        }
    }

    Path path() {
        return path;
    }

    /** Those found so far. */
    List<Failure> failures() {
        return List.copyOf(failures);
    }

    boolean holds(Extension extension) {
        return members.stream().anyMatch(member -> member.extension().equals(extension));
    }

    /** The working extensions of one kind. */
    synchronized List<Member> members(ExtensionKind kind) {
        PluginClassLoader open = loader;
        if (open != null && loadedKinds.add(kind)) {
            load(kind, open);
        }
        return members.stream()
                .filter(member -> member.description().kind() == kind)
                .toList();
    }

    private void load(ExtensionKind kind, ClassLoader open) {
        Iterator<? extends ServiceLoader.Provider<? extends Extension>> providers =
                ServiceLoader.load(kind.service(), open).stream().iterator();
        for (int attempt = 0; attempt < MAX_PROVIDERS; attempt++) {
            try {
                if (!providers.hasNext()) {
                    return;
                }
                create(kind, providers.next(), open);
            } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
                fail("its " + kind.label() + " cannot be loaded: " + Faults.describe(e));
            }
        }
    }

    private void create(ExtensionKind kind, ServiceLoader.Provider<? extends Extension> provider, ClassLoader open) {
        try {
            Map.Entry<Provided, Extension> made = new Watchdog(open, patience, Progress.NONE).await(() -> {
                Extension extension = provider.get();
                Provided description = Provided.of(kind, extension);
                if (description.id() == null || description.id().isBlank() || description.displayName() == null) {
                    throw new AeonException("it has no id or no display name");
                }
                return Map.entry(description, extension);
            });
            Guard guard = new Guard(made.getKey(), open, patience, reason -> withdraw(made.getKey(), reason));
            members.add(new Member(made.getKey(), guard.around(kind.service(), made.getValue())));
        } catch (ExecutionException e) {
            fail("the " + kind.label() + " " + provider.type().getName() + " failed to start: " + Faults.describe(e));
        }
    }

    /** Takes one extension out of service, until the JAR is next opened. */
    @SuppressWarnings("ReferenceEquality") // Of two members that clash, only this very one goes.
    Failure withdraw(Provided description, String reason) {
        members.removeIf(member -> member.description() == description);
        return fail(reason);
    }

    Failure fail(String reason) {
        Failure failure = new Failure(path, reason);
        if (!failures.contains(failure)) {
            failures.add(failure);
            onFailure.accept(failure);
        }
        return failure;
    }

    /** Every working extension, of every kind. */
    List<Provided> provided() {
        List<Provided> provided = new ArrayList<>();
        for (ExtensionKind kind : ExtensionKind.values()) {
            members(kind).forEach(member -> provided.add(member.description()));
        }
        if (loader != null && provided.isEmpty() && failures.isEmpty()) {
            fail("it registers no extension under META-INF/services");
        }
        return provided;
    }

    /** Frees the file. Classes that are already loaded live on for as long as something refers to them. */
    @Override
    public void close() {
        PluginClassLoader open = loader;
        loader = null;
        members.clear();
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException e) {
            fail("it cannot be closed: " + FileFailures.describe(e));
        }
    }
}
