package life.aeon.app.workbench;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_E;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JList;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import life.aeon.api.ui.Cell;
import org.junit.jupiter.api.Test;

/** The library browser and the exports, worked with mouse and keys. */
class LibraryTest extends WindowTest {
    @Test
    void theTourEndsAGoogolOfGenerationsOn() throws Exception {
        start();
        user.click("Take the Tour");
        for (int step = 1; step < 7; step++) {
            user.untilText("(" + step + " of 7)");
            user.click("Next");
        }
        user.until("the last step is open", () -> user.desk.document().name().equals("A long jump"));
        user.click("Go to 10^100");
        user.untilShown("it arrives", now -> now.generation().equals(BigInteger.TEN.pow(100)));
    }

    @Test
    void aPatternIsSearchedForStampedByDraggingAndOpenedByAClick() throws Exception {
        startWith("2o$2o!");
        user.clickInto(user.find("library.search"));
        user.type("fishhook");
        user.untilText("1 pattern matches");
        JList<?> list = (JList<?>) user.find("library.list");
        user.dragOntoCanvas(list, 0, Cell.of(6, 6));
        user.untilShown(
                "the eater is stamped", now -> now.pattern().population().intValue() == 4 + 7);

        user.clickRow(list, 0);
        user.until("it opens", () -> user.desk.document().name().equals("eater1"));
    }

    @Test
    void anAddedFolderNamesObjectsUntilItIsRemoved() throws Exception {
        Path folder = Files.createDirectory(home.resolve("mine"));
        write("mine/brick.rle", "x = 2, y = 2, rule = B36/S23\n2o$2o!");
        startWith("x = 2, y = 2, rule = B36/S23\n2o$2o!");
        JTable census = (JTable) user.find("census.table");
        user.untilText("1 object");
        user.click("Add a folder or zip of patterns");
        user.enter(folder.toString());
        user.untilText("Added to the library");
        assertEquals(List.of(folder), host.libraryFolders());
        user.until(
                "the census uses the name",
                () -> census.getRowCount() == 1
                        && census.getValueAt(0, 0).toString().contains("brick"));

        user.click("Remove from Library");
        user.until(
                "the census drops the name",
                () -> census.getRowCount() == 1
                        && census.getValueAt(0, 0).toString().contains("name=xs4_33"));
    }

    @Test
    void aPictureAndAnAnimationAreExported() throws Exception {
        startWith("3o!");
        user.press(VK_CONTROL, VK_E);
        assertEquals(5 * 32, exportAs("a.png").getWidth());

        user.awaitCanvas();
        user.press(VK_CONTROL, VK_SHIFT, VK_E);
        assertEquals(5 * 32, exportAs("a.gif").getHeight());
    }

    /** With no window manager, a dialog that follows another may not get the keys, so these two are worked directly. */
    private BufferedImage exportAs(String name) throws IOException {
        SwingUtilities.invokeLater(((JButton) user.find("Export…"))::doClick);
        user.until("a file is asked for", () -> Driver.showing().anyMatch(JFileChooser.class::isInstance));
        File file = home.resolve(name).toFile();
        Driver.run(() -> {
            JFileChooser chooser = (JFileChooser) Driver.showing()
                    .filter(JFileChooser.class::isInstance)
                    .findFirst()
                    .orElseThrow();
            chooser.setSelectedFile(file);
            chooser.approveSelection();
        });
        user.untilTold("Saved " + name);
        return ImageIO.read(file);
    }
}
