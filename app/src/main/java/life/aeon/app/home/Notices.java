package life.aeon.app.home;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Things that the user should hear of although the work goes on, such as a broken plugin. Any thread may use it. */
public final class Notices {
    private final List<String> posted = new ArrayList<>();
    private final List<Consumer<String>> listeners = new ArrayList<>();

    /** Hands the listener every notice so far, and each later one on the thread that posts it. It must not block. */
    public synchronized void listen(Consumer<String> listener) {
        listeners.add(listener);
        posted.forEach(listener);
    }

    /** Posts plain text, unless the same has been posted before. */
    public synchronized void post(String notice) {
        if (!posted.contains(notice)) {
            posted.add(notice);
            listeners.forEach(listener -> listener.accept(notice));
        }
    }
}
