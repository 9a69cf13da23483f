package life.aeon.app.workbench.canvas;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.Optional;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.ui.Viewport;
import life.aeon.app.render.Picture;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.shell.Painting;
import life.aeon.app.workbench.shell.Preferences;
import life.aeon.app.workbench.shell.Theme;
import org.jspecify.annotations.Nullable;

/** The whole pattern in a corner of the canvas, while part of it is out of view. Dragging on it moves the camera. */
final class Minimap {
    private static final int WIDTH = 168;
    private static final int HEIGHT = 116;
    private static final int MARGIN = 12;
    private static final int RIM = 4;

    private final Desk desk;
    private final Picture picture = new Picture();

    /** Absent while the minimap is hidden. */
    private @Nullable Viewport map;

    private Rectangle place = new Rectangle();

    Minimap(Desk desk) {
        this.desk = desk;
    }

    void paint(Graphics2D graphics, Viewport view, @Nullable Gesture gesture) {
        Universe universe = desk.front().shown().universe();
        if (!(gesture instanceof Steering)) {
            layOut(universe, view);
        }
        if (map == null) {
            return;
        }
        int rim = UIScale.scale(RIM);
        Painting.card(graphics, place.x - rim, place.y - rim, place.width + 2 * rim, place.height + 2 * rim);
        Graphics2D inside = (Graphics2D) graphics.create(place.x, place.y, place.width, place.height);
        picture.draw(universe.pattern(), universe.rule(), map, Picture.dotsPerPixel(graphics), desk.palette(), false)
                .paint(inside);
        Scene.mark(inside, map.outline(view.visible()), Theme.accent(), true);
        inside.dispose();
    }

    private void layOut(Universe universe, Viewport view) {
        int width = UIScale.scale(WIDTH);
        int height = UIScale.scale(HEIGHT);
        int margin = UIScale.scale(MARGIN);
        place = new Rectangle(view.width() - width - margin, view.height() - height - margin, width, height);
        Box visible = view.visible();
        boolean wanted = desk.preferences().get(Preferences.MINIMAP)
                && view.width() > 2 * width
                && desk.document().show().isEmpty();
        map = universe.pattern()
                .bounds()
                .filter(bounds -> wanted && !visible.contains(bounds))
                .map(bounds -> view.withSize(width, height).fitting(bounds.union(visible), Viewport.MAX_ZOOM))
                .map(fit -> fit.withZoom(fit.zoom() - 0.1))
                .orElse(null);
    }

    /** The drag that starts here, if here is on the minimap. */
    Optional<Gesture> press(Point pixel) {
        Optional<Gesture> steering =
                Optional.ofNullable(map).filter(shown -> place.contains(pixel)).map(Steering::new);
        steering.ifPresent(gesture -> gesture.drag(pixel));
        return steering;
    }

    /** The map holds still under the pointer for as long as this lasts. */
    private final class Steering implements Gesture {
        private final Viewport held;

        Steering(Viewport held) {
            this.held = held;
        }

        @Override
        public void drag(Point pixel) {
            desk.view().centreOn(held.cellAt(pixel.x - place.x, pixel.y - place.y));
        }
    }
}
