package life.aeon.views.parts;

import com.google.common.base.Suppliers;
import java.time.Duration;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.Timer;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.ui.Task;
import life.aeon.api.ui.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one analysis up to date in the background. Requests that arrive during a job merge into one more, and while
 * the pattern runs it rests between jobs, so that the engine keeps nearly all of the machine. A rest repays a job only
 * afterwards, so in a flat-out run a job that takes over twice as long as the last is put off until after a longer
 * rest. For the event thread.
 */
public final class Refresher<T> {
    private static final int LONGEST_REST_MILLIS = 30_000;
    private static final int LEAST_ALLOWANCE_MILLIS = 80;

    private final Workspace workspace;
    private final Pace pace;
    private final Supplier<BiFunction<Analyst, Progress, T>> jobs;
    private final Consumer<T> done;
    private final Consumer<String> refused;
    private final Timer rest = new Timer(0, event -> startIfWanted());
    private final Timer overrun = new Timer(LEAST_ALLOWANCE_MILLIS, event -> putOffIfFlatOut());
    private @Nullable Session session;
    private @Nullable Task task;
    private boolean wanted;
    private boolean hurried;

    /** How long the next job may take from a flat-out run. */
    private long allowanceMillis = LEAST_ALLOWANCE_MILLIS;

    /** During a run that needs the whole machine, the rest after a job is {@code restRatio} times as long as the job, and no less than the least. */
    public record Pace(int restRatio, Duration leastRest) {}

    private record Session(Aeon aeon, Supplier<Analyst> analyst) {}

    /**
     * Starts nothing yet.
     *
     * @param jobs called on the event thread as each job starts, to capture what the job will look at
     * @param refused told why, where the analysis does not apply
     */
    public Refresher(
            Workspace workspace,
            Pace pace,
            Supplier<BiFunction<Analyst, Progress, T>> jobs,
            Consumer<T> done,
            Consumer<String> refused) {
        this.workspace = workspace;
        this.pace = pace;
        this.jobs = jobs;
        this.done = done;
        this.refused = refused;
        rest.setRepeats(false);
    }

    /** Asks for a new result. A job in progress goes on, since in a fast run none would finish otherwise. */
    public void request() {
        wanted = true;
        if (!workspace.isRunning()) {
            rest.stop();
        }
        startIfWanted();
    }

    /** As {@link #request}, but without the rest, since the user has just done something and is waiting. */
    public void hurry() {
        hurried = true;
        rest.stop();
        request();
    }

    /** Abandons the job in progress and starts another at once. */
    public void restart() {
        cancel();
        hurry();
    }

    /** Abandons all work, and lets go of the nodes that the analyst remembers. */
    public void reset() {
        cancel();
        session = null;
        allowanceMillis = LEAST_ALLOWANCE_MILLIS;
    }

    private void cancel() {
        wanted = false;
        rest.stop();
        overrun.stop();
        if (task != null) {
            task.cancel();
            task = null;
        }
    }

    private void startIfWanted() {
        if (!wanted || rest.isRunning() || (task != null && task.isRunning())) {
            return;
        }
        // Neither a user who asks during a run, nor a job that has had the longest rest, is kept waiting again.
        if (!(hurried && workspace.isRunning()) && allowanceMillis * pace.restRatio() < 2L * LONGEST_REST_MILLIS) {
            overrun.setInitialDelay((int) allowanceMillis);
            overrun.restart();
        }
        wanted = false;
        hurried = false;
        Supplier<Analyst> analyst = analyst();
        BiFunction<Analyst, Progress, T> job = jobs.get();
        long started = System.nanoTime();
        task = workspace.startQuietly(
                progress -> attempt(() -> job.apply(analyst.get(), progress), done, refused),
                delivery -> finish(delivery, Duration.ofNanos(System.nanoTime() - started)));
    }

    /** Does the work now, and returns the call that hands over its result or its refusal. */
    public static <R> Runnable attempt(Supplier<R> work, Consumer<R> done, Consumer<String> refused) {
        try {
            R result = work.get();
            return () -> done.accept(result);
        } catch (AeonException refusal) {
            return () -> refused.accept(refusal.getMessage());
        }
    }

    private void finish(Runnable delivery, Duration taken) {
        task = null;
        overrun.stop();
        delivery.run();
        restAfter(taken.toMillis());
    }

    private void putOffIfFlatOut() {
        if (task == null || !task.isRunning()) {
            overrun.stop();
        } else if (workspace.isRunningFlatOut()) {
            cancel();
            wanted = true;
            restAfter(allowanceMillis);
        }
    }

    private void restAfter(long jobMillis) {
        allowanceMillis = Math.max(LEAST_ALLOWANCE_MILLIS, workspace.isRunning() ? 2 * jobMillis : 0);
        if (workspace.isRunning() && !hurried) {
            long millis = Math.max(
                    pace.leastRest().toMillis(), jobMillis * (workspace.isRunningFlatOut() ? pace.restRatio() : 1));
            rest.setInitialDelay((int) Math.min(millis, LONGEST_REST_MILLIS));
            rest.restart();
        }
        startIfWanted();
    }

    /** The workspace hands out a new context when plugins or libraries change, and with them the names. */
    private Supplier<Analyst> analyst() {
        Aeon aeon = workspace.aeon();
        if (session == null || !session.aeon().equals(aeon)) {
            session = new Session(aeon, Suppliers.memoize(aeon::analyst));
        }
        return session.analyst();
    }
}
