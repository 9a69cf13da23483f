package life.aeon.app.workbench.action;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import com.google.common.base.Splitter;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import life.aeon.app.workbench.shell.Icons;
import life.aeon.app.workbench.shell.Texts;
import life.aeon.app.workbench.shell.Theme;
import net.miginfocom.swing.MigLayout;

/** Finds any action by a few letters of its name. */
public final class CommandPalette {
    private static final int WIDTH = 560;
    private static final int HEIGHT = 400;
    private static final int DROP = 70;

    /** An action as it is listed; {@code place} says where its menu item is. */
    record Entry(Act act, String title, String place, boolean enabled) {
        /** Lower is better. */
        int rank(String query) {
            String name = title.toLowerCase(Locale.ROOT);
            int closeness = name.startsWith(query) ? 0 : name.contains(query) ? 1 : 2;
            return closeness + (enabled ? 0 : 3);
        }

        boolean matches(String query) {
            String text = (title + " " + act.name() + " " + place).toLowerCase(Locale.ROOT);
            return Splitter.on(' ').splitToStream(query).allMatch(text::contains);
        }
    }

    private final Acts acts;
    private final JDialog dialog;
    private final List<Entry> entries;
    private final JTextField field = new JTextField();
    private final JList<Entry> list = new JList<>();

    private CommandPalette(JFrame window, Acts acts) {
        this.acts = acts;
        dialog = new JDialog(window, "Commands");
        entries = acts.menus().stream()
                .flatMap(menu -> acts.groups(menu).stream())
                .flatMap(group -> group.acts().get().stream()
                        .map(act -> new Entry(act, act.title(), placeOf(group), act.isEnabled())))
                .toList();
    }

    public static void show(JFrame window, Acts acts) {
        new CommandPalette(window, acts).open(window);
    }

    private static String placeOf(Acts.Group group) {
        return group.submenu().isEmpty() ? group.menu() : group.menu() + " › " + group.submenu();
    }

    private void open(JFrame window) {
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Type a command");
        field.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Icons.named("search"));
        field.putClientProperty(FlatClientProperties.STYLE, "font: +1; border: 10,12,10,12; iconTextGap: 8");
        field.getDocument().addUndoableEditListener(edit -> filter());
        bind(KeyEvent.VK_DOWN, () -> moveSelection(1));
        bind(KeyEvent.VK_UP, () -> moveSelection(-1));
        bind(KeyEvent.VK_ENTER, this::choose);
        bind(KeyEvent.VK_ESCAPE, dialog::dispose);

        list.setFocusable(false);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setCellRenderer(new Row());
        list.setFixedCellHeight(UIScale.scale(28));
        list.setFixedCellWidth(1);
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                choose();
            }
        });
        JScrollPane scroller = new JScrollPane(list);
        scroller.setBorder(BorderFactory.createMatteBorder(1, 0, 0, 0, Theme.line()));
        JPanel content = new JPanel(new BorderLayout());
        content.setBorder(BorderFactory.createLineBorder(Theme.faintText()));
        content.add(field, BorderLayout.NORTH);
        content.add(scroller);
        filter();

        dialog.setUndecorated(true);
        dialog.setContentPane(content);
        dialog.setSize(UIScale.scale(WIDTH), UIScale.scale(HEIGHT));
        Point corner = window.getContentPane().getLocationOnScreen();
        dialog.setLocation(
                corner.x + (window.getContentPane().getWidth() - dialog.getWidth()) / 2,
                corner.y + UIScale.scale(DROP));
        dialog.addWindowFocusListener(new WindowAdapter() {
            @Override
            public void windowLostFocus(WindowEvent event) {
                dialog.dispose();
            }
        });
        dialog.setVisible(true);
    }

    private void bind(int keyCode, Runnable action) {
        field.registerKeyboardAction(
                event -> action.run(), KeyStroke.getKeyStroke(keyCode, 0), JComponent.WHEN_FOCUSED);
    }

    private void filter() {
        String query = field.getText().strip().toLowerCase(Locale.ROOT);
        list.setListData(entries.stream()
                .filter(entry -> entry.matches(query))
                .sorted(Comparator.comparingInt(entry -> entry.rank(query)))
                .toArray(Entry[]::new));
        list.setSelectedIndex(0);
        list.ensureIndexIsVisible(0);
    }

    private void moveSelection(int by) {
        int index = Math.floorMod(
                list.getSelectedIndex() + by, Math.max(1, list.getModel().getSize()));
        list.setSelectedIndex(index);
        list.ensureIndexIsVisible(index);
    }

    private void choose() {
        Entry chosen = list.getSelectedValue();
        if (chosen != null && chosen.enabled) {
            dialog.dispose();
            SwingUtilities.invokeLater(() -> acts.perform(chosen.act));
        }
    }

    private static final class Row implements ListCellRenderer<Entry> {
        private final JPanel panel = new JPanel(new MigLayout("insets 0 12 0 12, fill", "[18!][][grow][]", "[center]"));
        private final JLabel icon = new JLabel();
        private final JLabel title = new JLabel();
        private final JLabel place = new JLabel();
        private final JLabel key = new JLabel();

        Row() {
            panel.add(icon);
            panel.add(title, "wmin 0");
            panel.add(place, "wmin 0");
            panel.add(key);
        }

        @Override
        public Component getListCellRendererComponent(
                JList<? extends Entry> owner, Entry entry, int index, boolean selected, boolean focused) {
            panel.setBackground(
                    selected ? ColorFunctions.mix(Theme.accent(), owner.getBackground(), 0.3f) : owner.getBackground());
            icon.setIcon(entry.act.icon().orElse(null));
            title.setText(Texts.plain(entry.title) + (entry.act.isChecked() ? "  ✓" : ""));
            title.setEnabled(entry.enabled);
            place.setText(Texts.plain(entry.place));
            place.setEnabled(false);
            key.setText(entry.act.keyText());
            key.setEnabled(entry.enabled);
            return panel;
        }
    }
}
