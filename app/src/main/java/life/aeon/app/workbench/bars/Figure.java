package life.aeon.app.workbench.bars;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Supplier;
import javax.swing.JPanel;
import javax.swing.ToolTipManager;
import life.aeon.app.workbench.shell.Painting;
import life.aeon.app.workbench.shell.Texts;
import life.aeon.app.workbench.shell.Theme;

/** A named value in the status bar. It widens at once but narrows only by leaps, so its neighbours do not shake. */
@SuppressWarnings("serial")
final class Figure extends JPanel {
    private static final int SLACK = 40;

    private final String label;
    private final Supplier<String> tooltip;
    private String value = "";
    private int width;

    Figure(String label, Supplier<String> tooltip, Runnable click) {
        this.label = label.isEmpty() ? "" : label + " ";
        this.tooltip = tooltip;
        setName(label);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        ToolTipManager.sharedInstance().registerComponent(this);
        addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                click.run();
            }
        });
    }

    void show(String newValue) {
        if (newValue.equals(value)) {
            return;
        }
        value = newValue;
        getAccessibleContext().setAccessibleName(label + value);
        int needed = value.isEmpty() ? 0 : getFontMetrics(getFont()).stringWidth(label + value) + 1;
        if (needed > width || needed < width - UIScale.scale(SLACK)) {
            width = needed;
            revalidate();
        }
        repaint();
    }

    @Override
    public String getToolTipText(MouseEvent event) {
        return Texts.tooltip(tooltip.get());
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(width, getFontMetrics(getFont()).getHeight());
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension(0, getPreferredSize().height);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D smooth = Painting.smooth(graphics);
        FontMetrics metrics = smooth.getFontMetrics();
        smooth.setColor(Theme.faintText());
        smooth.drawString(value.isEmpty() ? "" : label, 0, metrics.getAscent());
        smooth.setColor(Theme.text());
        smooth.drawString(value, metrics.stringWidth(label), metrics.getAscent());
        smooth.dispose();
    }
}
