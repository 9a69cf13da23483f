package life.aeon.app.cli;

import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.Timer;
import java.util.TimerTask;

/** One line on a terminal that shows the current stage. It appears only when a stage lasts, and leaves no trace. */
final class ProgressBar implements AutoCloseable {
    private static final long DELAY_MILLIS = 400;
    private static final long REFRESH_MILLIS = 100;
    private static final int CELLS = 30;

    private final PrintStream terminal;
    private final Timer timer = new Timer("aeon-progress", true);
    private String stage = "";
    private long startNanos;
    private volatile double fraction;
    private int shownLength;

    ProgressBar(PrintStream terminal) {
        this.terminal = terminal;
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        draw();
                    }
                },
                DELAY_MILLIS,
                REFRESH_MILLIS);
    }

    synchronized void begin(String newStage) {
        stage = newStage;
        startNanos = System.nanoTime();
        fraction = 0;
    }

    void report(double done) {
        fraction = Math.clamp(done, 0, 1);
    }

    private synchronized void draw() {
        Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
        if (!stage.isEmpty() && elapsed.toMillis() >= DELAY_MILLIS) {
            int filled = (int) (fraction * CELLS);
            show(String.format(
                    Locale.ROOT,
                    "%s [%s%s] %3d%%  %d:%02d:%02d",
                    stage,
                    "#".repeat(filled),
                    "-".repeat(CELLS - filled),
                    (int) (fraction * 100),
                    elapsed.toHours(),
                    elapsed.toMinutesPart(),
                    elapsed.toSecondsPart()));
        }
    }

    /** Clears the line for other output, and keeps it clear while that is written. */
    synchronized void makeWayFor(Runnable output) {
        if (shownLength > 0) {
            show("");
        }
        output.run();
    }

    private void show(String line) {
        terminal.print(line + " ".repeat(Math.max(shownLength - line.length(), 0)) + "\r");
        terminal.flush();
        shownLength = line.length();
    }

    @Override
    public synchronized void close() {
        timer.cancel();
        makeWayFor(() -> stage = "");
    }
}
