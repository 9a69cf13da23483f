package life.aeon.app.recovery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;

/** The copies of workbenches that did not end normally. While it is open, no other workbench is offered them. */
public final class Leftovers {
    private final List<Locker> lockers = new ArrayList<>();
    private final Map<Path, Copy> copies = new LinkedHashMap<>();
    private final Consumer<String> complaints;

    private Leftovers(Consumer<String> complaints) {
        this.complaints = complaints;
    }

    /** Reads them all. One that cannot be read is set aside, with a complaint. */
    public static Leftovers find(Path root, Aeon aeon, Consumer<String> complaints) {
        Leftovers found = new Leftovers(complaints);
        if (Files.isDirectory(root)) {
            try (Stream<Path> children = Files.list(root)) {
                for (Path folder : children.filter(Leftovers::isLocker).sorted().toList()) {
                    found.collect(folder, aeon);
                }
            } catch (IOException e) {
                complaints.accept("Cannot look for unsaved work in " + root + ": " + e.getMessage());
            }
        }
        return found;
    }

    private static boolean isLocker(Path folder) {
        return Files.isDirectory(folder) && String.valueOf(folder.getFileName()).startsWith(Autosave.LOCKER_PREFIX);
    }

    private void collect(Path folder, Aeon aeon) throws IOException {
        // A folder with no copy may belong to a workbench that is just about to lock it.
        Locker locker =
                Locker.copiesIn(folder).isEmpty() ? null : Locker.take(folder).orElse(null);
        if (locker == null) {
            return;
        }
        lockers.add(locker);
        for (Path copy : Locker.copiesIn(folder)) {
            try {
                copies.put(copy, Copy.read(copy, aeon));
            } catch (AeonException e) {
                Path aside = Files.move(copy, folder.resolveSibling("damaged-" + UUID.randomUUID()));
                complaints.accept(
                        "Unsaved work could not be recovered, and was set aside in " + aside + ": " + e.getMessage());
            }
        }
    }

    public List<Copy> copies() {
        return List.copyOf(copies.values());
    }

    /** Lets them go: for good, or to be offered again at the next start. */
    public void release(boolean delete) {
        try {
            for (Path copy : delete ? copies.keySet() : List.<Path>of()) {
                Locker.delete(copy);
            }
            for (Locker locker : lockers) {
                locker.release();
            }
        } catch (IOException e) {
            complaints.accept("Cannot tidy the recovery folder: " + e.getMessage());
        }
    }
}
