package life.aeon.app.workbench.extension;

import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.math.BigInteger;
import javax.swing.Icon;
import life.aeon.api.Universe;
import life.aeon.api.ui.Viewport;
import life.aeon.app.render.Palette;
import life.aeon.app.render.Picture;
import life.aeon.app.workbench.desk.Desk;
import org.jspecify.annotations.Nullable;

/** A small picture of a whole pattern, drawn again only when the theme or the screen's scale changes. */
final class Thumbnail implements Icon {
    private static final double CLOSEST_ZOOM = 3.6;

    private record Drawn(Palette palette, double dots, BufferedImage image) {}

    private final Desk desk;
    private final Universe universe;
    private final Viewport view;
    private volatile @Nullable Drawn drawn;

    Thumbnail(Desk desk, Universe universe, int width, int height) {
        this.desk = desk;
        this.universe = universe;
        Viewport blank = Picture.shapedFor(universe.rule(), Viewport.of(width, height));
        view = universe.pattern()
                .bounds()
                .map(box -> blank.fitting(box.grow(BigInteger.ONE), CLOSEST_ZOOM))
                .orElse(blank);
    }

    @Override
    public void paintIcon(@Nullable Component component, Graphics graphics, int x, int y) {
        Palette palette = desk.theme().palette();
        double dots = Picture.dotsPerPixel((Graphics2D) graphics);
        Drawn last = drawn;
        if (last == null || last.palette != palette || last.dots != dots) {
            double dotsPerCell = view.pixelsPerCell() * dots;
            Viewport crisp =
                    dotsPerCell < 2 ? view : view.withZoom(Math.log(Math.floor(dotsPerCell) / dots) / Math.log(2));
            last = new Drawn(
                    palette,
                    dots,
                    new Picture()
                            .draw(universe.pattern(), universe.rule(), crisp, dots, palette, false)
                            .image());
            drawn = last;
        }
        graphics.drawImage(last.image, x, y, view.width(), view.height(), null);
    }

    @Override
    public int getIconWidth() {
        return view.width();
    }

    @Override
    public int getIconHeight() {
        return view.height();
    }
}
