package life.aeon.app.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl+C, or a request to terminate, into cancellation, and holds the exit back while the command tidies up. */
final class Interruption implements AutoCloseable {
    private static final long GRACE_MILLIS = 250;

    private final CountDownLatch finished = new CountDownLatch(1);
    private final Thread hook = new Thread(this::cancelAndWait, "aeon-interruption");
    private volatile boolean requested;
    private volatile boolean waitsToTheEnd;

    Interruption() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    boolean isRequested() {
        return requested;
    }

    /** From now on the exit waits for the command, however long that takes. */
    void waitToTheEnd() {
        waitsToTheEnd = true;
    }

    private void cancelAndWait() {
        requested = true;
        if (!Uninterruptibles.awaitUninterruptibly(finished, GRACE_MILLIS, TimeUnit.MILLISECONDS) && waitsToTheEnd) {
            Uninterruptibles.awaitUninterruptibly(finished);
        }
    }

    @Override
    public void close() {
        finished.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyRunning) {
            // The hook has just been released.
        }
    }
}
