package life.aeon.app.workbench.canvas;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.swing.JPanel;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.Overlay;
import life.aeon.api.ui.Viewport;
import life.aeon.app.edit.Clip;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.shell.Painting;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The picture of the tab in front. One canvas serves every tab. */
@SuppressWarnings("serial")
public final class Canvas extends JPanel {
    private static final int MOST_HOVER_LINES = 12;

    private final Desk desk;
    private final Scene scene;
    private final Minimap minimap;
    private final FloatingPaste paste;
    private final Mouse mouse;

    private Tool tool = Tool.DRAW;
    private List<? extends Overlay> overlays = List.of();

    /** A finished stroke stays on show until the frame that has it among the cells. */
    private @Nullable Stroke landing;

    /** What the last frame had to say in the corner, and whether it had a paste. */
    private String caption = "";

    public Canvas(Desk desk) {
        super(new MigLayout("insets 14, fill", "[center]", "[bottom]"));
        this.desk = desk;
        scene = new Scene(desk);
        minimap = new Minimap(desk);
        paste = new FloatingPaste(desk);
        mouse = new Mouse(this, desk, minimap);
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
        add(desk.prompts().toasts(), "wmin 0, hmin 0");
        setFocusable(true);
        setFocusTraversalKeysEnabled(false);
        setCursor(tool.cursor());
        getAccessibleContext().setAccessibleName("Canvas");
        desk.onFrame(this::onFrame);
    }

    Desk desk() {
        return desk;
    }

    Mouse mouse() {
        return mouse;
    }

    public FloatingPaste paste() {
        return paste;
    }

    public Tool tool() {
        return tool;
    }

    public void setTool(Tool newTool) {
        tool = newTool;
        setCursor(newTool.cursor());
        desk.requestFrame();
    }

    public void setOverlays(List<? extends Overlay> newOverlays) {
        overlays = newOverlays;
        repaint();
    }

    /** Abandons the drag or the paste in hand, and says whether there was one. */
    public boolean cancel() {
        boolean pasting = paste.isActive();
        paste.cancel();
        return mouse.cancel() || pasting;
    }

    Cell cellAt(Point pixel) {
        return desk.view().viewport().cellAt(pixel.x + 0.5, pixel.y + 0.5);
    }

    void linger(Gesture finished) {
        landing = finished instanceof Stroke stroke ? stroke : null;
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        super.setBounds(x, y, width, height);
        desk.view().setSize(width, height);
    }

    private void onFrame(Set<Change> changes) {
        if (changes.contains(Change.DOCUMENT)) {
            mouse.cancel();
        }
        if (changes.contains(Change.CAMERA)) {
            mouse.locate();
        }
        boolean landed = landing != null
                && (changes.contains(Change.EDIT) || !desk.document().isBusy());
        landing = landed ? null : landing;
        String newCaption = caption();
        boolean onlyPointer = Set.of(Change.POINTER).containsAll(changes);
        if (!onlyPointer || landed || paste.isActive() || !newCaption.equals(caption)) {
            caption = newCaption;
            repaint();
        }
    }

    private String caption() {
        if (paste.isActive()) {
            return "Click to paste  ·  X Y flip  ·  < > turn  ·  Shift+M mode: "
                    + paste.mode().title() + "  ·  Esc cancels";
        }
        if (desk.view().isFollowing()) {
            return "Following · O stops";
        }
        if (desk.view().keepsFitting()) {
            return "Keeping the pattern in view  ·  T stops";
        }
        boolean blank = desk.front().shown().universe().pattern().isEmpty()
                && desk.document().undoName().isEmpty();
        return blank ? "Draw some cells, paste a pattern or drop a file  ·  Enter runs" : "";
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Viewport view = desk.view().viewport();
        Gesture gesture = mouse.gesture();
        Optional<Clip> floating = paste.placed();
        scene.paint((Graphics2D) graphics, gesture instanceof Stroke stroke ? stroke : landing, floating.orElse(null));
        Graphics2D smooth = Painting.smooth(graphics);
        overlays.forEach(overlay -> overlay.paint(smooth, view));
        if (gesture != null) {
            gesture.paint(smooth, view);
        }
        minimap.paint(smooth, view, gesture);
        int margin = UIScale.scale(10);
        if (!caption.isEmpty()) {
            Painting.note(smooth, List.of(caption), margin, margin, getWidth(), getHeight());
        }
        if (floating.isEmpty()) {
            mouse.restingAt().ifPresent(pixel -> paintHoverText(smooth, pixel));
        }
        smooth.dispose();
    }

    private void paintHoverText(Graphics2D graphics, Point pixel) {
        Cell cell = cellAt(pixel);
        List<String> lines = overlays.stream()
                .flatMap(overlay -> overlay.hoverText(cell).stream())
                .flatMap(String::lines)
                .limit(MOST_HOVER_LINES)
                .toList();
        if (!lines.isEmpty()) {
            int gap = UIScale.scale(16);
            Painting.note(graphics, lines, pixel.x + gap, pixel.y + gap, getWidth(), getHeight());
        }
    }
}
