package life.aeon.app.workbench.bars;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.util.Set;
import java.util.stream.IntStream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JList;
import life.aeon.api.rule.Rule;
import life.aeon.api.ui.Change;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.shell.Texts;
import life.aeon.app.workbench.shell.Theme;

/** The state that the pencil draws, with each state's colour and name. Hidden under a rule of two states. */
@SuppressWarnings("serial")
final class StateChooser extends JComboBox<Integer> {
    private static final int WIDTH_PIXELS = 130;
    private static final int ROWS = 16;

    private final Desk desk;

    StateChooser(Desk desk) {
        this.desk = desk;
        setName("State");
        setFocusable(false);
        setToolTipText("The state to draw  ({ and })");
        setMaximumRowCount(ROWS);
        setRenderer(new Row());
        setVisible(false);
        addActionListener(event -> desk.front().setDrawingState(getSelectedIndex()));
        desk.onFrame(this::update);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(UIScale.scale(WIDTH_PIXELS), super.getPreferredSize().height);
    }

    @Override
    public Dimension getMaximumSize() {
        return getPreferredSize();
    }

    private Rule rule() {
        return desk.front().shown().universe().rule();
    }

    private void update(Set<Change> changes) {
        int states = rule().states();
        setVisible(states > 2);
        if (states != getItemCount()) {
            setModel(new DefaultComboBoxModel<>(
                    IntStream.range(0, states).boxed().toArray(Integer[]::new)));
        }
        if (getSelectedIndex() != desk.front().drawingState()) {
            setSelectedIndex(desk.front().drawingState());
        }
        if (changes.contains(Change.EDIT) || changes.contains(Change.THEME)) {
            repaint();
        }
    }

    private final class Row extends DefaultListCellRenderer {
        @Override
        public Component getListCellRendererComponent(
                JList<?> list, Object value, int index, boolean selected, boolean focused) {
            super.getListCellRendererComponent(list, value, index, selected, focused);
            if (value instanceof Integer state) {
                String name = rule().appearance().stateNames().getOrDefault(state, "");
                setText(Texts.plain(state + "  " + name));
                setIcon(new Swatch(new Color(desk.palette().colour(rule(), state))));
            }
            return this;
        }
    }

    private static final class Swatch extends FlatAbstractIcon {
        private static final int SIDE = 13;

        Swatch(Color colour) {
            super(SIDE + 2, SIDE, colour);
        }

        @Override
        protected void paintIcon(Component component, Graphics2D graphics) {
            graphics.fillRoundRect(0, 0, SIDE - 1, SIDE - 1, 4, 4);
            graphics.setColor(Theme.faintText());
            graphics.drawRoundRect(0, 0, SIDE - 1, SIDE - 1, 4, 4);
        }
    }
}
