package life.aeon.statistics.panels;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** Shows a {@link MapPicture} as large as fits, above its legend, and describes the cell under the pointer. */
final class MapView extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final int LEGEND_COLUMNS = 3;
    private static final int LEGEND_ENTRIES = 5 * LEGEND_COLUMNS;

    private final JPanel legend = new JPanel(new GridLayout(0, LEGEND_COLUMNS));
    private transient @Nullable MapPicture picture;

    MapView() {
        super(new BorderLayout());
        Cells cells = new Cells();
        ToolTipManager.sharedInstance().registerComponent(cells);
        legend.setBorder(BorderFactory.createEmptyBorder(0, 8, 0, 8));
        add(cells, BorderLayout.CENTER);
        add(legend, BorderLayout.SOUTH);
    }

    void setPicture(@Nullable MapPicture newPicture) {
        picture = newPicture;
        legend.removeAll();
        if (newPicture != null) {
            newPicture.legend().entrySet().stream()
                    .limit(LEGEND_ENTRIES)
                    .forEach(entry ->
                            legend.add(new JLabel(entry.getKey(), new Swatch(entry.getValue()), JLabel.LEADING)));
        }
        revalidate();
        repaint();
    }

    private record Swatch(Color colour) implements Icon {
        @Override
        public void paintIcon(Component host, Graphics graphics, int x, int y) {
            graphics.setColor(colour);
            graphics.fillRect(x, y, getIconWidth(), getIconHeight());
        }

        @Override
        public int getIconWidth() {
            return Widgets.em() * 3 / 4;
        }

        @Override
        public int getIconHeight() {
            return getIconWidth();
        }
    }

    private final class Cells extends JComponent {
        private static final long serialVersionUID = 1L;

        /** Cells are a whole number of pixels wide, unless they are smaller than one. */
        private Rectangle area(MapPicture shown) {
            int columns = shown.image().getWidth();
            int rows = shown.image().getHeight();
            double fits = Math.min(
                    (getWidth() - Widgets.em()) / (double) columns, (getHeight() - Widgets.em()) / (double) rows);
            double scale = fits < 1 ? fits : Math.min(Math.floor(fits), 2 * Widgets.em());
            int width = (int) (columns * scale);
            int height = (int) (rows * scale);
            return new Rectangle((getWidth() - width) / 2, (getHeight() - height) / 2, width, height);
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            if (picture == null) {
                Widgets.paintNotice(this, graphics, "Select a region to map");
                return;
            }
            Rectangle area = area(picture);
            graphics.drawImage(picture.image(), area.x, area.y, area.width, area.height, null);
            graphics.setColor(Widgets.colour("Separator.foreground"));
            graphics.drawRect(area.x - 1, area.y - 1, area.width + 1, area.height + 1);
        }

        @Override
        public @Nullable String getToolTipText(MouseEvent event) {
            if (picture == null || !area(picture).contains(event.getPoint())) {
                return null;
            }
            Rectangle area = area(picture);
            return picture.describe(
                    (event.getX() - area.x) * picture.map().width() / area.width,
                    (event.getY() - area.y) * picture.map().height() / area.height);
        }
    }
}
