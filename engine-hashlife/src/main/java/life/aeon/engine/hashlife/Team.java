package life.aeon.engine.hashlife;

import com.google.common.base.Throwables;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import life.aeon.api.Progress;
import life.aeon.api.pattern.DeepStack;
import org.jspecify.annotations.Nullable;

/**
 * The threads of an engine, and the attempts that they make together.
 *
 * <p>An attempt ends when its job is done, a table is full or the user cancels. In every case all threads leave the
 * tables, so growing and collecting need no locks. A job is then simply attempted again: the memo holds what was
 * finished, and takes it back to where it stopped.
 */
final class Team {
    /** A job that computes fewer quads is over before a second thread could wake. */
    private static final int QUADS_BEFORE_HELP = 512;

    private static final int QUADS_BETWEEN_REPORTS = 1 << 10;
    private static final int SPINS_BEFORE_RESTING = 1 << 11;
    private static final long REST_NANOS = 50_000;
    private static final int NO_SLOT = -1;

    /** A helper that waits for more than this part of its time is missed little when it does chores. */
    private static final double IDLE_SHARE_FOR_CHORES = 0.25;

    private static final long NANOS_BETWEEN_CHORES = 250_000;

    private static final ExecutorService THREADS =
            Executors.newCachedThreadPool(work -> DeepStack.newThread("aeon-hashlife", work));

    /**
     * Counts down the first work in this JVM, which is left to one thread. Until the JIT has finished with it, code
     * updates profile counters that threads would fight over, and the JIT needs a core. Races only change the count.
     */
    private static int quadsBeforeWarm = 60_000;

    final Offers offers;

    private final Store store;
    private final Worker[] workers;
    private final Worker leader;
    private final AtomicInteger idle = new AtomicInteger();
    private final Semaphore helpersDone = new Semaphore(0);

    private volatile boolean stopped;
    private volatile @Nullable Throwable failure;

    private Progress progress = Progress.NONE;
    private Runnable chore = () -> {};
    private int helpersStarted;
    private long nextCheck;

    Team(Store store, int threads) {
        this.store = store;
        offers = new Offers(threads);
        workers = new Worker[threads];
        for (int i = 0; i < threads; i++) {
            workers[i] = new Worker(this, i, store);
        }
        leader = workers[0];
    }

    List<Worker> workers() {
        return List.of(workers);
    }

    long total(ToLongFunction<Worker> counter) {
        long total = 0;
        for (Worker worker : workers) {
            total += counter.applyAsLong(worker);
        }
        return total;
    }

    long misses() {
        return total(worker -> worker.misses);
    }

    /**
     * Runs a job on the calling thread, with help. False means that it was cancelled or that a table is full.
     *
     * @param spareTimeChore run again and again by one helper, if the job leaves it much idle time
     */
    boolean attempt(Consumer<Worker> job, Runnable spareTimeChore, Progress watcher) {
        for (Worker worker : workers) {
            worker.reset();
        }
        progress = watcher;
        chore = spareTimeChore;
        stopped = false;
        failure = null;
        idle.set(0);
        nextCheck = leader.misses + QUADS_BEFORE_HELP;
        leader.odometer.start = 0;
        leader.odometer.span = 1;
        boolean done = false;
        try {
            job.accept(leader);
            done = true;
        } catch (Interruption expected) {
            // The caller tells the reasons apart.
        } finally {
            stopAndTidy();
        }
        Throwable thrown = failure;
        if (thrown != null) {
            Throwables.throwIfUnchecked(thrown);
        }
        return done;
    }

    private void stopAndTidy() {
        stopped = true;
        helpersDone.acquireUninterruptibly(helpersStarted);
        helpersStarted = 0;
        for (Worker worker : workers) {
            for (Batch batch : worker.unfinishedBatches()) {
                batch.abandonClaims(store.memo);
            }
        }
    }

    boolean hasIdleWorkers() {
        return idle.get() > 0;
    }

    /** Called before each piece of work. */
    void poll(Worker worker) {
        if (stopped) {
            throw Interruption.INSTANCE;
        }
        if (worker == leader && worker.misses >= nextCheck) {
            nextCheck = worker.misses + QUADS_BETWEEN_REPORTS;
            for (; isWarm() && helpersStarted < workers.length - 1; helpersStarted++) {
                Worker helper = workers[helpersStarted + 1];
                THREADS.execute(() -> help(helper));
            }
            report();
        }
    }

    private static boolean isWarm() {
        return quadsBeforeWarm <= 0 || (quadsBeforeWarm -= QUADS_BETWEEN_REPORTS) <= 0;
    }

    private void report() {
        double slowest = Double.POSITIVE_INFINITY;
        for (Worker worker : workers) {
            slowest = Math.min(slowest, worker.odometer.start);
        }
        if (slowest <= 1) {
            progress.report(slowest);
        }
        if (progress.isCancelled()) {
            throw Interruption.INSTANCE;
        }
    }

    private void help(Worker helper) {
        try {
            if (helper == workers[1]) {
                helpAndDoChores(helper);
            } else {
                helpUntilPublished(helper, Integer.MAX_VALUE, NO_SLOT);
            }
        } catch (Interruption expected) {
            // This is the only way out.
        } catch (RuntimeException | Error e) {
            failure = e;
        } finally {
            stopped = true;
            helpersDone.release();
        }
    }

    private void helpAndDoChores(Worker helper) {
        long start = System.nanoTime();
        helper.idleNanos = 0;
        for (long nextChore = start; ; ) {
            helpOnce(helper, Integer.MAX_VALUE, NO_SLOT);
            long now = System.nanoTime();
            if (now - nextChore > 0 && helper.idleNanos > IDLE_SHARE_FOR_CHORES * (now - start)) {
                chore.run();
                nextChore = now + NANOS_BETWEEN_CHORES;
                // Time spent on chores counts as neither idle nor busy.
                start += System.nanoTime() - now;
            }
        }
    }

    /**
     * Waits for a slot's value, meanwhile doing what other threads offer. Work above {@code level} is left alone,
     * since it could need a quad that this thread has claimed and not finished.
     */
    int helpUntilPublished(Worker worker, int level, int slot) {
        int value;
        do {
            value = helpOnce(worker, level, slot);
        } while (value < 0);
        return value;
    }

    /** Returns the slot's value if it comes soon; otherwise takes up one offer or rests, and returns -1. */
    private int helpOnce(Worker worker, int level, int slot) {
        Offer offer = null;
        int value = -1;
        long start = System.nanoTime();
        worker.odometer.park();
        idle.incrementAndGet();
        for (int spins = 0; spins < SPINS_BEFORE_RESTING && offer == null && value < 0 && !stopped; spins++) {
            Thread.onSpinWait();
            value = slot == NO_SLOT ? -1 : store.memo.read(slot);
            offer = offers.best(level);
        }
        idle.decrementAndGet();
        if (value < 0 && offer == null) {
            poll(worker);
            rest(worker);
        }
        worker.idleNanos += System.nanoTime() - start;
        if (value < 0 && offer != null) {
            worker.takeUp(offer);
        }
        return value;
    }

    private void rest(Worker worker) {
        if (worker == leader) {
            report();
        }
        LockSupport.parkNanos(REST_NANOS);
    }
}
