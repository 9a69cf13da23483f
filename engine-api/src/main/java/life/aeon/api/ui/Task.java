package life.aeon.api.ui;

/** Work going on in the background. */
public interface Task {
    /** Asks the work to stop. Its result will not be delivered. */
    void cancel();

    /** Whether it has yet to deliver its result, fail or be cancelled. */
    boolean isRunning();
}
