package life.aeon.app.workbench.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** Shapes that several parts of the window paint alike. */
public final class Painting {
    private Painting() {}

    /** A copy with antialiasing on, for the caller to dispose of. */
    public static Graphics2D smooth(Graphics graphics) {
        Graphics2D copy = (Graphics2D) graphics.create();
        copy.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        copy.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        copy.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return copy;
    }

    /** A rounded panel with an edge. */
    public static void card(Graphics2D graphics, int x, int y, int width, int height) {
        float arc = UIScale.scale(10f);
        Shape shape = new RoundRectangle2D.Float(x + 0.5f, y + 0.5f, width - 1, height - 1, arc, arc);
        graphics.setColor(Theme.surface());
        graphics.fill(shape);
        graphics.setStroke(new BasicStroke(1));
        graphics.setColor(Theme.translucent(Theme.faintText(), 0.45));
        graphics.draw(shape);
    }

    /** Lines of text on a card whose top-left is as near (x, y) as the bounds allow. */
    public static void note(Graphics2D graphics, List<String> lines, int x, int y, int maxX, int maxY) {
        FontMetrics metrics = graphics.getFontMetrics();
        int padding = UIScale.scale(6);
        int width = lines.stream().mapToInt(metrics::stringWidth).max().orElse(0) + 3 * padding;
        int height = lines.size() * metrics.getHeight() + 2 * padding;
        int left = Math.max(0, Math.min(x, maxX - width));
        int top = Math.max(0, Math.min(y, maxY - height));
        card(graphics, left, top, width, height);
        graphics.setColor(Theme.text());
        int baseline = top + padding + metrics.getAscent();
        for (String line : lines) {
            graphics.drawString(line, left + 3 * padding / 2, baseline);
            baseline += metrics.getHeight();
        }
    }
}
