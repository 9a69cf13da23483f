package life.aeon.engine.parallel;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import life.aeon.api.Progress;
import life.aeon.api.pattern.DeepStack;
import org.jspecify.annotations.Nullable;

/**
 * Growing, collecting or filling large tables takes longer than a cancellation may, and cannot stop halfway. So it runs
 * on a thread of its own, which a cancelled advance leaves to finish, and whatever needs the tables next waits for.
 */
public final class Housekeeping {
    private static final Duration POLLING_INTERVAL = Duration.ofMillis(10);

    private @Nullable Thread thread;
    private volatile @Nullable Throwable failure;

    /**
     * Makes something on a thread of its own. A cancellation returns at once, and abandons the result unclosed, which
     * is safe for an engine: until it advances it holds no threads.
     */
    public static <T> T aside(Supplier<T> making, Progress progress) {
        AtomicReference<@Nullable T> made = new AtomicReference<>();
        new Housekeeping().run(() -> made.set(making.get()), progress);
        return Objects.requireNonNull(made.get());
    }

    public void run(Runnable chore, Progress progress) {
        failure = null;
        thread = DeepStack.newThread("aeon-housekeeping", () -> {
            try {
                chore.run();
            } catch (RuntimeException | Error e) {
                failure = e;
            }
        });
        thread.start();
        await(progress);
    }

    /** Returns once the tables are free, unless it is cancelled first or the chore failed. */
    public void await(Progress progress) {
        for (Thread running = thread; running != null && running.isAlive(); ) {
            progress.checkCancelled();
            Uninterruptibles.joinUninterruptibly(running, POLLING_INTERVAL);
        }
        thread = null;
        Throwable thrown = failure;
        failure = null;
        if (thrown != null) {
            Throwables.throwIfUnchecked(thrown);
        }
    }
}
