package life.aeon.statistics.panels;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.CancellationException;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.stats.Meter;
import life.aeon.api.stats.Series;
import life.aeon.api.stats.Statistic;
import life.aeon.api.ui.Task;
import life.aeon.api.ui.Workspace;
import life.aeon.statistics.measures.SampleLog;
import org.jspecify.annotations.Nullable;

/** Samples one statistic of the universe on the canvas, in the background. It is called on the event thread. */
final class Feed {
    private static final double SHARE_OF_A_RUN = 0.008;
    private static final long SAVINGS_MILLIS = 100;
    private static final long FIRST_ALLOWANCE_NANOS = 250_000_000;

    /** No values, with no complaint, means that time ran out. */
    private record Reading(List<Number> values, String complaint, long nanos) {}

    private final Workspace workspace;
    private final Statistic statistic;
    private final Runnable onUpdate;
    private final Pacer pacer = new Pacer(SHARE_OF_A_RUN, SAVINGS_MILLIS, System.nanoTime());
    private SampleLog log = new SampleLog();
    private @Nullable SharedMeter meter;
    private @Nullable Task task;
    private String complaint = "";

    /** How long one sample may take during a run. It doubles whenever it is too little. */
    private long allowanceNanos = FIRST_ALLOWANCE_NANOS;

    /** Whether the sample under way has no time limit, as it may while nothing runs. */
    private boolean unhurried;

    Feed(Workspace workspace, Statistic statistic, Runnable onUpdate) {
        this.workspace = workspace;
        this.statistic = statistic;
        this.onUpdate = onUpdate;
    }

    Series series() {
        return new Series(statistic.displayName(), statistic.columns(), log.rows());
    }

    /** Why the statistic does not apply to the universe; empty if it does. */
    String complaint() {
        return complaint;
    }

    /** Takes a sample of the current generation, unless it has one or has had its share of the run's time. */
    void sample() {
        boolean running = workspace.isRunning();
        if (task != null && running && unhurried) {
            task.cancel();
        }
        Universe universe = workspace.universe();
        if ((task != null && task.isRunning())
                || !complaint.isEmpty()
                || log.has(universe.generation())
                || (running && !pacer.isDue(System.nanoTime(), workspace.isRunningFlatOut()))) {
            return;
        }
        unhurried = !running;
        long allowance = running ? allowanceNanos : Long.MAX_VALUE;
        SharedMeter current = meter == null ? new SharedMeter() : meter;
        meter = current;
        task = workspace.startQuietly(
                progress -> current.read(universe, allowance, progress),
                reading -> record(universe.generation(), reading));
    }

    private void record(BigInteger generation, Reading reading) {
        task = null;
        if (!unhurried) {
            pacer.charge(reading.nanos());
        }
        complaint = reading.complaint();
        if (reading.values().isEmpty()) {
            allowanceNanos *= 2;
        } else {
            log.put(generation, reading.values());
        }
        onUpdate.run();
        sample();
    }

    /** Forgets the samples that an edit at this generation has made untrue. */
    void dropFrom(BigInteger generation) {
        cancel();
        log.dropFrom(generation);
        complaint = "";
    }

    SampleLog log() {
        return log;
    }

    /** Goes on with the samples of another history. */
    void resume(SampleLog other) {
        rest();
        log = other;
        complaint = "";
        allowanceNanos = FIRST_ALLOWANCE_NANOS;
    }

    /** Stops, and frees the meter's memory. The samples stay. */
    void rest() {
        cancel();
        if (meter != null) {
            SharedMeter old = meter;
            meter = null;
            workspace.startQuietly(progress -> old.close(), closed -> {});
        }
    }

    private void cancel() {
        if (task != null) {
            task.cancel();
            task = null;
        }
    }

    /** A cancelled task may still be inside the meter when the next one starts, so they take turns. */
    private final class SharedMeter {
        private final Aeon aeon = workspace.aeon();
        private @Nullable Meter open;

        synchronized Reading read(Universe universe, long allowance, Progress progress) {
            progress.checkCancelled();
            long start = System.nanoTime();
            try {
                if (open == null) {
                    open = statistic.open(aeon);
                }
                List<Number> values =
                        open.measure(universe, () -> progress.isCancelled() || System.nanoTime() - start > allowance);
                return new Reading(Series.checked(statistic, values), "", System.nanoTime() - start);
            } catch (CancellationException outOfTime) {
                return new Reading(List.of(), "", System.nanoTime() - start);
            } catch (AeonException e) {
                return new Reading(List.of(), e.getMessage(), System.nanoTime() - start);
            }
        }

        synchronized boolean close() {
            if (open != null) {
                open.close();
            }
            return open != null;
        }
    }
}
