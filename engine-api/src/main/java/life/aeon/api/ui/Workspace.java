package life.aeon.api.ui;

import java.awt.Graphics2D;
import java.awt.datatransfer.Transferable;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.swing.Icon;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.EngineStats;

/**
 * One extension's handle on the workbench. It always speaks of the tab in front, and there always is one. Call it on
 * the event thread, where every method but a question in {@link #dialogs} returns at once. When the extension is
 * removed, its listeners are dropped and its tasks cancelled.
 */
public interface Workspace {
    /** Rules, files, engines and other extensions. Any thread may use the result. */
    Aeon aeon();

    /** The universe on the canvas: an immutable snapshot that any thread may keep and read. */
    Universe universe();

    /** The tab's title. */
    String documentName();

    /**
     * A token for the tab in front that stays the same while it only moves in time, and that no other tab or edit
     * shares. As a weak key, it keeps results for a tab while others are in front.
     */
    Object revision();

    /**
     * Tells the listener what has changed, at most once a frame, so generations are skipped in a fast run. A hidden
     * panel or overlay is told once that it is hidden, and the rest when it is next shown.
     */
    void onChange(Consumer<Set<Change>> listener);

    /** Whether this extension's panel can be seen, or its overlay is on. Always true for a command or tool. */
    boolean isShowing();

    /** Brings the panel with this id to the front, or switches the overlay with this id on. */
    void reveal(String id);

    Optional<Selection> selection();

    void select(Selection selection);

    void deselect();

    Camera camera();

    /** Draws the canvas and its overlays again. Any thread may call it. */
    void repaint();

    /**
     * Changes the universe as one step of undo, even during a run. The function is called once, in the background, on
     * the latest universe; it may take its time, and refuse with an {@link life.aeon.api.AeonException}.
     *
     * @param name completes "Undo ..."
     */
    void edit(String name, BiFunction<Universe, Progress, Universe> change);

    /** As {@link #edit(String, BiFunction)}, for a change too quick to need its progress. */
    default void edit(String name, UnaryOperator<Universe> change) {
        edit(name, (universe, progress) -> change.apply(universe));
    }

    /** Stops the run and travels to a generation, earlier or later, with progress and cancellation. */
    void goTo(BigInteger generation);

    boolean isRunning();

    /** Whether the run is going as fast as the processor lets it, so that any other work would slow it. */
    boolean isRunningFlatOut();

    void setRunning(boolean running);

    /** The figures of the tab's engine; absent until it first runs. */
    Optional<EngineStats> engineStats();

    /** Opens a universe in a new tab, fitted to the view, and brings it to the front. */
    void open(String name, Universe universe);

    /** Floats the universe's cells under the pointer until the user clicks to put them down. */
    void paste(Universe universe);

    /**
     * Something for a {@link javax.swing.TransferHandler} to export. Dropped on the canvas, it stamps its cells there.
     * The supplier is called in the background.
     */
    Transferable draggable(Supplier<Universe> universe);

    /**
     * Runs work on a background thread whose stack holds any tree, and hands its result to {@code done} on the event
     * thread. The window shows the title and progress, with a button to cancel. A failure is shown to the user.
     */
    <T> Task start(String title, Function<Progress, T> work, Consumer<? super T> done);

    /** As {@link #start}, for work that the user did not ask for: the window does not show it. */
    <T> Task startQuietly(Function<Progress, T> work, Consumer<? super T> done);

    /** Paints cells and background in the current theme, in time that follows the pixels. Any thread may call it. */
    void paintCells(Graphics2D graphics, Universe universe, Viewport view);

    /** A picture of the whole pattern that stays crisp at any screen scale and follows the theme. Any thread. */
    Icon thumbnail(Universe universe, int width, int height);

    Dialogs dialogs();

    /** The folders and zips that the user has added to the library. */
    List<Path> libraryFolders();

    /** Replaces them, for this start and later ones; {@link #aeon} then gives a context that includes them. */
    void setLibraryFolders(List<Path> folders);

    /** One of this extension's own settings, which last from one start to the next. */
    Optional<String> setting(String key);

    void putSetting(String key, String value);
}
