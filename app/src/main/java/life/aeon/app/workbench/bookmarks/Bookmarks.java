package life.aeon.app.workbench.bookmarks;

import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.JTextField;
import life.aeon.api.text.Magnitudes;
import life.aeon.app.document.Document;
import life.aeon.app.edit.Bookmark;
import life.aeon.app.edit.Edits;
import life.aeon.app.workbench.action.Act;
import life.aeon.app.workbench.action.Acts;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.desk.Tab;
import life.aeon.app.workbench.shell.Prompts;
import life.aeon.app.workbench.shell.Texts;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** What can be done with the bookmarks of the tab in front. */
public final class Bookmarks {
    private final Desk desk;
    private @Nullable Bookmark visited;

    public Bookmarks(Desk desk) {
        this.desk = desk;
    }

    public void addTo(Acts acts) {
        acts.addSubmenu(
                "Run",
                "Bookmarks",
                new Act("Add Bookmark…", this::add).keys("B", "control B").icon("bookmark"),
                new Act("Next Bookmark", () -> neighbour(1).ifPresent(this::visit))
                        .when(() -> neighbour(1).isPresent())
                        .keys("PAGE_DOWN"),
                new Act("Previous Bookmark", () -> neighbour(-1).ifPresent(this::visit))
                        .when(() -> neighbour(-1).isPresent())
                        .keys("PAGE_UP"));
    }

    List<Bookmark> all() {
        return Bookmark.in(desk.document().universe().comments());
    }

    /** Several bookmarks may share a generation, so counting goes on from the last one visited while it is on show. */
    private Optional<Bookmark> neighbour(int direction) {
        List<Bookmark> inOrder = direction > 0 ? all() : all().reversed();
        var now = desk.document().universe().generation();
        if (visited != null
                && inOrder.contains(visited)
                && (visited.generation().equals(now) || desk.document().isBusy())) {
            return inOrder.stream().skip(inOrder.lastIndexOf(visited) + 1L).findFirst();
        }
        return inOrder.stream()
                .filter(bookmark -> bookmark.generation().compareTo(now) != -direction)
                .findFirst();
    }

    void add() {
        Tab tab = desk.front();
        Bookmark here = new Bookmark(
                tab.shown().generation(),
                tab.view().centre(),
                tab.view().viewport().zoom(),
                "");
        askNote(here, "Add").ifPresent(bookmark -> {
            tab.document().edit("Add Bookmark", Edits.of(bookmark::addTo));
            visited = Bookmark.parse(bookmark.toComment()).orElse(null);
        });
    }

    void reword(Bookmark bookmark) {
        Document document = desk.document();
        askNote(bookmark, "OK")
                .ifPresent(reworded -> document.edit(
                        "Edit Bookmark", Edits.of(universe -> reworded.addTo(bookmark.removeFrom(universe)))));
    }

    private Optional<Bookmark> askNote(Bookmark bookmark, String button) {
        JTextField note = new JTextField(bookmark.note(), 36);
        Prompts.focusFirst(note);
        JPanel form = new JPanel(new MigLayout("insets 0, wrap"));
        form.add(Texts.faint("A note for this view of generation " + Magnitudes.brief(bookmark.generation())));
        form.add(note);
        return desk.prompts().ask("Bookmark", form, button)
                ? Optional.of(new Bookmark(bookmark.generation(), bookmark.centre(), bookmark.zoom(), note.getText()))
                : Optional.empty();
    }

    void remove(Bookmark bookmark) {
        desk.document().edit("Remove Bookmark", Edits.of(bookmark::removeFrom));
    }

    void visit(Bookmark bookmark) {
        Tab tab = desk.front();
        visited = bookmark;
        tab.view().stopFollowing();
        tab.view()
                .moveTo(tab.view().viewport().centredOn(bookmark.centre().box()).withZoom(bookmark.zoom()));
        tab.document().scrubTo(bookmark.generation(), new Object());
        desk.prompts().showMessage(bookmark.note());
    }
}
