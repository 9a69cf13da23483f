package life.aeon.app.workbench;

import static life.aeon.app.document.Fixtures.GLIDER;
import static life.aeon.app.document.Fixtures.cells;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Graphics;
import java.awt.event.KeyEvent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import life.aeon.api.Extension;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.Command;
import life.aeon.api.ui.Overlay;
import life.aeon.api.ui.OverlayProvider;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Workspace;
import life.aeon.app.workbench.extension.Listing;
import org.junit.jupiter.api.Test;

/** Extensions that come and go in a living window, some of them broken. */
class ExtensionsTest extends WindowTest {
    private record Panel(String id, boolean shownAtFirst, Function<Workspace, JComponent> content)
            implements PanelProvider {
        @Override
        public JComponent create(Workspace workspace) {
            return content.apply(workspace);
        }
    }

    private record Layer(String id, boolean shownAtFirst, Overlay overlay) implements OverlayProvider {
        @Override
        public Overlay create(Workspace workspace) {
            return overlay;
        }
    }

    private record Action(String id, List<String> keys, Consumer<Workspace> work) implements Command {
        @Override
        public void run(Workspace workspace) {
            work.accept(workspace);
        }
    }

    private void install(Extension... extensions) {
        List<Listing> listings = List.of(extensions).stream().map(Listing::of).toList();
        Driver.run(() -> user.workbench.reinstall(listings));
        user.awaitCanvas();
    }

    @Test
    void aNewCommandEditsUndoablyButTakesNoKeyOfTheWorkbenchsOrOfAField() throws Exception {
        startWith(GLIDER);
        JTextField field = new JTextField();
        install(
                new Action(
                        "wipe",
                        List.of("SPACE", "Q"),
                        workspace -> workspace.edit("Wipe", universe -> universe.withPattern(Pattern.EMPTY))),
                new Panel("form", true, workspace -> field));
        user.type("q");
        user.untilShown("it is wiped", universe -> universe.pattern().isEmpty());
        user.type("z");
        user.untilShown("it is back", universe -> universe.pattern().equals(cells(GLIDER)));

        user.until("the field shows", field::isShowing);
        user.clickInto(field);
        user.type("q a");
        user.untilText("q a");
        user.press(KeyEvent.VK_ESCAPE);
        user.awaitCanvas();
        user.type("    ");
        user.untilShown(
                "only the canvas's spaces ran it",
                universe -> universe.generation().intValue() == 4);
        assertEquals(
                cells(GLIDER).translate(1, 1), user.desk.document().universe().pattern());
        assertEquals(Optional.empty(), user.desk.document().selection());
    }

    @Test
    @SuppressWarnings("serial")
    void whatThrowsIsNamedAndTheRestCarriesOn() throws Exception {
        startWith(GLIDER);
        install(
                new Layer("smudge", true, (graphics, view) -> {
                    throw new IllegalStateException("no ink");
                }),
                new Panel("cracked", true, workspace -> new JPanel() {
                    @Override
                    protected void paintComponent(Graphics graphics) {
                        throw new NoClassDefFoundError("Glass");
                    }
                }),
                new Action("dud", List.of("Q"), workspace -> {
                    throw new IllegalStateException("no powder");
                }));
        user.untilText("smudge: ");
        user.untilText("This panel has failed");
        user.type("q ");
        user.untilText("dud: ");
        user.untilText("Generation 1");
    }

    @Test
    void aHiddenPanelHearsNothingUntilItIsShownAndARemovedOneGoes() throws Exception {
        startWith(GLIDER);
        List<Set<Change>> heard = new ArrayList<>();
        install(new Panel("listener", true, workspace -> {
            workspace.onChange(heard::add);
            return new JLabel("listening");
        }));
        user.until("it hears that it is shown", () -> !heard.isEmpty());
        user.command("listener");
        user.until("it hears that it is hidden", () -> heard.contains(Set.of(Change.VISIBILITY)));
        Driver.run(heard::clear);
        user.awaitCanvas();
        user.type(" ");
        user.untilText("Generation 1");
        assertTrue(Driver.get(heard::isEmpty));

        user.command("listener");
        user.until("it catches up", () -> heard.stream().anyMatch(changes -> changes.contains(Change.GENERATION)));
        var label = user.find("listening");
        install();
        assertFalse(Driver.get(label::isShowing));
    }

    @Test
    void anEditThatHangsCanBeCancelled() throws Exception {
        startWith(GLIDER);
        Semaphore release = new Semaphore(0);
        install(new Action(
                "stall",
                List.of("Q"),
                workspace -> workspace.edit("Stall", universe -> {
                    release.acquireUninterruptibly();
                    return universe.withPattern(Pattern.EMPTY);
                })));
        user.type("q");
        user.until("it hangs", release::hasQueuedThreads);
        user.click("Cancel the job");
        user.type("    ");
        user.untilShown(
                "it runs on",
                universe -> universe.pattern().equals(cells(GLIDER).translate(1, 1)));
        release.release();
    }

    @Test
    void theCameraFollowsAVelocityExactly() throws Exception {
        startWith(GLIDER);
        BigInteger far = BigInteger.TEN.pow(50);
        install(new Action("chase", List.of("Q"), workspace -> {
            workspace.camera().follow(BigInteger.ONE, BigInteger.ONE, BigInteger.valueOf(4));
            workspace.goTo(far.shiftLeft(2));
        }));
        user.type("q");
        Cell middle = new Cell(far.add(BigInteger.ONE), far.add(BigInteger.ONE));
        user.until(
                "the glider is in the middle", () -> user.desk.view().centre().equals(middle));
    }
}
