package life.aeon.app.plugin;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import life.aeon.api.Progress;
import life.aeon.api.pattern.DeepStack;
import org.jspecify.annotations.Nullable;

/**
 * One call into a plugin, made on another thread so that the caller can walk away from it. Java cannot kill a thread,
 * so a call that hangs is interrupted and abandoned.
 */
final class Watchdog {
    /** Waiting is counted in ticks and not read from a clock, so that a suspended process is not taken for a hang. */
    private static final long TICK_MILLIS = 50;

    private static final long TICKS_TO_HEED_CANCELLATION = 20;

    private static final ExecutorService THREADS =
            Executors.newCachedThreadPool(work -> DeepStack.newThread("aeon-plugin-call", work));

    private final ClassLoader plugin;
    private final Duration patience;
    private final Progress progress;
    private volatile @Nullable Thread worker;
    private volatile boolean heardFrom;

    Watchdog(ClassLoader plugin, Duration patience, Progress progress) {
        this.plugin = plugin;
        this.patience = patience;
        this.progress = progress;
    }

    /** The caller's progress. Whenever the plugin uses it, patience starts anew. */
    Progress heartbeat() {
        return new Progress() {
            @Override
            public boolean isCancelled() {
                heardFrom = true;
                return progress.isCancelled();
            }

            @Override
            public void report(double fraction) {
                heardFrom = true;
                progress.report(fraction);
            }
        };
    }

    /** Waits for the call's result. A call that hangs fails with a {@link TimeoutException} as its cause. */
    <T extends @Nullable Object> T await(Callable<T> call) throws ExecutionException {
        Future<T> result = THREADS.submit(() -> {
            worker = Thread.currentThread();
            Thread.currentThread().setContextClassLoader(plugin);
            return call.call();
        });
        long silentTicks = 0;
        long cancelledTicks = 0;
        try {
            while (silentTicks * TICK_MILLIS < patience.toMillis()) {
                try {
                    return result.get(TICK_MILLIS, MILLISECONDS);
                } catch (TimeoutException stillRunning) {
                    silentTicks = heardFrom ? 0 : silentTicks + (isInAeon() ? 0 : 1);
                    heardFrom = false;
                    if (progress.isCancelled() && ++cancelledTicks > TICKS_TO_HEED_CANCELLATION) {
                        throw new CancellationException();
                    }
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            result.cancel(true);
        }
        throw new ExecutionException(new TimeoutException("it hangs: no answer in " + patience.toSeconds() + " s"));
    }

    /** Whether Aeon is working on the plugin's behalf, as when a recognizer asks for a huge scene's objects. */
    private boolean isInAeon() {
        Thread running = worker;
        boolean inAeon = false;
        for (StackTraceElement frame : running == null ? new StackTraceElement[0] : running.getStackTrace()) {
            if (plugin.getName().equals(frame.getClassLoaderName())) {
                return inAeon;
            }
            inAeon |= frame.getClassName().startsWith("life.aeon.");
        }
        return false;
    }
}
