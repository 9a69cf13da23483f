package life.aeon.app.workbench.canvas;

import java.awt.Component;
import java.awt.Point;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.dnd.DropTarget;
import java.awt.dnd.DropTargetAdapter;
import java.awt.dnd.DropTargetDragEvent;
import java.awt.dnd.DropTargetDropEvent;
import java.awt.dnd.DropTargetEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import life.aeon.api.AeonException;
import life.aeon.api.Universe;
import life.aeon.api.ui.Cell;
import life.aeon.app.workbench.desk.Desk;

/** What is dropped on the window: files open, while patterns and text are stamped where they land on the canvas. */
public final class Drops extends DropTargetAdapter {
    private static final DataFlavor UNIVERSE =
            new DataFlavor(DataFlavor.javaJVMLocalObjectMimeType + ";class=java.util.function.Supplier", "Pattern");

    private final Canvas canvas;
    private final Desk desk;
    private final Consumer<Path> opener;

    private Drops(Canvas canvas, Consumer<Path> opener) {
        this.canvas = canvas;
        this.opener = opener;
        desk = canvas.desk();
    }

    public static void accept(Component window, Canvas canvas, Consumer<Path> opener) {
        Drops drops = new Drops(canvas, opener);
        window.setDropTarget(new DropTarget(window, drops));
        canvas.setDropTarget(new DropTarget(canvas, drops));
    }

    /** A pattern to drag within the workbench. */
    public static Transferable carrying(Supplier<Universe> universe) {
        return new Carried(universe);
    }

    private record Carried(Supplier<Universe> universe) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {UNIVERSE};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return UNIVERSE.equals(flavor);
        }

        @Override
        public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
            if (!isDataFlavorSupported(flavor)) {
                throw new UnsupportedFlavorException(flavor);
            }
            return universe;
        }
    }

    private boolean isOnCanvas(DropTargetEvent event) {
        return event.getDropTargetContext().getComponent().equals(canvas);
    }

    /** A dragged pattern shows where it will land. */
    @Override
    public void dragEnter(DropTargetDragEvent event) {
        if (isOnCanvas(event) && event.isDataFlavorSupported(UNIVERSE)) {
            Supplier<?> source = (Supplier<?>) data(event.getTransferable(), UNIVERSE);
            canvas.paste().begin(progress -> (Universe) source.get());
        }
    }

    @Override
    public void dragOver(DropTargetDragEvent event) {
        if (isOnCanvas(event)) {
            canvas.mouse().moveTo(event.getLocation());
        }
    }

    @Override
    public void dragExit(DropTargetEvent event) {
        canvas.paste().cancel();
    }

    @Override
    public void drop(DropTargetDropEvent event) {
        canvas.paste().cancel();
        event.acceptDrop(event.getDropAction());
        boolean taken = false;
        try {
            taken = take(event.getTransferable(), isOnCanvas(event), event.getLocation());
        } finally {
            event.dropComplete(taken);
        }
    }

    private boolean take(Transferable dropped, boolean onCanvas, Point pixel) {
        if (dropped.isDataFlavorSupported(DataFlavor.javaFileListFlavor)) {
            List<?> files = (List<?>) data(dropped, DataFlavor.javaFileListFlavor);
            // Opening may ask a question, for which the program that the files came from should not wait.
            SwingUtilities.invokeLater(() -> files.forEach(file -> opener.accept(((File) file).toPath())));
            return true;
        }
        Cell cell = canvas.cellAt(pixel);
        if (onCanvas && dropped.isDataFlavorSupported(UNIVERSE)) {
            Supplier<?> source = (Supplier<?>) data(dropped, UNIVERSE);
            canvas.paste().stamp(progress -> (Universe) source.get(), cell);
        } else if (onCanvas && dropped.isDataFlavorSupported(DataFlavor.stringFlavor)) {
            String text = (String) data(dropped, DataFlavor.stringFlavor);
            var files = desk.aeon()
                    .files()
                    .withDefaultRule(desk.document().universe().rule());
            canvas.paste().stamp(progress -> files.parse(text, progress), cell);
        } else {
            return false;
        }
        // The source of the drag has yet to see the button released, and would take the focus back.
        desk.front().whenCurrent(canvas::requestFocus);
        return true;
    }

    private static Object data(Transferable source, DataFlavor flavor) {
        try {
            return source.getTransferData(flavor);
        } catch (UnsupportedFlavorException | IOException e) {
            throw new AeonException("what was dropped cannot be read", e);
        }
    }
}
