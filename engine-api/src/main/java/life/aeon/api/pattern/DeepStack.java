package life.aeon.api.pattern;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Lets plain recursion walk a tree of any permitted depth, by lending it a thread with a large stack when needed. */
public final class DeepStack {
    /** Any thread's stack holds a walk this deep. */
    private static final int SHALLOW_LEVELS = 256;

    /** Address space only: the system commits a stack's pages as they are touched. */
    private static final long STACK_BYTES = 4096L * Node.MAX_LEVEL;

    private DeepStack() {}

    /** Computes a value by a recursion that descends from {@code level}, and waits for it. */
    public static <T> T call(int level, Supplier<T> recursion) {
        if (fits(level)) {
            return recursion.get();
        }
        FutureTask<T> task = new FutureTask<>(recursion::get);
        newThread("aeon-deep-walk", task).start();
        try {
            return Objects.requireNonNull(Uninterruptibles.getUninterruptibly(task));
        } catch (ExecutionException e) {
            Throwable cause = e.getCause();
            if (cause != null) {
                Throwables.throwIfUnchecked(cause);
            }
            throw new IllegalStateException(e);
        }
    }

    /** An unstarted daemon thread whose stack holds a walk of any depth. */
    public static Thread newThread(String name, Runnable work) {
        Thread thread = new DeepThread(name, work);
        thread.setDaemon(true);
        return thread;
    }

    static boolean fits(int level) {
        return level <= SHALLOW_LEVELS || Thread.currentThread() instanceof DeepThread;
    }

    private static final class DeepThread extends Thread {
        DeepThread(String name, Runnable work) {
            super(null, work, name, STACK_BYTES);
        }
    }
}
