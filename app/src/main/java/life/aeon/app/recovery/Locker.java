package life.aeon.app.recovery;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The folder of one workbench's copies. The system releases its lock when that workbench ends, however it ends. */
final class Locker {
    private static final String LOCK = "lock";

    /** Closing any channel to a file may drop the process's lock on it, so one held here is never opened again. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel lock;

    private Locker(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    /** Takes the folder, unless a living workbench has it. */
    static Optional<Locker> take(Path folder) throws IOException {
        if (!HELD_HERE.add(folder)) {
            return Optional.empty();
        }
        boolean taken = false;
        try {
            FileChannel channel = FileChannel.open(folder.resolve(LOCK), CREATE, WRITE);
            try {
                taken = channel.tryLock() != null;
                return taken ? Optional.of(new Locker(folder, channel)) : Optional.empty();
            } finally {
                if (!taken) {
                    channel.close();
                }
            }
        } finally {
            if (!taken) {
                HELD_HERE.remove(folder);
            }
        }
    }

    Path folder() {
        return folder;
    }

    /** The folders in a folder that hold a finished copy. */
    static List<Path> copiesIn(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(Copy::isIn).sorted().toList();
        }
    }

    static void delete(Path tree) throws IOException {
        if (Files.exists(tree)) {
            MoreFiles.deleteRecursively(tree, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    /** Lets the folder go, and deletes it unless it still holds a copy. */
    void release() throws IOException {
        boolean spent = !Files.isDirectory(folder) || copiesIn(folder).isEmpty();
        lock.close();
        HELD_HERE.remove(folder);
        if (spent) {
            delete(folder);
        }
    }
}
