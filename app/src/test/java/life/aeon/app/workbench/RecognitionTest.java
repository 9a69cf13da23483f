package life.aeon.app.workbench;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_F;
import static java.awt.event.KeyEvent.VK_F6;
import static java.awt.event.KeyEvent.VK_F7;
import static java.awt.event.KeyEvent.VK_SPACE;
import static life.aeon.app.document.Fixtures.GLIDER;
import static life.aeon.app.document.Fixtures.cells;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.math.BigInteger;
import java.util.Arrays;
import javax.swing.JTable;
import javax.swing.JTextField;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.ui.Cell;
import org.junit.jupiter.api.Test;

/** The views that name things, worked with mouse and keys. */
class RecognitionTest extends WindowTest {
    /** A glider at the origin, blocks at x = 20 and 30, and an R-pentomino at x = 60. */
    private static final String SCENE = "bo18b2o8b2o29b2o$2bo17b2o8b2o28b2o$3o58bo!";

    private static final int SPACESHIP_COLOUR = 0xFF2F6FDE;

    @Test
    void censusRowsSortAndLeadToTheirInstances() throws Exception {
        startWith(SCENE);
        user.untilText("3 objects at generation 0");
        JTable table = (JTable) user.find("census.table");
        user.clickRow(table, 1);
        user.untilText("block: 1 of 2");
        Pattern first = selected();
        user.click("census.next");
        user.untilText("block: 2 of 2");
        assertEquals(cells("20b2o8b2o$20b2o8b2o!"), first.or(selected()));

        user.clickRow(table, 0);
        user.untilText("Unresolved: 1");
        assertEquals(cells("61b2o$60b2o$61bo!"), selected());

        user.click(table.getTableHeader(), 0.95);
        user.until(
                "the rarest is first", () -> table.getValueAt(0, 0).toString().contains("glider"));
    }

    @Test
    void anObjectIsSelectedInspectedAndRephasedBothWays() throws Exception {
        startWith(SCENE);
        user.press(VK_F7);
        user.drag(Driver.LEFT, Cell.of(1, 2));
        user.until("the glider is selected", () -> selected().equals(cells(GLIDER)));
        user.press(VK_F6);
        user.untilText("Found by Richard Guy in 1970");
        user.untilText("south-east");

        Pattern others = cells(SCENE).minus(cells(GLIDER));
        user.awaitCanvas();
        user.type(",,,,,,,,");
        user.untilShown(
                "it has gone back",
                now -> now.pattern().equals(others.or(cells(GLIDER).translate(-2, -2))));
        user.until("it is still selected", () -> selected().equals(cells(GLIDER).translate(-2, -2)));
        user.type("....");
        user.untilShown(
                "it has gone on",
                now -> now.pattern().equals(others.or(cells(GLIDER).translate(-1, -1))));
    }

    @Test
    void aClaimedPeriodIsCheckedAndTheShipFollowed() throws Exception {
        startWith(GLIDER);
        user.press(VK_F6);
        user.untilText("xq4_153");
        user.clickInto(user.find("inspector.period"));
        user.type("10^100+2");
        user.press(VK_ENTER);
        user.untilText("It does not have period");
        user.type("+2");
        user.press(VK_ENTER);
        user.click("Follow with the Camera");
        user.until("the camera follows", () -> user.desk.view().isFollowing());
    }

    @Test
    void findTakesANameAndExplainsABadOne() throws Exception {
        startWith(SCENE);
        user.press(VK_CONTROL, VK_F);
        JTextField text = (JTextField) user.find("find.text");
        user.until("the field has the keys", text::isFocusOwner);
        user.type("bob");
        user.press(VK_ENTER);
        user.untilText("Nothing in the library has that name");
        Driver.run(text::selectAll);
        user.type("glider");
        user.press(VK_ENTER);
        user.untilText("glider: 1 of 1");
        assertEquals(cells(GLIDER), selected());
    }

    @Test
    void labelsComeAndGoAndTheCameraFollowsAShip() throws Exception {
        startWith(GLIDER);
        user.moveTo(Cell.of(9, 9));
        user.type("n");
        user.until("a label is drawn", this::showsSpaceshipColour);
        user.type("n");
        user.until("the label has gone", () -> !showsSpaceshipColour());
        user.moveTo(Cell.of(1, 2));
        user.until("the pointer marks the glider", this::showsSpaceshipColour);

        Cell centre = Driver.get(() -> user.desk.view().centre());
        user.type("o");
        user.until("the camera follows", () -> user.desk.view().isFollowing());
        for (int step = 0; step < 8; step++) {
            user.press(VK_SPACE);
        }
        Cell moved = new Cell(centre.x().add(BigInteger.TWO), centre.y().add(BigInteger.TWO));
        user.until("the camera has kept up", () -> user.desk.view().centre().equals(moved));
    }

    @Test
    void theCameraFollowsAShipRoundATorus() throws Exception {
        startWith("x = 3, y = 3, rule = B3/S23:T20,30\n" + GLIDER);
        user.type("o");
        user.until("the camera follows", () -> user.desk.view().isFollowing());
        user.type("g");
        user.answer("4*25");
        user.until("it has come round", () -> user.desk.view().centre().equals(Cell.of(25 - 20, 25 - 30)));
    }

    @Test
    void aFindOfTheSoupSearchOpensItsSoup() throws Exception {
        startWith(GLIDER);
        user.command("Soup Search");
        JTextField seed = (JTextField) user.find("soups.seed");
        JTextField count = (JTextField) user.find("soups.count");
        Driver.run(() -> {
            seed.setText("test");
            count.setText("2*10");
        });
        user.click("soups.start");
        user.untilText("20 soups of B3/S23");
        JTable table = (JTable) user.find("soups.table");
        user.clickRow(table, 0);
        user.until("a soup opens", () -> user.desk.document().name().matches("test\\d+"));
    }

    private boolean showsSpaceshipColour() {
        var canvas = user.workbench.canvas();
        BufferedImage image = new BufferedImage(canvas.getWidth(), canvas.getHeight(), BufferedImage.TYPE_INT_RGB);
        canvas.paint(image.getGraphics());
        // The minimap, in a bottom corner, has colours of its own.
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight() * 2 / 3, null, 0, image.getWidth()))
                .anyMatch(pixel -> pixel == SPACESHIP_COLOUR);
    }

    private Pattern selected() {
        var document = user.desk.document();
        return document.selection()
                .map(region -> region.inside(document.universe().pattern()))
                .orElse(Pattern.EMPTY);
    }
}
