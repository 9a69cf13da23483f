package life.aeon.api.library;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.format.FileFailures;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.pattern.Box;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Apgcode;
import life.aeon.api.recognition.Effort;
import life.aeon.api.recognition.Identification;
import life.aeon.api.recognition.Motion;

/**
 * The pattern files in a folder or a zip, at any depth, each called by its file's name. A small file that holds
 * something periodic also names it wherever it is recognized, by the name stated inside the file if there is one. Each list is made on first use and
 * kept; no file is held open. Safe to share between threads.
 */
public final class FolderLibrary implements PatternLibrary {
    /** A larger file is listed, but not run to see what it names. */
    private static final long MAX_NAMING_BYTES = 16 << 10;

    private static final String NAME_COMMENT = "Name:";
    private static final int MAX_NAMING_CELLS = 1000;
    private static final Effort NAMING_EFFORT = new Effort(BigInteger.valueOf(1024), Duration.ofSeconds(10));

    private final Path location;
    private final Aeon aeon;
    private final Supplier<FolderListing> listing = Suppliers.memoize(this::list);
    private final Supplier<List<LibraryEntry>> entries = Suppliers.memoize(this::describe);
    private final Supplier<List<LibraryEntry>> known = Suppliers.memoize(this::identify);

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
    public List<LibraryEntry> known() {
        return known.get();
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

    private List<LibraryEntry> identify() {
        Analyst analyst = aeon.analyst();
        return inRoot(root -> {
            List<LibraryEntry> named = new ArrayList<>();
            for (FolderListing.File file : listing.get().files()) {
                if (file.bytes() <= MAX_NAMING_BYTES) {
                    withFacts(root, file, analyst).ifPresent(named::add);
                }
            }
            return List.copyOf(named);
        });
    }

    private Optional<LibraryEntry> withFacts(Path root, FolderListing.File file, Analyst analyst) {
        try {
            Universe universe = read(aeon, root, file, Progress.NONE);
            if (!isSmall(universe)) {
                return Optional.empty();
            }
            Identification found = analyst.identify(universe, NAMING_EFFORT, Progress.NONE);
            return found.motion()
                    .map(motion -> new LibraryEntry(
                            statedName(universe).orElse(file.name()),
                            List.of(),
                            file.shelf(),
                            "",
                            Optional.of(facts(universe, found, motion)),
                            Optional.empty(),
                            entry(file).source()));
        } catch (AeonException unreadable) {
            // It names nothing. Its fault is reported to whoever opens it, and must not spoil every census.
            return Optional.empty();
        }
    }

    private static Optional<String> statedName(Universe universe) {
        return universe.comments().stream()
                .filter(line -> line.startsWith(NAME_COMMENT))
                .map(line -> line.substring(NAME_COMMENT.length()).strip().replaceFirst("\\.(rle|cells)$", ""))
                .filter(name -> !name.isEmpty())
                .findFirst();
    }

    private static Facts facts(Universe universe, Identification found, Motion motion) {
        long dx = motion.dx().abs().longValueExact();
        long dy = motion.dy().abs().longValueExact();
        return new Facts(
                universe.rule().name(),
                found.kind(),
                found.census().isPresent(),
                motion.period().longValueExact(),
                Math.max(dx, dy),
                Math.min(dx, dy),
                // A growth code is shared by every gun of one period, so it would give this name to strangers.
                found.apgcode().filter(code -> code.startsWith("x")));
    }

    private static boolean isSmall(Universe universe) {
        Optional<Box> bounds = universe.pattern().bounds();
        return bounds.isPresent()
                && universe.pattern().root().saturatedPopulation() <= MAX_NAMING_CELLS
                && bounds.get().width().multiply(bounds.get().height()).compareTo(BigInteger.valueOf(Apgcode.MAX_AREA))
                        <= 0;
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
