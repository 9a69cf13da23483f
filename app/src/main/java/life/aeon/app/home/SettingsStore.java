package life.aeon.app.home;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import life.aeon.api.AeonException;

/**
 * Text under keys, kept from one start to the next. Several processes may share the file: each sees the values that
 * were stored when it first asked, and the last to change a key wins.
 *
 * <p>Any thread may call it. The first call reads the file; after that only {@link #flush} waits for the disk. Changes
 * are written shortly after they are made, and when the process ends. A failure to do so becomes a notice.
 */
public final class SettingsStore {
    private static final long WRITE_DELAY_MILLIS = 300;

    private final SettingsFile file;
    private final Notices notices;
    private final Supplier<Map<String, String>> values = Suppliers.memoize(this::read);
    private final Map<String, Optional<String>> unwritten = new ConcurrentHashMap<>();
    private final AtomicBoolean flushesAtExit = new AtomicBoolean();

    public SettingsStore(Path file, Notices notices) {
        this.file = new SettingsFile(file, notices);
        this.notices = notices;
    }

    public Optional<String> get(String key) {
        return Optional.ofNullable(values.get().get(key));
    }

    public void put(String key, String value) {
        values.get().put(key, value);
        writeSoon(key, Optional.of(value));
    }

    public void remove(String key) {
        values.get().remove(key);
        writeSoon(key, Optional.empty());
    }

    /**
     * Writes the changes now.
     *
     * @throws AeonException if the file cannot be written
     */
    public synchronized void flush() {
        Map<String, Optional<String>> changes = Map.copyOf(unwritten);
        if (!changes.isEmpty()) {
            file.update(changes);
            changes.forEach(unwritten::remove);
        }
    }

    private void writeSoon(String key, Optional<String> value) {
        unwritten.put(key, value);
        CompletableFuture.delayedExecutor(WRITE_DELAY_MILLIS, MILLISECONDS).execute(this::flushOrTell);
        if (!flushesAtExit.getAndSet(true)) {
            Runtime.getRuntime().addShutdownHook(new Thread(this::flushOrTell, "aeon-settings"));
        }
    }

    private void flushOrTell() {
        try {
            flush();
        } catch (AeonException e) {
            notices.post("settings will not be remembered: " + e.getMessage());
        }
    }

    private Map<String, String> read() {
        try {
            return new ConcurrentHashMap<>(file.read());
        } catch (AeonException e) {
            notices.post("starting with the default settings: " + e.getMessage());
            return new ConcurrentHashMap<>();
        }
    }
}
