package life.aeon.app.workbench;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.geom.Point2D;
import java.math.BigInteger;
import javax.swing.JTable;
import life.aeon.api.ui.Cell;

/** Works the rows of lists and tables with the mouse. */
record Rows(Driver user, Robot robot) {
    static Rows of(Driver user) throws AWTException {
        return new Rows(user, new Robot());
    }

    void click(JTable table, int row) {
        click(table, Driver.get(() -> table.getCellRect(row, 0, true)));
    }

    void click(Component list, Rectangle row) {
        press(list, row);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    /** Pauses on the way, so that the system takes it for a drag. */
    void dragOntoCanvas(Component list, Rectangle row, Cell cell) {
        press(list, row);
        for (int step = 1; step <= 6; step++) {
            user.moveTo(list, new Point2D.Double(row.getCenterX() + 5 * step, row.getCenterY()));
            robot.waitForIdle();
        }
        for (long offset = 3; offset >= 0; offset--) {
            user.moveTo(new Cell(cell.x().subtract(BigInteger.valueOf(offset)), cell.y()));
            robot.waitForIdle();
        }
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    private void press(Component list, Rectangle row) {
        user.moveTo(list, new Point2D.Double(row.getCenterX(), row.getCenterY()));
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    }
}
