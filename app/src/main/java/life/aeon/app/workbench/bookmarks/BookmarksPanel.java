package life.aeon.app.workbench.bookmarks;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import life.aeon.api.text.Magnitudes;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Workspace;
import life.aeon.app.edit.Bookmark;
import life.aeon.app.workbench.shell.Icons;
import life.aeon.app.workbench.shell.Texts;
import net.miginfocom.swing.MigLayout;

/** Lists the bookmarks of the tab in front; a click visits one. */
public final class BookmarksPanel implements PanelProvider {
    private final Bookmarks bookmarks;

    public BookmarksPanel(Bookmarks bookmarks) {
        this.bookmarks = bookmarks;
    }

    @Override
    public String id() {
        return "bookmarks";
    }

    @Override
    public String displayName() {
        return "Bookmarks";
    }

    @Override
    public Side side() {
        return Side.LEFT;
    }

    @Override
    public JComponent create(Workspace workspace) {
        JList<Bookmark> list = new JList<>(bookmarks.all().toArray(Bookmark[]::new));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setCellRenderer(new Row());
        list.putClientProperty(FlatClientProperties.STYLE, "cellMargins: 5,8,5,8");
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                withSelected(list, bookmarks::visit);
            }
        });
        list.registerKeyboardAction(
                event -> withSelected(list, bookmarks::visit),
                KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, 0),
                JComponent.WHEN_FOCUSED);
        workspace.onChange(changes -> {
            if (changes.contains(Change.EDIT)) {
                list.setListData(bookmarks.all().toArray(Bookmark[]::new));
            }
        });

        JPanel panel = new JPanel(new MigLayout("insets 8, fill, wrap", "[fill]", "[][grow, fill][]"));
        panel.add(button("Add…", bookmarks::add), "split 3");
        panel.add(onSelected(list, "Edit…", bookmarks::reword));
        panel.add(onSelected(list, "Remove", bookmarks::remove));
        panel.add(new JScrollPane(list), "wmin 0, hmin 0");
        panel.add(Texts.faint("Page Up and Page Down step through them"), "wmin 0");
        return panel;
    }

    private static void withSelected(JList<Bookmark> list, Consumer<Bookmark> action) {
        Optional.ofNullable(list.getSelectedValue()).ifPresent(action);
    }

    private static JButton onSelected(JList<Bookmark> list, String title, Consumer<Bookmark> action) {
        JButton button = button(title, () -> withSelected(list, action));
        button.setEnabled(false);
        list.addListSelectionListener(event -> button.setEnabled(!list.isSelectionEmpty()));
        return button;
    }

    private static JButton button(String title, Runnable action) {
        JButton button = new JButton(title);
        button.addActionListener(event -> action.run());
        return button;
    }

    @SuppressWarnings("serial")
    private static final class Row extends DefaultListCellRenderer {
        private final Icon flag = Icons.named("bookmark");

        @Override
        public Component getListCellRendererComponent(
                JList<?> list, Object value, int index, boolean selected, boolean focused) {
            Bookmark bookmark = (Bookmark) value;
            String text = Magnitudes.brief(bookmark.generation()) + "   " + bookmark.note();
            super.getListCellRendererComponent(list, text, index, selected, focused);
            setIcon(flag);
            return this;
        }
    }
}
