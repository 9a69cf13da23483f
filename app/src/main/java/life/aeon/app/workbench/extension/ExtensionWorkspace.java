package life.aeon.app.workbench.extension;

import java.awt.Graphics2D;
import java.awt.datatransfer.Transferable;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.Icon;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Extension;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.EngineStats;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.ui.Camera;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.Dialogs;
import life.aeon.api.ui.Selection;
import life.aeon.api.ui.Task;
import life.aeon.api.ui.Viewport;
import life.aeon.api.ui.Workspace;
import life.aeon.app.document.Job;
import life.aeon.app.document.Moment;
import life.aeon.app.document.Workers;
import life.aeon.app.render.Picture;
import life.aeon.app.workbench.canvas.Canvas;
import life.aeon.app.workbench.canvas.Drops;
import life.aeon.app.workbench.desk.Desk;

/** What one extension sees of the workbench. */
final class ExtensionWorkspace implements Workspace {
    private final Desk desk;
    private final Canvas canvas;
    private final Extension extension;
    private final Consumer<String> revealer;
    private final Subscription subscription = new Subscription(this::report);
    private final List<Task> tasks = new ArrayList<>();

    ExtensionWorkspace(Desk desk, Canvas canvas, Extension extension, Consumer<String> revealer) {
        this.desk = desk;
        this.canvas = canvas;
        this.extension = extension;
        this.revealer = revealer;
    }

    Subscription subscription() {
        return subscription;
    }

    void dispose() {
        subscription.end();
        tasks.forEach(Task::cancel);
    }

    /** Runs the extension's code, and gives nothing if that fails. */
    <T> Optional<T> guarded(Supplier<T> work) {
        try {
            return Optional.ofNullable(work.get());
        } catch (RuntimeException | LinkageError | StackOverflowError failure) {
            report(failure);
            return Optional.empty();
        }
    }

    void guarded(Runnable work) {
        guarded(() -> {
            work.run();
            return true;
        });
    }

    void report(Throwable failure) {
        if (failure instanceof AeonException) {
            desk.report(failure);
        } else if (!desk.host().plugins().blame(failure)) {
            dialogs().showError(extension.displayName() + ": " + Job.describe(failure));
        }
    }

    @Override
    public Aeon aeon() {
        return desk.aeon();
    }

    @Override
    public Universe universe() {
        return desk.front().shown().universe();
    }

    @Override
    public String documentName() {
        return desk.document().name();
    }

    @Override
    public Object revision() {
        return desk.front().shown().revision();
    }

    @Override
    public void onChange(Consumer<Set<Change>> listener) {
        subscription.add(listener);
    }

    @Override
    public boolean isShowing() {
        return subscription.isShowing();
    }

    @Override
    public void reveal(String id) {
        revealer.accept(id);
    }

    @Override
    public Optional<Selection> selection() {
        return desk.document().selection();
    }

    @Override
    public void select(Selection selection) {
        desk.document().select(selection);
    }

    @Override
    public void deselect() {
        desk.document().select(null);
    }

    @Override
    public Camera camera() {
        return new DeskCamera(desk);
    }

    @Override
    public void repaint() {
        canvas.repaint();
    }

    @Override
    public void edit(String name, BiFunction<Universe, Progress, Universe> change) {
        // A change that hung on the document's own thread would keep the document from ever being saved.
        desk.document()
                .edit(
                        name,
                        (draft, simulator, progress) -> draft.with(
                                Workers.callUnlessCancelled(() -> change.apply(draft.universe(), progress), progress)));
    }

    @Override
    public void goTo(BigInteger generation) {
        desk.document().goTo("Go To Generation", now -> generation);
    }

    @Override
    public boolean isRunning() {
        return desk.document().isRunning();
    }

    @Override
    public boolean isRunningFlatOut() {
        return desk.document().isRunningFlatOut();
    }

    @Override
    public void setRunning(boolean running) {
        desk.document().setRunning(running);
    }

    @Override
    public Optional<EngineStats> engineStats() {
        return desk.document().engineStats();
    }

    @Override
    public void open(String name, Universe universe) {
        desk.open(name, null, universe).markPreview();
        canvas.requestFocusInWindow();
    }

    @Override
    public void paste(Universe universe) {
        canvas.paste().begin(progress -> universe);
        canvas.requestFocusInWindow();
    }

    @Override
    public Transferable draggable(Supplier<Universe> universe) {
        return Drops.carrying(universe);
    }

    @Override
    public <T> Task start(String title, Function<Progress, T> work, Consumer<? super T> done) {
        Task task = desk.tasks().start(title, work, result -> guarded(() -> done.accept(result)), this::report);
        tasks.removeIf(earlier -> !earlier.isRunning());
        tasks.add(task);
        return task;
    }

    @Override
    public <T> Task startQuietly(Function<Progress, T> work, Consumer<? super T> done) {
        return start("", work, done);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Ages are known only for the very pattern on show.
    public void paintCells(Graphics2D graphics, Universe universe, Viewport view) {
        Moment shown = desk.front().shown();
        Pattern cells = desk.front().showsAges() && shown.universe().pattern() == universe.pattern()
                ? shown.agesOrNewborn()
                : universe.pattern();
        new Picture()
                .draw(cells, universe.rule(), view, Picture.dotsPerPixel(graphics), desk.palette(), false)
                .paint(graphics);
    }

    @Override
    public Icon thumbnail(Universe universe, int width, int height) {
        return new Thumbnail(desk, universe, width, height);
    }

    @Override
    public Dialogs dialogs() {
        return desk.prompts();
    }

    @Override
    public List<Path> libraryFolders() {
        return desk.host().libraryFolders();
    }

    @Override
    public void setLibraryFolders(List<Path> folders) {
        desk.host().setLibraryFolders(folders);
    }

    @Override
    public Optional<String> setting(String key) {
        return desk.host().settings().get(settingKey(key));
    }

    @Override
    public void putSetting(String key, String value) {
        desk.host().settings().put(settingKey(key), value);
    }

    private String settingKey(String key) {
        return "extension." + extension.id() + "/" + key;
    }
}
