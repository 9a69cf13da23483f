package life.aeon.app.document;

import life.aeon.api.pattern.DeepStack;

/** The workbench's background threads. */
public final class Workers {
    private Workers() {}

    /** An unstarted daemon that can walk any tree. It gives way to the window, as do the threads that it starts. */
    @SuppressWarnings("ThreadPriorityCheck") // Only the smoothness of the window depends on it.
    public static Thread newThread(String name, Runnable work) {
        Thread thread = DeepStack.newThread(name, work);
        thread.setPriority(Thread.MIN_PRIORITY);
        return thread;
    }
}
