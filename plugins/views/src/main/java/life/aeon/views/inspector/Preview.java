package life.aeon.views.inspector;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.math.BigInteger;
import javax.swing.JComponent;
import javax.swing.Timer;
import javax.swing.UIManager;
import life.aeon.api.Universe;
import life.aeon.api.rule.Lattice;
import life.aeon.api.ui.Viewport;
import life.aeon.api.ui.Workspace;

/** Plays a film in a loop. It stops by itself when it is no longer on the screen. */
final class Preview extends JComponent {
    private static final int LOOP_MILLIS = 1200;
    private static final int SHORTEST_FRAME_MILLIS = 60;
    private static final int LONGEST_FRAME_MILLIS = 400;
    private static final double CLOSEST_ZOOM = 4;
    private static final long serialVersionUID = 1L;

    private final transient Workspace workspace;
    private final transient Film film;
    private final Timer next;
    private int frame;

    Preview(Workspace workspace, Film film) {
        this.workspace = workspace;
        this.film = film;
        int frames = film.frames().size();
        next = new Timer(Math.clamp(LOOP_MILLIS / frames, SHORTEST_FRAME_MILLIS, LONGEST_FRAME_MILLIS), event -> {
            frame = (frame + 1) % frames;
            repaint();
        });
        next.setRepeats(false);
        setName("inspector.preview");
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Universe universe = film.frames().get(frame);
        Viewport view = Viewport.of(getWidth(), getHeight())
                .withHexagonal(universe.rule().appearance().lattice() == Lattice.HEXAGONAL)
                .fitting(
                        film.stage()
                                .grow(film.stage()
                                        .width()
                                        .max(film.stage().height())
                                        .shiftRight(4)
                                        .add(BigInteger.ONE)),
                        CLOSEST_ZOOM);
        double down = film.driftY() * frame * view.pixelsPerCell();
        double across = film.driftX() * frame * view.pixelsPerCell();
        Graphics2D canvas = (Graphics2D) graphics.create();
        workspace.paintCells(canvas, universe, view.panned(across + view.shear() * down, down * view.rowHeight()));
        canvas.setColor(UIManager.getColor("Component.borderColor"));
        canvas.drawRect(0, 0, getWidth() - 1, getHeight() - 1);
        canvas.dispose();
        // Only a paint asks for the next frame, so a preview that is not painted costs nothing.
        if (film.frames().size() > 1 && !next.isRunning()) {
            next.start();
        }
    }
}
