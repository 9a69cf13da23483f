package life.aeon.app.workbench.canvas;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.UIManager;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.api.ui.Selection;
import life.aeon.api.ui.Viewport;
import life.aeon.app.edit.Clip;
import life.aeon.app.render.Palette;
import life.aeon.app.render.Picture;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.desk.Tab;
import life.aeon.app.workbench.shell.Preferences;
import life.aeon.app.workbench.shell.Theme;
import org.jspecify.annotations.Nullable;

/** Paints the cells with the selection, stroke and paste that lie on them, and draws them afresh only if they differ. */
final class Scene {
    private static final double TINT = 0.16;
    private static final double MASK_TINT = 0.3;
    private static final double PASTE_OPACITY = 0.9;

    /** A marked region is at least this many pixels across, however far out the camera is. */
    private static final int LEAST_MARK = 5;

    private record Style(Viewport view, double dots, Palette palette, boolean grid) {}

    private final Desk desk;
    private final Picture picture = new Picture();
    private @Nullable Style style;
    private List<@Nullable Object> contents = List.of();

    Scene(Desk desk) {
        this.desk = desk;
    }

    void paint(Graphics2D graphics, @Nullable Stroke stroke, @Nullable Clip paste) {
        Tab tab = desk.front();
        Viewport view = tab.view().viewport();
        Selection selection = tab.document().selection().orElse(null);
        Pattern mask = selection == null || selection.isBox() ? null : selection.mask();
        Style newStyle = new Style(
                view,
                Picture.dotsPerPixel(graphics),
                desk.palette(),
                desk.preferences().get(Preferences.GRID));
        List<@Nullable Object> newContents =
                Arrays.asList(tab.shown(), mask, stroke == null ? null : stroke.cells(), paste);
        if (!newStyle.equals(style) || !identical(newContents, contents)) {
            style = newStyle;
            contents = newContents;
            draw(tab, newStyle, mask, stroke, paste);
        }
        picture.paint(graphics);
        if (selection != null) {
            mark(graphics, view.outline(selection.bounds()), Theme.accent(), mask == null);
        }
        if (paste != null) {
            mark(graphics, view.outline(paste.area().bounds()), pasteColour(), true);
        }
    }

    private void draw(Tab tab, Style look, @Nullable Pattern mask, @Nullable Stroke stroke, @Nullable Clip paste) {
        Rule rule = tab.shown().universe().rule();
        Pattern cells = tab.showsAges()
                ? tab.shown().agesOrNewborn()
                : tab.shown().universe().pattern();
        picture.draw(cells, rule, look.view, look.dots, look.palette, look.grid);
        if (stroke != null) {
            picture.overlay(stroke.cells(), state -> look.palette.colour(rule, stroke.state()), 1);
        }
        if (mask != null) {
            picture.overlay(mask, state -> Theme.accent().getRGB(), MASK_TINT);
        }
        if (paste != null) {
            picture.overlay(paste.cells(), state -> pasteColour().getRGB(), PASTE_OPACITY);
        }
    }

    private static Color pasteColour() {
        return UIManager.getColor("Aeon.paste");
    }

    /** Comparing patterns costs a walk, and every change brings new objects. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean identical(List<@Nullable Object> first, List<@Nullable Object> second) {
        return first.size() == second.size()
                && IntStream.range(0, first.size()).allMatch(i -> first.get(i) == second.get(i));
    }

    /** Outlines a region: tinted, or with a dashed edge only. */
    static void mark(Graphics2D graphics, Shape region, Color colour, boolean tinted) {
        if (region.getPathIterator(null).isDone()) {
            return;
        }
        Rectangle2D bounds = region.getBounds2D();
        double least = UIScale.scale(LEAST_MARK);
        Shape shape = Math.max(bounds.getWidth(), bounds.getHeight()) >= least
                ? region
                : new Rectangle2D.Double(
                        bounds.getCenterX() - least / 2, bounds.getCenterY() - least / 2, least, least);
        Graphics2D crisp = (Graphics2D) graphics.create();
        // Antialiasing a shape as large as the canvas would cost more than the rest of the frame.
        crisp.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        if (tinted) {
            crisp.setColor(Theme.translucent(colour, TINT));
            crisp.fill(shape);
        }
        float width = UIScale.scale(1f);
        float[] dashes = tinted ? null : new float[] {4 * width, 4 * width};
        crisp.setStroke(new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 2, dashes, 0));
        crisp.setColor(colour);
        crisp.draw(shape);
        crisp.dispose();
    }
}
