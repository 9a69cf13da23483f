package life.aeon.app.workbench.desk;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import javax.swing.JFrame;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.Viewport;
import life.aeon.app.document.Document;
import life.aeon.app.document.Job;
import life.aeon.app.host.Host;
import life.aeon.app.render.Palette;
import life.aeon.app.workbench.shell.Preferences;
import life.aeon.app.workbench.shell.Prompts;
import life.aeon.app.workbench.shell.Tasks;
import life.aeon.app.workbench.shell.Theme;
import org.jspecify.annotations.Nullable;

/**
 * The open tabs, of which one is always in front. Whatever changes asks for a frame; at each frame the listeners are
 * told what differs from the last. For the event thread, except where a method says otherwise.
 */
public final class Desk {
    public static final String LIFE = "B3/S23";

    private final Host host;
    private final Preferences preferences;
    private final Prompts prompts;
    private final Tasks tasks = new Tasks(this::report);
    private final FrameClock clock = new FrameClock(this::frame);
    private final List<Tab> tabs = new CopyOnWriteArrayList<>();
    private final List<Consumer<Set<Change>>> listeners = new CopyOnWriteArrayList<>();
    private final Document.Listener documentListener = new DocumentListener();

    private volatile Tab front;
    private volatile Theme theme;
    private @Nullable Cell pointer;
    private @Nullable Frame last;

    public Desk(Host host, JFrame window) {
        this.host = host;
        preferences = new Preferences(host.settings());
        prompts = new Prompts(window, preferences);
        theme = preferences.theme();
        front = newTab("Untitled", null, new Universe(Pattern.EMPTY, host.aeon().rule(LIFE)));
    }

    public Host host() {
        return host;
    }

    public Aeon aeon() {
        return host.aeon();
    }

    public Preferences preferences() {
        return preferences;
    }

    public Prompts prompts() {
        return prompts;
    }

    public Tasks tasks() {
        return tasks;
    }

    /** Any thread may ask. */
    public List<Tab> tabs() {
        return List.copyOf(tabs);
    }

    public Tab front() {
        return front;
    }

    public Document document() {
        return front.document();
    }

    public View view() {
        return front.view();
    }

    /** Opens a tab in front, in place of a spare one. */
    public Tab open(String name, @Nullable Path file, Universe universe) {
        Tab previous = front;
        Tab tab = newTab(name, file, universe);
        bringToFront(tab);
        if (previous.isSpare()) {
            close(previous);
        }
        return tab;
    }

    /** Opens an empty tab under the rule of the one in front. */
    public void openEmpty() {
        bringToFront(newTab(
                "Untitled",
                null,
                new Universe(Pattern.EMPTY, document().universe().rule())));
    }

    private Tab newTab(String name, @Nullable Path file, Universe universe) {
        Tab tab = new Tab(Document.open(aeon(), name, file, universe, documentListener), new View(clock::request));
        tabs.add(tab);
        return tab;
    }

    public void bringToFront(Tab tab) {
        if (!tab.equals(front)) {
            Viewport canvas = view().viewport();
            document().setInFront(false);
            front = tab;
            tab.document().setInFront(true);
            tab.view().setSize(canvas.width(), canvas.height());
            requestFrame();
        }
    }

    /** Closes a tab without asking. */
    public void close(Tab tab) {
        int index = tabs.indexOf(tab);
        if (index < 0) {
            return;
        }
        if (tabs.size() == 1) {
            openEmpty();
        } else if (tab.equals(front)) {
            bringToFront(tabs.get(index == 0 ? 1 : index - 1));
        }
        tabs.remove(tab);
        tab.document().close();
        requestFrame();
    }

    public Theme theme() {
        return theme;
    }

    public void setTheme(Theme newTheme) {
        theme = newTheme;
        preferences.put(newTheme);
        newTheme.apply();
        requestFrame();
    }

    /** The colours of the canvas. Any thread may ask. */
    public Palette palette() {
        return front.showsAges() ? Palette.AGE : theme.palette();
    }

    public Optional<Cell> pointer() {
        return Optional.ofNullable(pointer);
    }

    public void setPointer(@Nullable Cell cell) {
        if (!pointer().equals(Optional.ofNullable(cell))) {
            pointer = cell;
            requestFrame();
        }
    }

    /** The work that is keeping the user waiting, the front document's first. */
    public List<Job> slowJobs() {
        List<Job> jobs = new ArrayList<>(tasks.visible());
        document().job().ifPresent(job -> jobs.addFirst(job));
        jobs.removeIf(job -> !job.isNoticeable() || job.isCancelled());
        return jobs;
    }

    /** Puts a failure into words in the window, naming the plugin if one is to blame. Any thread may call it. */
    public void report(Throwable failure) {
        if (failure instanceof AeonException || !host.plugins().blame(failure)) {
            prompts.showError(Job.describe(failure));
        }
    }

    /** The listener is also called a few times a second with no changes, for figures that drift. */
    public void onFrame(Consumer<Set<Change>> listener) {
        listeners.add(listener);
    }

    /** Any thread may call it. */
    public void requestFrame() {
        clock.request();
    }

    /** Starts the frames. */
    public void start() {
        clock.start();
    }

    public void dispose() {
        clock.stop();
        tasks.cancelAll();
        tabs.forEach(tab -> tab.document().close());
    }

    private void frame() {
        front.advance();
        Frame now = new Frame(
                front,
                front.shown().revision(),
                front.shown().generation(),
                document().isRunning(),
                document().selection().orElse(null),
                view().viewport(),
                pointer,
                theme,
                palette(),
                aeon());
        Set<Change> changes = now.changesSince(last);
        last = now;
        listeners.forEach(listener -> listener.accept(changes));
    }

    private final class DocumentListener implements Document.Listener {
        @Override
        public void changed() {
            clock.request();
        }

        @Override
        public void failed(Throwable failure) {
            report(failure);
        }
    }
}
