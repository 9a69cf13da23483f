package life.aeon.app.workbench.desk;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** Runs a frame on the event thread soon after each request, however many requests there are, and now and then anyway. */
final class FrameClock {
    /** A little under a sixtieth of a second, so that a run at that rate has each of its steps shown. */
    private static final long SHORTEST_MILLIS = 12;

    private static final int IDLE_MILLIS = 200;

    private final AtomicBoolean requested = new AtomicBoolean();
    private final Runnable frame;
    private final Timer timer = new Timer(IDLE_MILLIS, event -> tick());
    private long lastNanos = System.nanoTime();

    FrameClock(Runnable frame) {
        this.frame = frame;
    }

    void start() {
        timer.start();
        tick();
    }

    void stop() {
        timer.stop();
    }

    /** Any thread may call it. */
    void request() {
        if (!requested.getAndSet(true)) {
            SwingUtilities.invokeLater(this::schedule);
        }
    }

    private void schedule() {
        if (timer.isRunning()) {
            long since = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - lastNanos);
            timer.setInitialDelay((int) Math.max(0, SHORTEST_MILLIS - since));
            timer.restart();
        }
    }

    private void tick() {
        requested.set(false);
        lastNanos = System.nanoTime();
        frame.run();
    }
}
