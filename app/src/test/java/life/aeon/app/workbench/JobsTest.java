package life.aeon.app.workbench;

import static java.awt.event.KeyEvent.VK_BACK_SPACE;
import static java.awt.event.KeyEvent.VK_C;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_DELETE;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F4;
import static java.awt.event.KeyEvent.VK_F6;
import static java.awt.event.KeyEvent.VK_O;
import static java.awt.event.KeyEvent.VK_PAGE_UP;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_TAB;
import static java.awt.event.KeyEvent.VK_W;
import static life.aeon.app.document.Fixtures.ENDLESS_CHAOS;
import static life.aeon.app.document.Fixtures.GLIDER;
import static life.aeon.app.document.Fixtures.cells;
import static life.aeon.app.workbench.Driver.LEFT;
import static life.aeon.app.workbench.Driver.MIDDLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Selection;
import life.aeon.app.workbench.commands.Clipboard;
import org.junit.jupiter.api.Test;

/** What users come to do, done with mouse and keys. */
class JobsTest extends WindowTest {

    private void awaitCells(Pattern expected) {
        user.untilShown(
                "the cells are " + expected, universe -> universe.pattern().equals(expected));
    }

    private void awaitGeneration(long expected) {
        user.untilShown(
                "generation " + expected, universe -> universe.generation().equals(BigInteger.valueOf(expected)));
    }

    @Test
    void openDrawUndoGoToIdentifySaveAndReopen() throws Exception {
        start();
        user.untilShown(
                "the first start is alive", universe -> universe.generation().signum() > 0);
        user.press(VK_CONTROL, VK_O);
        user.answer(write("glider.rle", GLIDER).toString());
        user.until(
                "the title names the file",
                () -> user.workbench.window().getTitle().startsWith("glider.rle"));

        user.drag(LEFT, Cell.of(-4, -3), Cell.of(-2, -3));
        Pattern drawn = cells(GLIDER).or(cells("3o!").translate(-4, -3));
        awaitCells(drawn);
        user.type("z");
        awaitCells(cells(GLIDER));
        user.type("Z");
        awaitCells(drawn);
        user.type("z");

        user.type("g");
        user.answer("2^64");
        BigInteger distance = BigInteger.ONE.shiftLeft(62);
        Pattern far = cells(GLIDER).translate(distance, distance);
        awaitCells(far);
        user.untilText("Generation 2^64");

        user.press(VK_F6);
        user.untilText("xq4_153");

        Path saved = home.resolve("far.mc");
        user.press(VK_CONTROL, VK_SHIFT, VK_S);
        user.enter(saved.toString());
        user.untilShown("it is saved", universe -> user.desk.document().file().equals(Optional.of(saved)));
        user.awaitCanvas();
        user.press(VK_CONTROL, VK_W);
        awaitCells(Pattern.EMPTY);
        user.press(VK_CONTROL, VK_O);
        user.answer(saved.toString());
        awaitCells(far);
        user.untilText("Generation 2^64");
    }

    @Test
    void aJumpShowsProgressAndIsCancelledByButtonOrKey() throws Exception {
        startWith(ENDLESS_CHAOS);
        user.type("g");
        user.enter("2^");
        user.untilText("number");
        user.answer("+1e30");
        user.click("Cancel the job");
        user.until("it stops", () -> !user.desk.document().isBusy());

        user.type("g");
        user.answer("+1e30");
        user.find("Cancel the job");
        user.press(VK_ESCAPE);
        user.until("it stops", () -> !user.desk.document().isBusy());
        assertEquals(cells(ENDLESS_CHAOS), user.desk.document().universe().pattern());
        assertEquals(BigInteger.ZERO, user.desk.document().universe().generation());
    }

    @Test
    void gollysKeysRunAndLook() throws Exception {
        startWith(GLIDER);
        user.press(VK_SPACE);
        awaitGeneration(1);
        user.type("+=+=-");
        user.press(VK_TAB);
        awaitGeneration(5);
        user.press(VK_BACK_SPACE);
        awaitGeneration(1);
        user.press(VK_ENTER);
        user.untilShown("it runs", universe -> universe.generation().intValue() > 9);
        user.press(VK_CONTROL, VK_R);
        awaitGeneration(0);

        user.type("6");
        user.find("Scale 1:16");
        user.type("[[[[[]");
        user.find("Scale 1:1");
        user.type("f");
        user.find("Scale 1:32");
        user.moveTo(Cell.of(4, 3));
        user.wheel(2);
        user.find("Scale 1:8");
        assertEquals(Optional.of(Cell.of(4, 3)), Driver.get(user.desk::pointer));
        user.type("m");
        user.until(
                "the origin is in the middle", () -> user.desk.view().centre().equals(Cell.of(0, 0)));
        user.drag(MIDDLE, Cell.of(0, 0), Cell.of(10, 5));
        user.until("the picture is dragged", () -> user.desk.view().centre().equals(Cell.of(-10, -5)));
    }

    @Test
    void selectsCopiesAndPastesFlippedAndTakesAnApgcode() throws Exception {
        startWith(GLIDER);
        user.type("6");
        user.find("Scale 1:16");
        user.press(VK_F4);
        user.drag(LEFT, Cell.of(0, 0), Cell.of(2, 2));
        user.until(
                "it is selected",
                () -> user.desk.document().selection().equals(Optional.of(Selection.of(Box.of(0, 0, 3, 3)))));
        user.press(VK_CONTROL, VK_C);
        user.type("vx");
        user.drag(LEFT, Cell.of(-5, 1));
        Pattern pair = cells(GLIDER).or(cells("bo$o$3o!").translate(-6, 0));
        awaitCells(pair);

        user.press(VK_SHIFT, VK_DELETE);
        awaitCells(cells(GLIDER));
        Clipboard.put("xs4_33");
        user.press(VK_CONTROL, VK_SHIFT, VK_O);
        user.untilShown("a block opens", universe -> universe.pattern().equalsUpToTranslation(cells("2o$2o!")));
    }

    @Test
    void runsUntilALassoedRegionChangesAndScrubsBackToABookmark() throws Exception {
        Path file = startWith(GLIDER);
        user.type("8");
        user.find("Scale 1:8");
        user.press(VK_SHIFT, VK_F4);
        user.drag(LEFT, Cell.of(20, 20), Cell.of(25, 20), Cell.of(20, 25));
        user.until("it is selected", () -> user.desk.document().selection().isPresent());
        user.type("u");
        user.untilTold("The selection changes at generation 72");
        awaitGeneration(72);
        user.type("b");
        user.answer("It arrives");
        user.press(VK_SPACE);
        awaitGeneration(73);
        user.press(VK_PAGE_UP);
        awaitGeneration(72);
        user.click(user.find("Timeline"), 0);
        awaitGeneration(0);
        user.press(VK_CONTROL, VK_S);
        user.untilTold("Saved");
        assertTrue(Files.readString(file).matches("(?s).*Bookmark/1 gen=72 .*It arrives.*"));
    }

    @Test
    void theRuleChooserExplainsABadEntryAndThePaletteConverts() throws Exception {
        startWith(GLIDER);
        user.type("r");
        user.enter("Nonesuch");
        user.untilText("Nonesuch.rule");
        user.answer("LifeHistory");
        user.press(VK_SPACE);
        user.untilShown("it leaves a trail", universe -> universe.pattern().maxState() == 2);
        user.command("convert b3");
        user.untilShown(
                "it is plain Life",
                universe -> universe.rule().name().equals("B3/S23")
                        && universe.pattern().population().intValue() == 5);
    }
}
