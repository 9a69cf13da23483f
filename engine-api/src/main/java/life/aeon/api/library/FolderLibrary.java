package life.aeon.api.library;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.format.FileFailures;
import life.aeon.api.format.PatternFormat;

/**
 * The pattern files in a folder or a zip, at any depth, each called by its file's name. A small file that holds
 * something periodic also names it wherever it is recognized, by the name stated inside the file if there is one. Each list is made on first use and
 * kept; no file is held open. Safe to share between threads.
 */
public final class FolderLibrary implements PatternLibrary {
    private final Path location;
    private final Aeon aeon;
    private final Supplier<FolderListing> listing = Suppliers.memoize(this::list);
    private final Supplier<List<LibraryEntry>> entries = Suppliers.memoize(this::describe);
    private final Map<String, List<LibraryEntry>> knownByRule = new ConcurrentHashMap<>();

    /**
     * Reads nothing yet. If the place proves unreadable, the lists throw an {@link AeonException}.
     *
     * @param aeon a context without this library, in which its files are identified
     */
    public FolderLibrary(Path folderOrZip, Aeon aeon) {
        this.location = folderOrZip.toAbsolutePath().normalize();
        this.aeon = aeon;
    }

    @Override
    public String id() {
        return location.toString();
    }

    @Override
    public String displayName() {
        return location.getNameCount() == 0 ? id() : location.getFileName().toString();
    }

    @Override
    public List<LibraryEntry> entries() {
        return entries.get();
    }

    @Override
    public List<LibraryEntry> known(String rule) {
        return knownByRule.computeIfAbsent(rule, this::identify);
    }

    private FolderListing list() {
        Set<String> endings = aeon.extensions(PatternFormat.class).stream()
                .flatMap(format -> format.fileExtensions().stream())
                .collect(Collectors.toSet());
        return inRoot(root -> FolderListing.of(root, endings));
    }

    private List<LibraryEntry> describe() {
        return listing.get().files().stream().map(this::entry).toList();
    }

    private LibraryEntry entry(FolderListing.File file) {
        return new LibraryEntry(
                file.name(),
                file.shelf(),
                "",
                (context, progress) -> inRoot(root -> read(context, root, file, progress)));
    }

    private Universe read(Aeon context, Path root, FolderListing.File file, Progress progress) {
        List<Path> ruleFolders = new ArrayList<>(context.ruleFolders());
        listing.get().ruleFolders().forEach(folder -> ruleFolders.add(root.resolve(folder)));
        // Golly keeps the rules of its collection beside the collection.
        ruleFolders.add(location.resolveSibling("Rules"));
        return context.withRuleFolders(ruleFolders).files().read(root.resolve(file.path()), progress);
    }

    private List<LibraryEntry> identify(String rule) {
        // Compiling the rule files of a whole collection would take seconds, and a built-in rule needs none of them.
        Aeon bare = aeon.withRuleFolders(List.of());
        boolean builtIn = knows(bare, rule);
        return inRoot(root -> {
            List<LibraryEntry> named = new ArrayList<>();
            try (FileNaming naming = new FileNaming(aeon, rule)) {
                for (FolderListing.File file : listing.get().files()) {
                    if (file.bytes() <= FileNaming.MAX_BYTES
                            && !file.path().toLowerCase(Locale.ROOT).endsWith(".zip")) {
                        naming.name(
                                        entry(file),
                                        () -> builtIn
                                                ? bare.files().read(root.resolve(file.path()), Progress.NONE)
                                                : read(aeon, root, file, Progress.NONE))
                                .ifPresent(named::add);
                    }
                }
            }
            return List.copyOf(named);
        });
    }

    private static boolean knows(Aeon context, String rule) {
        try {
            context.rule(rule);
            return true;
        } catch (AeonException missing) {
            return false;
        }
    }

    private interface RootReader<T> {
        T read(Path root) throws IOException;
    }

    private <T> T inRoot(RootReader<T> reader) {
        try {
            if (Files.isDirectory(location)) {
                return reader.read(location);
            }
            try (FileSystem zip = FileSystems.newFileSystem(location)) {
                return reader.read(zip.getPath("/"));
            }
        } catch (ProviderNotFoundException e) {
            throw new AeonException(location + ": it is neither a folder nor a zip", e);
        } catch (IOException e) {
            throw new AeonException(location + ": " + FileFailures.describe(e), e);
        }
    }
}
