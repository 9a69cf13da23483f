package life.aeon.app.workbench;

import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.Desktop;
import java.awt.GraphicsEnvironment;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.LayoutFocusTraversalPolicy;
import javax.swing.SwingUtilities;
import life.aeon.api.Universe;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Task;
import life.aeon.app.host.Host;
import life.aeon.app.host.Input;
import life.aeon.app.pluginmanager.EventThreadWatch;
import life.aeon.app.pluginmanager.PluginManager;
import life.aeon.app.workbench.action.Acts;
import life.aeon.app.workbench.action.Keys;
import life.aeon.app.workbench.action.MenuBar;
import life.aeon.app.workbench.bars.StatusBar;
import life.aeon.app.workbench.bars.TabStrip;
import life.aeon.app.workbench.bars.TimelineBar;
import life.aeon.app.workbench.bars.ToolBar;
import life.aeon.app.workbench.bookmarks.Bookmarks;
import life.aeon.app.workbench.bookmarks.BookmarksPanel;
import life.aeon.app.workbench.canvas.Canvas;
import life.aeon.app.workbench.canvas.Drops;
import life.aeon.app.workbench.commands.EditMenu;
import life.aeon.app.workbench.commands.FileMenu;
import life.aeon.app.workbench.commands.Filing;
import life.aeon.app.workbench.commands.HelpMenu;
import life.aeon.app.workbench.commands.RuleMenu;
import life.aeon.app.workbench.commands.RunMenu;
import life.aeon.app.workbench.commands.SoupShows;
import life.aeon.app.workbench.commands.ViewMenu;
import life.aeon.app.workbench.commands.WindowMenu;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.desk.Tab;
import life.aeon.app.workbench.dock.Docks;
import life.aeon.app.workbench.extension.Contributions;
import life.aeon.app.workbench.extension.Listing;
import life.aeon.app.workbench.shell.Icons;
import life.aeon.app.workbench.shell.Preferences;
import org.jspecify.annotations.Nullable;

/** The window. Apart from {@link #launch}, it is for the event thread. */
public final class Workbench {
    private static final String LAYOUT = "layout";
    private static final String WELCOME = "Welcome";
    private static final int WIDTH = 1440;
    private static final int HEIGHT = 900;

    private final JFrame window = new JFrame("Aeon");
    private final Host host;
    private final Desk desk;
    private final Canvas canvas;
    private final Acts acts;
    private final Filing filing;
    private final Keys keys;
    private final MenuBar menuBar;
    private final ToolBar toolBar;
    private final Docks docks;
    private final Contributions contributions;
    private final Keeper keeper;
    private final PluginManager pluginManager;
    private final List<PanelProvider> ownPanels;
    private final Runnable atExit;
    private @Nullable Task listing;

    /** Opens the window in a moment, and ends the process when it is closed. */
    public static void launch(Host host, List<Input> inputs) {
        SwingUtilities.invokeLater(() -> {
            Workbench workbench = new Workbench(host, () -> System.exit(0));
            Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> workbench.desk.report(failure));
            workbench.answerDesktop();
            workbench.open(inputs);
        });
        EventThreadWatch.start(host);
        // Meanwhile this thread loads what the window is about to need.
        Listing.all(host.aeon(), List.of());
        host.aeon().rule(Desk.LIFE);
    }

    /** Builds the window unseen. The last argument is run, on any thread, once the window has closed. */
    Workbench(Host host, Runnable atExit) {
        this.host = host;
        this.atExit = atExit;
        new Preferences(host.settings()).theme().apply();
        desk = new Desk(host, window);
        canvas = new Canvas(desk);
        filing = new Filing(desk);
        keeper = new Keeper(desk);
        acts = new Acts(() -> {
            desk.requestFrame();
            canvas.repaint();
        });
        keys = new Keys(acts, canvas);
        Bookmarks bookmarks = new Bookmarks(desk);
        pluginManager = new PluginManager(host);
        ownPanels = List.of(new BookmarksPanel(bookmarks), pluginManager);

        JPanel documents = new JPanel(new BorderLayout());
        docks = new Docks(window, documents);
        contributions = new Contributions(desk, canvas, docks, acts);
        menuBar = new MenuBar(acts);
        toolBar = new ToolBar(desk, acts);
        addActs(bookmarks);
        documents.add(new TabStrip(desk, filing::close), BorderLayout.NORTH);
        documents.add(canvas);
        documents.add(new TimelineBar(desk, acts), BorderLayout.SOUTH);
    }

    private void addActs(Bookmarks bookmarks) {
        FileMenu.addTo(acts, desk, filing, this::quit);
        new EditMenu(desk, canvas).addTo(acts);
        new ViewMenu(desk).addTo(acts);
        new RunMenu(desk, canvas).addTo(acts);
        new RuleMenu(desk).addTo(acts);
        bookmarks.addTo(acts);
        new SoupShows(desk).addTo(acts);
        WindowMenu.addTo(acts, desk, contributions::resetLayout);
        HelpMenu.addTo(acts, desk);
    }

    /** Shows the window, with the inputs or else something to look at. */
    void open(List<Input> inputs) {
        assemble(inputs);
        window.setVisible(true);
        canvas.requestFocusInWindow();

        host.notices().listen(desk.prompts()::showError);
        host.plugins().onChange(() -> SwingUtilities.invokeLater(this::relist));
        keeper.start();
    }

    /** Fills the window, which stays unseen. */
    void assemble(List<Input> inputs) {
        inputs.forEach(input -> filing.open(input.name(), input.file(), input::load));
        if (inputs.isEmpty()) {
            desk.tasks()
                    .start(
                            "",
                            progress -> desk.aeon().library().byName(WELCOME).map(entry -> entry.open(desk.aeon())),
                            this::welcome);
        }
        window.setJMenuBar(menuBar);
        window.add(toolBar, BorderLayout.NORTH);
        window.add(docks.root());
        window.add(new StatusBar(desk, acts), BorderLayout.SOUTH);
        window.setIconImages(Icons.forWindow());
        window.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                quit();
            }
        });
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        window.setSize(Math.min(UIScale.scale(WIDTH), screen.width), Math.min(UIScale.scale(HEIGHT), screen.height));
        window.setLocationRelativeTo(null);
        window.setFocusTraversalPolicy(new LayoutFocusTraversalPolicy() {
            @Override
            public Component getDefaultComponent(Container root) {
                return canvas;
            }
        });
        Drops.accept(window, canvas, this::openDropped);
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(keys);
        desk.onFrame(changes -> showTitle());

        install(Listing.all(host.aeon(), ownPanels));
        restoreLayout();
        contributions.showNewcomers();
        desk.start();
    }

    private void welcome(Optional<Universe> pattern) {
        pattern.filter(_ -> desk.front().isSpare()).ifPresent(universe -> {
            Tab tab = desk.open(WELCOME, null, universe);
            tab.markWelcome();
            tab.document().setRunning(true);
        });
    }

    /** An earlier listing is dropped, since it might finish last and bring back what has gone. */
    private void relist() {
        if (listing != null) {
            listing.cancel();
        }
        listing = desk.tasks().start("", progress -> Listing.all(host.aeon(), ownPanels), this::reinstall);
    }

    private void install(List<Listing> listings) {
        contributions.update(listings);
        menuBar.rebuild();
        toolBar.rebuild(contributions.toolActs(), contributions.overlayActs());
    }

    /** Takes up a change in the set of extensions. */
    void reinstall(List<Listing> listings) {
        install(listings);
        contributions.showNewcomers();
    }

    private void restoreLayout() {
        String layout = desk.preferences().text(LAYOUT).orElse("");
        if (!docks.restore(layout)) {
            contributions.resetLayout();
            if (!layout.isEmpty()) {
                desk.preferences().put(LAYOUT + ".damaged", layout);
                desk.preferences().put(LAYOUT, "");
                host.notices().post("The saved layout of the panels could not be used, and has been set aside.");
            }
        }
    }

    private void showTitle() {
        String title = TabStrip.titleOf(desk.document()) + " – Aeon";
        if (!title.equals(window.getTitle())) {
            window.setTitle(title);
        }
    }

    private void openDropped(Path file) {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
            pluginManager.install(contributions.workspaceOf(pluginManager), file);
        } else {
            filing.open(file);
        }
    }

    /** On a Mac, quitting and opening files come from the system, and would otherwise pass the workbench by. */
    private void answerDesktop() {
        if (SystemInfo.isMacOS) {
            Desktop.getDesktop().setQuitHandler((event, response) -> {
                response.cancelQuit();
                SwingUtilities.invokeLater(this::quit);
            });
            Desktop.getDesktop()
                    .setOpenFileHandler(event -> event.getFiles().forEach(file -> filing.open(file.toPath())));
        }
    }

    private void quit() {
        filing.settle(desk.tabs(), this::close);
    }

    /** Closes without asking. */
    void close() {
        if (!window.isDisplayable()) {
            return;
        }
        desk.preferences().put(LAYOUT, docks.layout());
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(keys);
        contributions.update(List.of());
        desk.dispose();
        docks.dispose();
        window.dispose();
        keeper.finish(atExit);
    }

    JFrame window() {
        return window;
    }

    Acts acts() {
        return acts;
    }

    Desk desk() {
        return desk;
    }

    Canvas canvas() {
        return canvas;
    }
}
