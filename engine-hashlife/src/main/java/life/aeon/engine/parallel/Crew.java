package life.aeon.engine.parallel;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Shares rounds of tasks between the calling thread and some helpers. A round may last only microseconds, less than
 * an executor takes to wake a thread, so helpers spin briefly between rounds, and nobody waits for a helper that has
 * not taken a task. One thread at a time may call it.
 */
public final class Crew implements AutoCloseable {
    /** Some tens of microseconds. */
    private static final int SPINS = 1 << 11;

    /** Keeps the workers' cursors on separate cache lines. */
    private static final int CURSOR_SPACING = 32;

    /** One of the independent parts of a round. */
    @FunctionalInterface
    public interface Task {
        /** No two tasks run at once under one {@code worker}, which counts from 0, so it can index scratch space. */
        void run(int worker, int index);
    }

    private final int threads;
    private final List<Helper> helpers = new ArrayList<>();
    private volatile @Nullable Round current;
    private volatile boolean closed;

    /** Counts the caller among the threads. The others start when first needed. */
    public Crew(int threads) {
        this.threads = threads;
    }

    public int threads() {
        return threads;
    }

    /**
     * Runs the tasks 0 to {@code count - 1} and waits for them all, even if one fails. Each worker begins with the same
     * share of the indices in every round, so that its data stays in its cache, and then helps the others.
     */
    public void run(int count, Task task) {
        int workers = Math.min(threads, count);
        Round round = new Round(count, workers, task);
        current = round;
        for (int worker = 1; worker < workers; worker++) {
            rouse(worker);
        }
        round.work(0);
        for (int spins = 0; round.unfinished.get() > 0; spins++) {
            if (spins < SPINS) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(1);
            }
        }
        current = null;
        Throwable failure = round.failure;
        if (failure != null) {
            Throwables.throwIfUnchecked(failure);
            throw new IllegalStateException(failure);
        }
    }

    private void rouse(int worker) {
        if (worker > helpers.size()) {
            Helper helper = new Helper(worker);
            helpers.add(helper);
            helper.start();
        } else if (helpers.get(worker - 1).parked) {
            LockSupport.unpark(helpers.get(worker - 1));
        }
    }

    @Override
    public void close() {
        closed = true;
        helpers.forEach(LockSupport::unpark);
    }

    private final class Helper extends Thread {
        private final int worker;
        private volatile boolean parked;

        Helper(int worker) {
            super("aeon-crew-" + worker);
            this.worker = worker;
            setDaemon(true);
        }

        @Override
        public void run() {
            Round done = null;
            for (int spins = 0; !closed; spins++) {
                Round round = current;
                if (round != null && round != done && worker < round.workers) {
                    round.work(worker);
                    done = round;
                    spins = 0;
                } else if (spins < SPINS) {
                    Thread.onSpinWait();
                } else {
                    // The flag goes up before the last look, so a round published meanwhile unparks this thread.
                    parked = true;
                    if (current == round) {
                        LockSupport.park();
                    }
                    parked = false;
                    spins = 0;
                }
            }
        }
    }

    private static final class Round {
        private final int count;
        private final int workers;
        private final Task task;
        /** For each share, how many tasks have been taken, and then how many of them by others than its owner. */
        private final AtomicIntegerArray taken;

        private final AtomicInteger unfinished;
        private volatile @Nullable Throwable failure;

        Round(int count, int workers, Task task) {
            this.count = count;
            this.workers = workers;
            this.task = task;
            taken = new AtomicIntegerArray(workers * CURSOR_SPACING);
            unfinished = new AtomicInteger(count);
        }

        void work(int worker) {
            int finished = 0;
            for (int turn = 0; turn < workers; turn++) {
                int share = (worker + turn) % workers;
                int size = start(share + 1) - start(share);
                int cursor = share * CURSOR_SPACING;
                // A share's owner works from the front, and the others from the back.
                int front = start(share);
                while (taken.get(cursor) < size && taken.getAndIncrement(cursor) < size) {
                    attempt(worker, turn == 0 ? front++ : start(share + 1) - taken.incrementAndGet(cursor + 1));
                    finished++;
                }
            }
            unfinished.addAndGet(-finished);
        }

        private int start(int share) {
            return (int) ((long) count * share / workers);
        }

        private void attempt(int worker, int index) {
            try {
                task.run(worker, index);
            } catch (RuntimeException | Error e) {
                failure = e;
            }
        }
    }
}
