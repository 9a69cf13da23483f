package life.aeon.views.labels;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.UIManager;
import life.aeon.api.pattern.Box;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Motion;
import life.aeon.api.ui.Viewport;
import life.aeon.views.parts.Colours;

/** Draws outlines, name tags and headings for one frame. */
final class LabelPainter {
    /** Smoothing this many outlines would take longer than drawing the cells. */
    private static final int MOST_SMOOTH_OUTLINES = 200;

    /** An object up to this many cells across gets a square outline, which keeps still as a blinker turns. */
    private static final BigInteger SMALL = BigInteger.valueOf(4);

    private final Graphics2D graphics;
    private final Viewport view;
    private final BigInteger generation;
    private final FontMetrics metrics;
    private final float padding = UIScale.scale(4f);
    private final float corner = UIScale.scale(6f);
    private final float height;

    LabelPainter(Graphics2D graphics, Viewport view, BigInteger generation) {
        this.graphics = graphics;
        this.view = view;
        this.generation = generation;
        graphics.setFont(UIManager.getFont("small.font"));
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        metrics = graphics.getFontMetrics();
        height = metrics.getHeight() + UIScale.scale(1f);
    }

    void paint(List<Label> labels) {
        List<Rectangle2D> frames = new ArrayList<>();
        labels.forEach(label -> frames.add(frame(label)));
        boolean smooth = labels.size() <= MOST_SMOOTH_OUTLINES;
        smoothing(smooth);
        for (int index = 0; index < labels.size(); index++) {
            Rectangle2D frame = frames.get(index);
            graphics.setColor(Colours.of(labels.get(index).kind()));
            graphics.draw(smooth ? rounded(frame) : frame.getBounds());
        }
        smoothing(true);
        TagLayout layout = new TagLayout(new Rectangle2D.Double(0, 0, view.width(), view.height()), frames);
        for (int index = 0; index < labels.size(); index++) {
            Label label = labels.get(index);
            double width = textWidth(label.text()) + (label.flight().isPresent() ? height - padding : 0);
            Rectangle2D frame = frames.get(index);
            Optional<Rectangle2D> tag = layout.place(label.text(), frame, width, height);
            if (tag.isPresent()) {
                paintTag(label.text(), label.kind(), tag.get());
                label.flight()
                        .ifPresent(motion -> paintArrow(
                                motion,
                                tag.get().getMaxX() - height / 2,
                                tag.get().getCenterY(),
                                0));
            } else if (smooth) {
                graphics.setColor(Colours.of(label.kind()));
                double beyond = Math.hypot(frame.getWidth(), frame.getHeight()) / 2 + padding;
                label.flight().ifPresent(motion -> paintArrow(motion, frame.getCenterX(), frame.getCenterY(), beyond));
            }
        }
    }

    /** Marks the one object that the pointer rests on. */
    void highlight(Label label) {
        graphics.setColor(Colours.faded(Colours.of(label.kind()), 0.18f));
        graphics.fill(rounded(frame(label)));
        graphics.setColor(Colours.of(label.kind()));
        graphics.draw(rounded(frame(label)));
    }

    /** Writes a line at the top of the canvas. */
    void paintNotice(String text) {
        double width = textWidth(text);
        paintTag(text, Kind.STILL_LIFE, new Rectangle2D.Double((view.width() - width) / 2, 3 * padding, width, height));
    }

    private void smoothing(boolean on) {
        graphics.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                on ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
    }

    private double textWidth(String text) {
        return metrics.stringWidth(text) + 2 * padding;
    }

    private Rectangle2D frame(Label label) {
        Box box = label.boxAt(generation);
        Rectangle2D frame = new Rectangle2D.Double();
        BigInteger east = box.left().add(box.width());
        BigInteger south = box.top().add(box.height());
        // Between these two corners lies all of a box that a hexagonal view slants.
        frame.setFrameFromDiagonal(view.cornerOf(box.left(), south), view.cornerOf(east, box.top()));
        double width = frame.getWidth();
        double tall = frame.getHeight();
        if (label.kind() != Kind.STILL_LIFE && box.width().max(box.height()).compareTo(SMALL) <= 0) {
            width = Math.max(width, tall);
            tall = width;
        }
        double rim = Math.max(UIScale.scale(2f), Math.min(view.pixelsPerCell() / 2, 2 * padding));
        // Far edges are pulled in to just beyond the canvas, since a stroke costs by its length.
        return new Rectangle2D.Double(
                        frame.getCenterX() - width / 2 - rim,
                        frame.getCenterY() - tall / 2 - rim,
                        width + 2 * rim,
                        tall + 2 * rim)
                .createIntersection(new Rectangle2D.Double(
                        -corner, -corner, view.width() + 2 * corner, view.height() + 2 * corner));
    }

    private RoundRectangle2D rounded(Rectangle2D frame) {
        return new RoundRectangle2D.Double(
                frame.getX(), frame.getY(), frame.getWidth(), frame.getHeight(), corner, corner);
    }

    private void paintTag(String text, Kind kind, Rectangle2D place) {
        graphics.setColor(Colours.of(kind));
        graphics.fill(rounded(place));
        graphics.setColor(Color.WHITE);
        graphics.drawString(text, (int) (place.getX() + padding), (int) (place.getY() + metrics.getAscent()));
    }

    /** Draws a heading, some way ahead of a point. */
    private void paintArrow(Motion motion, double x, double y, double ahead) {
        double reach = height * 0.28;
        Path2D arrow = new Path2D.Double();
        arrow.moveTo(-reach, 0);
        arrow.lineTo(reach, 0);
        arrow.moveTo(reach * 0.25, -reach * 0.75);
        arrow.lineTo(reach, 0);
        arrow.lineTo(reach * 0.25, reach * 0.75);
        double dy = motion.dy().doubleValue();
        AffineTransform placing = AffineTransform.getTranslateInstance(x, y);
        placing.rotate(motion.dx().doubleValue() + view.shear() * dy, dy * view.rowHeight());
        placing.translate(ahead, 0);
        graphics.setStroke(new BasicStroke(UIScale.scale(1.3f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.draw(placing.createTransformedShape(arrow));
    }
}
