package life.aeon.app.workbench;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_Q;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_W;
import static life.aeon.app.document.Fixtures.AEON;
import static life.aeon.app.document.Fixtures.GLIDER;
import static life.aeon.app.document.Fixtures.await;
import static life.aeon.app.document.Fixtures.cells;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.JTabbedPane;
import javax.swing.plaf.basic.BasicHTML;
import life.aeon.api.Progress;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.ui.Cell;
import life.aeon.app.document.Document;
import life.aeon.app.document.Fixtures;
import life.aeon.app.recovery.Autosave;
import org.junit.jupiter.api.Test;

class LoseNothingTest extends WindowTest {
    private static final Pattern EDITED = cells(GLIDER).withCell(-2, -2, 1);

    private void edit() {
        user.drag(Driver.LEFT, Cell.of(-2, -2));
        user.until("it is modified", () -> user.desk.document().isModified());
    }

    @Test
    void closingAsksAndQuittingSavesFirst() throws Exception {
        Path file = startWith(GLIDER);
        edit();
        user.press(VK_CONTROL, VK_W);
        user.click("Cancel");
        user.awaitCanvas();
        assertEquals(EDITED, user.desk.document().universe().pattern());

        user.press(VK_CONTROL, VK_Q);
        user.find("Don’t Save");
        user.click("Save");
        await("the workbench ends", user::hasExited);
        assertEquals(EDITED, AEON.files().read(file, Progress.NONE).pattern());
    }

    @Test
    void aSaveThatFailsSaysWhyAndKeepsTheWindowOpen() throws Exception {
        Path file = startWith(GLIDER);
        edit();
        Files.delete(file);
        Files.createDirectory(file);
        user.press(VK_CONTROL, VK_Q);
        user.find("Don’t Save");
        user.click("Save");
        user.untilText("it is a folder");
        assertFalse(user.hasExited());
        assertTrue(user.desk.document().isModified());
    }

    @Test
    void saveLeavesAloneThePostThatAPatternCameFrom() throws Exception {
        String text = "Look what I found!\n\nx = 3, y = 3\n" + GLIDER + "\n";
        Path post = Files.writeString(home.resolve("post.txt"), text);
        start(post.toString());
        edit();
        user.press(VK_CONTROL, VK_S);
        user.answer(home.resolve("found").toString());
        user.untilTold("found.rle");
        assertEquals(text, Files.readString(post));
    }

    @Test
    void whatAnEarlierWorkbenchLeftIsOffered() throws Exception {
        try (Document lost = Fixtures.open(AEON, Fixtures.universe(GLIDER).withPattern(EDITED), failure -> {})) {
            lost.markUnsaved();
            Autosave autosave = new Autosave(host.folders().recovery(), AEON, complaint -> {});
            autosave.update(List.of(lost), true);
            autosave.close();
        }
        user = new Driver(host);
        user.click("Recover");
        user.untilShown("it is back", universe -> universe.pattern().equals(EDITED));
        assertTrue(user.desk.document().isModified());
    }

    @Test
    void theLayoutIsRememberedAndADamagedOneIsSetAside() throws Exception {
        String pattern = startWith(GLIDER).toString();
        user.command("bookmarks window");
        user.find("Add…");
        user.close();
        start(pattern);
        user.find("Add…");
        user.close();

        String layout = host.settings().get("workbench.layout").orElseThrow();
        String damaged = layout.substring(0, layout.length() / 2);
        host.settings().put("workbench.layout", damaged);
        start(pattern);
        user.untilText("set aside");
        assertEquals(Optional.of(damaged), host.settings().get("workbench.layout.damaged"));
        user.press(VK_SPACE);
        user.untilText("Generation 1");
    }

    @Test
    void aBadFileIsExplainedAndMarkupInANameStaysText() throws Exception {
        start(write("bad.rle", "x = 3, y = 3\n3o$2?!").toString());
        user.untilText("bad.rle");
        Driver.run(() -> user.desk.open("<html><h1>big", null, Fixtures.universe(GLIDER)));
        JTabbedPane tabs = (JTabbedPane) user.find("Documents");
        user.until(
                "the tab is named",
                () -> tabs.getTitleAt(tabs.getSelectedIndex()).endsWith("<html><h1>big"));
        assertFalse(BasicHTML.isHTMLString(Driver.get(() -> tabs.getTitleAt(tabs.getSelectedIndex()))));
    }

    @Test
    void aClosedTabIsFreed() throws Exception {
        startWith(Fixtures.R_PENTOMINO);
        user.type("a");
        user.press(VK_SPACE);
        user.untilShown("it has stepped", universe -> universe.generation().signum() > 0);
        WeakReference<Document> document = new WeakReference<>(user.desk.document());
        WeakReference<Pattern> pattern =
                new WeakReference<>(user.desk.document().universe().pattern());
        user.press(VK_CONTROL, VK_W);
        await("it is freed", () -> {
            System.gc();
            return document.get() == null && pattern.get() == null;
        });
    }
}
