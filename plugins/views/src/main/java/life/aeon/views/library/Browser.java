package life.aeon.views.library;

import com.formdev.flatlaf.FlatClientProperties;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Universe;
import life.aeon.api.library.FolderLibrary;
import life.aeon.api.library.LibraryEntry;
import life.aeon.api.text.Magnitudes;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.Task;
import life.aeon.api.ui.Workspace;
import life.aeon.views.parts.Widgets;
import life.aeon.views.parts.Words;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Browses and searches the libraries, leads the tour, and adds and removes the user's folders. */
final class Browser {
    private static final String HINT = "Click a pattern to open it, or drag it onto the canvas to stamp it.";

    private final Workspace workspace;
    private final JPanel panel = new JPanel(new MigLayout("insets 0, gap 0, fill, flowy", "[grow, fill]"));
    private final JTextField search = Widgets.field("Search patterns");
    private final ItemList list;
    private final Card card = new Card();
    private final Set<String> open = new HashSet<>(Set.of(Shelves.TOUR, Shelves.CATALOGUE));
    private Shelves shelves = Shelves.NONE;
    private Aeon listed;
    private @Nullable Task listing;
    private @Nullable Task loading;

    Browser(Workspace workspace) {
        this.workspace = workspace;
        list = new ItemList(workspace, this::choose, this::remove);
        search.setName("library.search");
        search.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Widgets.icon("search"));
        search.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        search.setToolTipText("A name, kind, period such as p30, speed, apgcode, discoverer or year");
        search.getDocument().addUndoableEditListener(edit -> showItems());
        search.addActionListener(event -> list.chooseSelected());
        search.registerKeyboardAction(event -> list.move(1), KeyStroke.getKeyStroke("DOWN"), JComponent.WHEN_FOCUSED);
        search.registerKeyboardAction(event -> list.move(-1), KeyStroke.getKeyStroke("UP"), JComponent.WHEN_FOCUSED);

        JPanel bar = new JPanel(new MigLayout("insets 6 8 6 4, gap 4, fillx", "[grow][]"));
        bar.add(search, "growx, wmin 0, w 0");
        bar.add(Widgets.iconButton("add-folder", "Add a folder or zip of patterns", this::askForFolder));
        panel.add(bar, "wmin 0");
        panel.add(list.createView(), "grow, pushy, wmin 0, hmin 0, h 0");
        panel.add(card.view(), "wmin 0");
        listed = workspace.aeon();
        card.show("", "", HINT, List.of());
        relist(this::greet);
        workspace.onChange(changes -> {
            if (workspace.isShowing() && !workspace.aeon().equals(listed)) {
                relist(this::greet);
            } else if (changes.contains(Change.DOCUMENT)) {
                greet();
            }
        });
    }

    JComponent view() {
        return panel;
    }

    private void relist(Runnable then) {
        if (listing != null) {
            listing.cancel();
        }
        Aeon aeon = workspace.aeon();
        List<Path> folders = workspace.libraryFolders();
        listed = aeon;
        listing = workspace.startQuietly(progress -> Shelves.read(aeon, folders), read -> {
            shelves = read;
            showItems();
            then.run();
        });
    }

    /** The first pattern of the tour may open before the shelves have been read, or after. */
    private void greet() {
        shelves.tour().stream()
                .limit(1)
                .filter(first -> first.entry().name().equals(workspace.documentName())
                        && search.getText().isBlank())
                .forEach(this::describe);
    }

    private void showItems() {
        if (search.getText().isBlank()) {
            list.show(shelves.outline(open));
            return;
        }
        List<Item> found = shelves.search(search.getText());
        list.show(found);
        list.move(0);
        card.show("", "", Words.count(found.size(), "pattern matches.", "patterns match."), List.of());
    }

    private void choose(Item item) {
        if (item instanceof Item.Pattern pattern) {
            list.select(pattern);
            describe(pattern);
            load(pattern.entry(), universe -> workspace.open(pattern.entry().name(), universe));
        } else if (item instanceof Item.Heading heading) {
            if (!open.remove(heading.key())) {
                open.add(heading.key());
            }
            showItems();
            heading.folder().ifPresent(folder -> describe(heading.title(), shelves.fault(heading.key()), folder));
        }
    }

    private void describe(String title, String text, Path folder) {
        card.show(title, text, folder.toString(), List.of(Widgets.button("Remove from Library", () -> remove(folder))));
    }

    private void load(LibraryEntry entry, Consumer<Universe> then) {
        if (loading != null) {
            loading.cancel();
        }
        Aeon aeon = workspace.aeon();
        loading = workspace.start("Opening " + entry.name(), progress -> entry.open(aeon, progress), then);
    }

    private void describe(Item.Pattern pattern) {
        LibraryEntry entry = pattern.entry();
        List<Item.Pattern> tour = shelves.tour();
        int step = tour.indexOf(pattern);
        List<JButton> buttons = new ArrayList<>();
        if (step < 0) {
            buttons.add(Widgets.button("Stamp", () -> load(entry, workspace::paste)));
        } else if (step > 0) {
            buttons.add(Widgets.button("Back", () -> choose(tour.get(step - 1))));
        }
        if (step >= 0 && step + 1 < tour.size()) {
            buttons.add(Widgets.button(step == 0 ? "Take the Tour" : "Next", () -> choose(tour.get(step + 1))));
        }
        entry.destination()
                .ifPresent(generation -> buttons.add(
                        Widgets.button("Go to " + Magnitudes.brief(generation), () -> travel(entry, generation))));
        String aliases = entry.aliases().isEmpty() ? "" : "Also called " + String.join(", ", entry.aliases()) + ".";
        card.show(
                entry.name() + (step > 0 ? " (" + step + " of " + (tour.size() - 1) + ")" : ""),
                entry.description(),
                Words.join(" ", entry.facts().map(Words::history).orElse(""), aliases),
                buttons);
    }

    private void travel(LibraryEntry entry, BigInteger generation) {
        if (workspace.documentName().equals(entry.name())) {
            workspace.goTo(generation);
        } else {
            load(entry, universe -> {
                workspace.open(entry.name(), universe);
                workspace.goTo(generation);
            });
        }
    }

    private void askForFolder() {
        workspace
                .dialogs()
                .chooseFileToOpen("Add a Folder or Zip to the Library", true)
                .ifPresent(this::add);
    }

    private void add(Path chosen) {
        Path folder = chosen.toAbsolutePath().normalize();
        FolderLibrary library = new FolderLibrary(folder, workspace.aeon());
        workspace.start(
                "Listing " + library.displayName(),
                progress -> {
                    if (library.entries().isEmpty()) {
                        throw new AeonException(folder + " holds no pattern files");
                    }
                    return library.id();
                },
                id -> {
                    List<Path> folders = new ArrayList<>(workspace.libraryFolders());
                    folders.remove(folder);
                    folders.add(folder);
                    workspace.setLibraryFolders(folders);
                    open.add(id);
                    search.setText("");
                    relist(() -> describe(library.displayName(), "Added to the library.", folder));
                });
    }

    private void remove(Path folder) {
        List<Path> folders = new ArrayList<>(workspace.libraryFolders());
        folders.remove(folder);
        workspace.setLibraryFolders(folders);
        relist(() -> card.show("", "", "Removed from the library. Its files are untouched.", List.of()));
    }
}
