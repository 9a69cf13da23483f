package life.aeon.views.library;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.datatransfer.Transferable;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.KeyStroke;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import javax.swing.UIManager;
import life.aeon.api.Aeon;
import life.aeon.api.library.LibraryEntry;
import life.aeon.api.ui.Workspace;
import life.aeon.views.parts.Caption;
import life.aeon.views.parts.Thumbnails;
import life.aeon.views.parts.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The browser's list: a click or Enter chooses a line, a pattern can be dragged, and an added folder removed. */
final class ItemList {
    private final Workspace workspace;
    private final JList<Item> list = new JList<>();
    private final Thumbnails<LibraryEntry> thumbnails;
    private final Consumer<Item> chosen;
    private final Consumer<Path> removed;

    ItemList(Workspace workspace, Consumer<Item> chosen, Consumer<Path> removed) {
        this.workspace = workspace;
        this.chosen = chosen;
        this.removed = removed;
        thumbnails = new Thumbnails<>(workspace, list::repaint);
        list.setName("library.list");
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        // Lines then take the list's width, and long names are cut short.
        list.setFixedCellWidth(1);
        list.setRequestFocusEnabled(false);
        list.setCellRenderer(new Renderer());
        list.setTransferHandler(new Stamps());
        list.setDragEnabled(true);
        list.addMouseListener(new Clicks());
        list.registerKeyboardAction(
                event -> chooseSelected(), KeyStroke.getKeyStroke("ENTER"), JComponent.WHEN_FOCUSED);
    }

    JComponent createView() {
        return Widgets.scroller(list);
    }

    void show(List<Item> items) {
        list.setListData(items.toArray(Item[]::new));
    }

    void select(@Nullable Item item) {
        list.setSelectedValue(item, true);
    }

    /** Moves the selection by some lines, for the arrow keys of the search field. */
    void move(int lines) {
        int index = Math.max(
                0, Math.min(list.getSelectedIndex() + lines, list.getModel().getSize() - 1));
        list.setSelectedIndex(index);
        list.ensureIndexIsVisible(index);
    }

    void chooseSelected() {
        Item item = list.getSelectedValue();
        if (item != null) {
            chosen.accept(item);
        }
    }

    private final class Clicks extends MouseAdapter {
        @Override
        public void mouseClicked(MouseEvent event) {
            int index = list.locationToIndex(event.getPoint());
            if (index < 0 || !list.getCellBounds(index, index).contains(event.getPoint())) {
                return;
            }
            Item item = list.getModel().getElementAt(index);
            if (SwingUtilities.isRightMouseButton(event) && item instanceof Item.Heading heading) {
                heading.folder().ifPresent(folder -> offerRemoval(folder, event));
            } else if (SwingUtilities.isLeftMouseButton(event)
                    && (event.getClickCount() == 1 || item instanceof Item.Heading)) {
                chosen.accept(item);
            }
        }

        private void offerRemoval(Path folder, MouseEvent event) {
            JMenuItem remove = new JMenuItem("Remove from Library");
            remove.addActionListener(action -> removed.accept(folder));
            JPopupMenu menu = new JPopupMenu();
            menu.add(remove);
            menu.show(list, event.getX(), event.getY());
        }
    }

    private final class Stamps extends TransferHandler {
        private static final long serialVersionUID = 1L;

        @Override
        public int getSourceActions(JComponent source) {
            return COPY;
        }

        @Override
        protected @Nullable Transferable createTransferable(JComponent source) {
            Aeon aeon = workspace.aeon();
            return list.getSelectedValue() instanceof Item.Pattern pattern
                    ? workspace.draggable(() -> pattern.entry().open(aeon))
                    : null;
        }
    }

    private final class Renderer implements ListCellRenderer<Item> {
        private static final int INDENT = 12;

        private final DefaultListCellRenderer colours = new DefaultListCellRenderer();
        private final Caption caption = new Caption();
        private final JPanel line = new JPanel(new MigLayout("insets 4 6 4 10, fillx", "[grow][]"));
        private final JLabel title = Widgets.label("");
        private final JLabel note = Widgets.label("");

        Renderer() {
            line.add(title, "growx, wmin 0");
            line.add(note, "wmin pref");
        }

        @Override
        public Component getListCellRendererComponent(
                JList<? extends Item> owner, Item item, int index, boolean selected, boolean focused) {
            colours.setBackground(selected ? owner.getSelectionBackground() : owner.getBackground());
            colours.setForeground(selected ? owner.getSelectionForeground() : owner.getForeground());
            if (item instanceof Item.Pattern pattern) {
                LibraryEntry entry = pattern.entry();
                Aeon aeon = workspace.aeon();
                return caption.show(
                                thumbnails.of(entry, progress -> entry.open(aeon, progress)),
                                entry.name(),
                                pattern.detail())
                        .colouredLike(colours);
            }
            Item.Heading heading = (Item.Heading) item;
            line.setBackground(colours.getBackground());
            title.setText(heading.title());
            title.setForeground(colours.getForeground());
            title.setFont(UIManager.getFont(heading.depth() == 0 ? "semibold.font" : "Label.font"));
            title.setIcon(Widgets.icon(heading.open() ? "expanded" : "next"));
            title.setBorder(BorderFactory.createEmptyBorder(0, UIScale.scale(INDENT * heading.depth()), 0, 0));
            note.setText(heading.note());
            note.setForeground(UIManager.getColor("Label.disabledForeground"));
            return line;
        }
    }
}
