package life.aeon.views.parts;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.UIManager;
import javax.swing.plaf.basic.BasicGraphicsUtils;
import org.jspecify.annotations.Nullable;

/** A thumbnail beside a name and a line of detail: the row of every list and table. Measuring it costs nothing. */
public final class Caption extends JPanel {
    /** In unscaled pixels. */
    public static final int THUMBNAIL_SIZE = 36;

    private static final int PADDING = 4;
    private static final int GAP = 8;
    private static final int CORNER = 8;
    private static final float DETAIL_OPACITY = 0.65f;
    private static final int LONGEST_SHOWN = 200;
    private static final long serialVersionUID = 1L;

    private transient @Nullable Icon thumbnail;
    private String title = "";
    private String detail = "";

    public static int rowHeight() {
        return UIScale.scale(THUMBNAIL_SIZE + 2 * PADDING);
    }

    public Caption show(@Nullable Icon newThumbnail, String newTitle, String newDetail) {
        thumbnail = newThumbnail;
        title = newTitle;
        detail = newDetail;
        getAccessibleContext().setAccessibleName(title);
        return this;
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(rowHeight(), rowHeight());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D canvas = (Graphics2D) graphics.create();
        int side = UIScale.scale(THUMBNAIL_SIZE);
        int gap = UIScale.scale(GAP);
        paintThumbnail(canvas, gap, (getHeight() - side) / 2, side);

        int left = side + 2 * gap;
        Font font = UIManager.getFont("Label.font");
        int middle = getHeight() / 2;
        int ascent = getFontMetrics(font).getAscent();
        canvas.setColor(getForeground());
        paintLine(canvas, title, font, left, detail.isEmpty() ? middle + ascent * 2 / 5 : middle - UIScale.scale(3));
        canvas.setColor(Colours.faded(getForeground(), DETAIL_OPACITY));
        paintLine(canvas, detail, UIManager.getFont("medium.font"), left, middle + ascent);
        canvas.dispose();
    }

    private void paintThumbnail(Graphics2D canvas, int x, int y, int side) {
        Graphics2D inside = (Graphics2D) canvas.create();
        FlatUIUtils.setRenderingHints(inside);
        int corner = UIScale.scale(CORNER);
        RoundRectangle2D frame = new RoundRectangle2D.Float(x, y, side, side, corner, corner);
        inside.clip(frame);
        if (thumbnail != null) {
            thumbnail.paintIcon(this, inside, x, y);
        }
        inside.setClip(canvas.getClip());
        inside.setColor(UIManager.getColor("Component.borderColor"));
        inside.draw(frame);
        inside.dispose();
    }

    private void paintLine(Graphics2D canvas, String text, Font font, int x, int baseline) {
        FontMetrics metrics = getFontMetrics(font);
        String start = text.substring(0, Math.min(text.length(), LONGEST_SHOWN));
        canvas.setFont(font);
        String fitting =
                BasicGraphicsUtils.getClippedString(this, metrics, start, getWidth() - x - UIScale.scale(PADDING));
        FlatUIUtils.drawString(this, canvas, fitting, x, baseline);
    }

    /** Takes the colours of a list's or table's row. */
    public Caption colouredLike(JComponent row) {
        Color background = row.getBackground();
        setBackground(background);
        setForeground(row.getForeground());
        return this;
    }
}
