package life.aeon.app.document;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import life.aeon.api.Progress;
import life.aeon.api.pattern.DeepStack;

/** The workbench's background threads. */
public final class Workers {
    private static final int POLL_MILLIS = 50;

    private Workers() {}

    /** An unstarted daemon that can walk any tree. It gives way to the window, as do the threads that it starts. */
    @SuppressWarnings("ThreadPriorityCheck") // Only the smoothness of the window depends on it.
    public static Thread newThread(String name, Runnable work) {
        Thread thread = DeepStack.newThread(name, work);
        thread.setPriority(Thread.MIN_PRIORITY);
        return thread;
    }

    /** Waits for work on another thread, and on cancellation interrupts it and leaves it behind. */
    public static <T> T callUnlessCancelled(Supplier<T> work, Progress progress) {
        FutureTask<T> task = new FutureTask<>(work::get);
        newThread("aeon-call", task).start();
        try {
            while (true) {
                try {
                    return Objects.requireNonNull(
                            Uninterruptibles.getUninterruptibly(task, POLL_MILLIS, TimeUnit.MILLISECONDS));
                } catch (TimeoutException stillWorking) {
                    progress.checkCancelled();
                }
            }
        } catch (ExecutionException e) {
            Throwables.throwIfUnchecked(Objects.requireNonNull(e.getCause()));
            throw new IllegalStateException(e);
        } finally {
            task.cancel(true);
        }
    }
}
