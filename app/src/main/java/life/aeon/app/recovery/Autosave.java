package life.aeon.app.recovery;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.app.document.Document;
import life.aeon.app.document.Moment;
import life.aeon.app.home.Folders;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of every modified document, in a folder that no other workbench touches while this one lives. */
public final class Autosave {
    static final String LOCKER_PREFIX = "workbench-";

    /** Any other change is saved at the next chance; a run in progress, this long after its last copy. */
    private static final Duration RUN_INTERVAL = Duration.ofSeconds(20);

    /** Saving takes at most one part in this many of the time. */
    private static final int REST_FACTOR = 10;

    private record Kept(Path folder, Moment moment, long startNanos, long endNanos) {
        @SuppressWarnings("ReferenceEquality") // Each change makes a new moment, and comparing two costs a walk.
        boolean isOutdatedBy(Moment now) {
            return now != moment;
        }

        boolean isDue(Moment now, boolean running) {
            long rested = System.nanoTime() - endNanos;
            boolean edited = !now.revision().equals(moment.revision());
            return rested > (endNanos - startNanos) * REST_FACTOR
                    && (edited || !running || rested > RUN_INTERVAL.toNanos());
        }
    }

    private final Path root;
    private final Aeon aeon;
    private final Consumer<String> complaints;
    private final Map<Document, Kept> kept = new HashMap<>();
    private @Nullable Locker locker;
    private int copiesMade;
    private boolean closed;

    public Autosave(Path root, Aeon aeon, Consumer<String> complaints) {
        this.root = root;
        this.aeon = aeon;
        this.complaints = complaints;
    }

    /**
     * Brings the copies in line with the open documents, and says whether every one that was due has been written. It
     * waits for the disk.
     *
     * @param urgently whether to save a change however recent the last copy is
     */
    public synchronized boolean update(List<Document> open, boolean urgently) {
        if (closed) {
            return false;
        }
        boolean whole = true;
        for (Map.Entry<Document, Kept> copy : Map.copyOf(kept).entrySet()) {
            if (!open.contains(copy.getKey()) || !copy.getKey().isModified()) {
                kept.remove(copy.getKey());
                whole &= attempt(() -> Locker.delete(copy.getValue().folder));
            }
        }
        for (Document document : open) {
            Moment now = document.moment();
            Kept last = kept.get(document);
            if (document.isModified()
                    && (last == null
                            || (last.isOutdatedBy(now) && (urgently || last.isDue(now, document.isRunning()))))) {
                whole &= attempt(() -> keep(document, now, last));
            }
        }
        return whole;
    }

    private void keep(Document document, Moment now, @Nullable Kept last) throws IOException {
        long start = System.nanoTime();
        Path folder = last != null ? last.folder : locker().folder().resolve(String.valueOf(++copiesMade));
        new Copy(document.name(), document.file(), now.universe()).write(folder, aeon);
        kept.put(document, new Kept(folder, now, start, System.nanoTime()));
    }

    private Locker locker() throws IOException {
        if (locker == null) {
            Path folder = Folders.create(root.resolve(LOCKER_PREFIX + UUID.randomUUID()));
            locker = Locker.take(folder).orElseThrow(() -> new IOException(folder + " is locked"));
        }
        return locker;
    }

    /** Stops saving. The copies stay, for the next start to find. */
    public synchronized void close() {
        closed = true;
        Locker own = locker;
        locker = null;
        if (own != null) {
            attempt(own::release);
        }
    }

    private interface DiskWork {
        void run() throws IOException;
    }

    private boolean attempt(DiskWork work) {
        try {
            work.run();
            return true;
        } catch (IOException | AeonException e) {
            complaints.accept("Unsaved work is not being kept for recovery: " + e.getMessage());
            return false;
        }
    }
}
