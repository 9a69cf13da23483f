package life.aeon.api.format;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import life.aeon.api.AeonException;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * Replaces files whole or not at all. After a failure, a cancellation or Ctrl+C, the earlier file is as it was and no
 * temporary file is left. Safe to call from any thread, a shutdown hook included.
 */
public final class AtomicFiles {
    private static final int BUFFER_BYTES = 1 << 16;

    /** What goes into a file. */
    @FunctionalInterface
    public interface Content {
        /** The stream is buffered, and may be closed or left open. */
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFiles() {}

    /**
     * Writes beside the file, waits for the disk, and renames. An existing file keeps its permissions, and a link still
     * leads to it. A device or a pipe, which cannot be replaced, is written directly.
     *
     * @throws AeonException naming the file and the cause, if it cannot be written
     */
    public static void write(Path file, Content content) {
        checkWritable(file);
        try {
            if (!Files.exists(file)) {
                replace(file.toAbsolutePath(), content);
            } else if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), content);
            } else {
                try (OutputStream out = Files.newOutputStream(file)) {
                    fill(out, content);
                }
            }
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /** Refuses now, before long work, a file that {@link #write} would be unable to open. */
    public static void checkWritable(Path file) {
        String name = file.toString();
        Path existing = Files.exists(file) ? file : file.toAbsolutePath().resolveSibling(".");
        if (Files.isDirectory(file)) {
            throw failure(file, new FileSystemException(name, null, "it is a folder"));
        }
        if (!Files.exists(existing)) {
            throw failure(file, new NoSuchFileException(name));
        }
        if (!Files.isWritable(existing)) {
            throw failure(file, new AccessDeniedException(name));
        }
    }

    private static AeonException failure(Path file, IOException cause) {
        return new AeonException("cannot write " + file + ": " + FileFailures.describe(cause), cause);
    }

    private static void replace(Path file, Content content) throws IOException {
        Path draft = file.resolveSibling(
                ".aeon-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        Thread cleaner = new Thread(() -> draft.toFile().delete(), "aeon-draft-cleaner");
        unlessShuttingDown(() -> Runtime.getRuntime().addShutdownHook(cleaner));
        try {
            try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
                copyPermissions(file, draft);
                fill(Channels.newOutputStream(channel), content);
                channel.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            unlessShuttingDown(() -> Runtime.getRuntime().removeShutdownHook(cleaner));
            Files.deleteIfExists(draft);
        }
    }

    private static void fill(OutputStream out, Content content) throws IOException {
        OutputStream buffered = new BufferedOutputStream(CloseShieldOutputStream.wrap(out), BUFFER_BYTES);
        content.writeTo(CloseShieldOutputStream.wrap(buffered));
        buffered.flush();
    }

    private static void copyPermissions(Path file, Path draft) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        if (view != null && Files.exists(file)) {
            Files.setPosixFilePermissions(draft, view.readAttributes().permissions());
        }
    }

    private static void unlessShuttingDown(Runnable changeHooks) {
        try {
            changeHooks.run();
        } catch (IllegalStateException shuttingDown) {
            // The hooks are already running. A save made by one of them is awaited, and cleans up after itself.
        }
    }
}
