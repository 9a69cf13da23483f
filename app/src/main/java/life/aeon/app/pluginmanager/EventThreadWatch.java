package life.aeon.app.pluginmanager;

import java.awt.EventQueue;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Timer;
import java.util.TimerTask;
import life.aeon.api.AeonException;
import life.aeon.app.host.Host;
import life.aeon.app.plugin.Plugins;

/**
 * Catches a plugin that holds the event thread. The plugin is named, disabled and interrupted. That frees the window
 * from one that waits; from one that loops, Java cannot, but the next start is without it.
 */
public final class EventThreadWatch implements AutoCloseable {
    /** Silence is counted in ticks and not read from a clock, so that a suspended process is not taken for a hang. */
    private static final int TICKS = 5;

    private final Host host;
    private final Duration patience;
    private final Timer timer = new Timer("aeon-event-thread-watch", true);
    private volatile boolean answered = true;
    private int silentTicks;

    EventThreadWatch(Host host, Duration patience) {
        this.host = host;
        this.patience = patience;
        TimerTask tick = new TimerTask() {
            @Override
            public void run() {
                tick();
            }
        };
        timer.schedule(tick, 0, patience.toMillis() / TICKS);
    }

    /** Call it before any plugin's code runs on the event thread. */
    public static EventThreadWatch start(Host host) {
        return new EventThreadWatch(host, Plugins.PATIENCE);
    }

    private synchronized void tick() {
        if (answered) {
            answered = false;
            silentTicks = 0;
            EventQueue.invokeLater(() -> answered = true);
        } else if (++silentTicks % TICKS == 0) {
            Thread.getAllStackTraces().forEach((thread, stack) -> {
                if (thread.getName().startsWith("AWT-EventQueue")) {
                    host.plugins().culprit(currentEvent(stack)).ifPresent(jar -> stop(jar, thread));
                }
            });
        }
    }

    /** The frames of the innermost event: a plugin that is merely waiting on its own dialog is further down. */
    private static StackTraceElement[] currentEvent(StackTraceElement[] stack) {
        return Arrays.stream(stack)
                .takeWhile(frame -> !frame.getClassName().equals("java.awt.EventDispatchThread"))
                .toArray(StackTraceElement[]::new);
    }

    private void stop(Path jar, Thread eventThread) {
        host.plugins().blame(jar, "it held the window for " + patience.toSeconds() + " s, and has been disabled");
        try {
            host.plugins().setEnabled(jar, false);
        } catch (AeonException e) {
            host.notices().post(e.getMessage());
        }
        eventThread.interrupt();
    }

    @Override
    public synchronized void close() {
        timer.cancel();
    }
}
