package life.aeon.app.workbench.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import life.aeon.api.Progress;
import life.aeon.api.ui.Task;
import life.aeon.app.document.Job;
import life.aeon.app.document.Workers;

/** Work away from the event thread. Start it from the event thread, to which its outcome returns. */
public final class Tasks {
    private final ExecutorService threads = Executors.newCachedThreadPool(work -> Workers.newThread("aeon-task", work));
    private final List<Running> running = new ArrayList<>();
    private final Consumer<Throwable> failures;

    public Tasks(Consumer<Throwable> failures) {
        this.failures = failures;
    }

    /** Starts work that the user can watch and cancel or, if the title is empty, work that goes unseen. */
    public <T> Task start(String title, Function<Progress, T> work, Consumer<? super T> done) {
        return start(title, work, done, failures);
    }

    public <T> Task start(
            String title, Function<Progress, T> work, Consumer<? super T> done, Consumer<Throwable> failed) {
        Running task = new Running(new Job(title));
        running.add(task);
        threads.execute(() -> {
            Runnable outcome = outcome(() -> work.apply(task.job), done, failed);
            SwingUtilities.invokeLater(() -> {
                running.remove(task);
                if (!task.job.isCancelled()) {
                    outcome.run();
                }
            });
        });
        return task;
    }

    private static <T> Runnable outcome(Supplier<T> work, Consumer<? super T> done, Consumer<Throwable> failed) {
        try {
            T result = work.get();
            return () -> done.accept(result);
        } catch (CancellationException e) {
            return () -> {};
        } catch (RuntimeException | Error failure) {
            return () -> failed.accept(failure);
        }
    }

    /** The work that the user can see, oldest first. */
    public List<Job> visible() {
        return running.stream()
                .map(task -> task.job)
                .filter(job -> !job.title().isEmpty() && !job.isCancelled())
                .toList();
    }

    public void cancelAll() {
        running.forEach(Running::cancel);
    }

    private final class Running implements Task {
        private final Job job;

        Running(Job job) {
            this.job = job;
        }

        @Override
        public void cancel() {
            job.cancel();
        }

        @Override
        public boolean isRunning() {
            return !job.isCancelled() && running.contains(this);
        }
    }
}
