package life.aeon.app.workbench;

import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import life.aeon.app.document.Job;
import life.aeon.app.document.Workers;
import life.aeon.app.host.Host;
import life.aeon.app.recovery.Autosave;
import life.aeon.app.recovery.Copy;
import life.aeon.app.recovery.Leftovers;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.desk.Tab;

/** Autosaves the open documents, and offers back those that an earlier workbench left. */
final class Keeper {
    private static final int INTERVAL_SECONDS = 1;

    private final Desk desk;
    private final Host host;
    private final Autosave autosave;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(work -> Workers.newThread("aeon-autosave", work));

    /** A logout or Ctrl+C asks no questions, so the latest state is kept for recovery. */
    private final Thread atShutdown = Workers.newThread("aeon-last-autosave", () -> save(true));

    Keeper(Desk desk) {
        this.desk = desk;
        host = desk.host();
        autosave = new Autosave(host.folders().recovery(), host.aeon(), host.notices()::post);
    }

    void start() {
        var _ = thread.scheduleWithFixedDelay(() -> save(false), INTERVAL_SECONDS, INTERVAL_SECONDS, TimeUnit.SECONDS);
        Runtime.getRuntime().addShutdownHook(atShutdown);
        desk.tasks()
                .start(
                        "Looking for unsaved work",
                        progress -> Leftovers.find(host.folders().recovery(), host.aeon(), host.notices()::post),
                        this::offer);
    }

    private boolean save(boolean urgently) {
        try {
            return autosave.update(desk.tabs().stream().map(Tab::document).toList(), urgently);
        } catch (RuntimeException | OutOfMemoryError failure) {
            // Thrown any further, it would end the schedule in silence.
            host.notices().post("Autosave failed. " + Job.describe(failure));
            return false;
        }
    }

    private void offer(Leftovers leftovers) {
        List<Copy> copies = leftovers.copies();
        String names = copies.stream().map(copy -> "“" + copy.name() + "”").collect(Collectors.joining(", "));
        int answer = copies.isEmpty()
                ? -1
                : desk.prompts()
                        .choose(
                                "Recover Unsaved Work",
                                "Aeon was closed before " + names + " had been saved.",
                                List.of("Recover", "Discard", "Later"));
        if (answer == 0) {
            copies.forEach(copy -> desk.open(copy.name(), copy.file().orElse(null), copy.universe())
                    .document()
                    .markUnsaved());
        }
        // What is recovered leaves its old place only once it is safe in the new one.
        thread.execute(() -> leftovers.release(answer == 1 || (answer == 0 && save(true))));
    }

    /** For a workbench that ends with every change saved or given up. */
    void finish(Runnable then) {
        Runtime.getRuntime().removeShutdownHook(atShutdown);
        thread.execute(() -> {
            autosave.update(List.of(), true);
            autosave.close();
            then.run();
        });
        thread.shutdown();
    }
}
