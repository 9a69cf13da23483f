package life.aeon.views.parts;

import com.formdev.flatlaf.util.UIScale;
import com.google.common.base.Ascii;
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableRowSorter;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.text.Csv;
import life.aeon.api.text.Magnitudes;
import life.aeon.api.ui.Workspace;

/** A sortable table of kinds of object, with thumbnails and counts. The chosen row stays chosen as rows change. */
public final class ObjectTable {
    private static final List<String> COLUMNS = List.of("Object", "Period", "Count");
    private static final int OBJECT = 0;
    private static final int PERIOD = 1;
    private static final int COUNT = 2;

    private final Model model = new Model();
    private final JTable table = new Table();
    private final Thumbnails<String> thumbnails;
    private List<Row> rows = List.of();

    /**
     * One kind of object.
     *
     * @param key its apgcode, or another text that no other row has
     * @param period 0 where there is none
     */
    public record Row(
            String key,
            String name,
            String detail,
            BigInteger period,
            BigInteger count,
            Function<Progress, Universe> picture) {}

    /** {@code chosen} hears of each click on a row, and of Enter. */
    public ObjectTable(Workspace workspace, String name, Consumer<Row> chosen) {
        thumbnails = new Thumbnails<>(workspace, table::repaint);
        table.setName(name);
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.setFillsViewportHeight(true);
        table.setRequestFocusEnabled(false);
        table.getTableHeader().setReorderingAllowed(false);
        table.setDefaultRenderer(Object.class, new Renderer());
        sizeColumn(PERIOD, 54);
        sizeColumn(COUNT, 84);
        TableRowSorter<Model> sorter = new TableRowSorter<>(model);
        sorter.setComparator(OBJECT, Comparator.comparing(Row::name, String.CASE_INSENSITIVE_ORDER));
        sorter.setComparator(PERIOD, Comparator.comparing(Row::period));
        sorter.setComparator(COUNT, Comparator.comparing(Row::count));
        table.setRowSorter(sorter);
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event) && table.rowAtPoint(event.getPoint()) >= 0) {
                    selected().ifPresent(chosen);
                }
            }
        });
        table.registerKeyboardAction(
                event -> selected().ifPresent(chosen), KeyStroke.getKeyStroke("ENTER"), JComponent.WHEN_FOCUSED);
    }

    private void sizeColumn(int column, int width) {
        table.getColumnModel().getColumn(column).setPreferredWidth(UIScale.scale(width));
        table.getColumnModel().getColumn(column).setMaxWidth(UIScale.scale(2 * width));
    }

    public JComponent createView() {
        return Widgets.scroller(table);
    }

    public void setRows(List<Row> newRows) {
        Optional<String> chosen = selected().map(Row::key);
        rows = newRows;
        model.fireTableDataChanged();
        for (int index = 0; index < rows.size() && chosen.isPresent(); index++) {
            if (rows.get(index).key().equals(chosen.get())) {
                int shownAt = table.convertRowIndexToView(index);
                table.setRowSelectionInterval(shownAt, shownAt);
            }
        }
    }

    /** Empties the table and forgets the pictures, which belong to one rule. */
    public void clear() {
        setRows(List.of());
        thumbnails.clear();
    }

    private Optional<Row> selected() {
        int shownAt = table.getSelectedRow();
        return shownAt < 0 ? Optional.empty() : Optional.of(rowShownAt(shownAt));
    }

    private Row rowShownAt(int index) {
        return rows.get(table.convertRowIndexToModel(index));
    }

    /** The rows in the order shown, with exact counts. */
    public String toCsv() {
        StringBuilder csv = new StringBuilder(Csv.row(List.of("apgcode", "name", "count"))).append('\n');
        for (int index = 0; index < rows.size(); index++) {
            Row row = rowShownAt(index);
            csv.append(Csv.row(List.of(row.key(), row.name(), row.count()))).append('\n');
        }
        return csv.toString();
    }

    private final class Table extends JTable {
        private static final long serialVersionUID = 1L;

        Table() {
            super(ObjectTable.this.model);
        }

        @Override
        public void updateUI() {
            super.updateUI();
            setRowHeight(Caption.rowHeight());
        }
    }

    /** Every cell's value is its row. */
    private final class Model extends AbstractTableModel {
        private static final long serialVersionUID = 1L;

        @Override
        public int getRowCount() {
            return rows == null ? 0 : rows.size();
        }

        @Override
        public int getColumnCount() {
            return COLUMNS.size();
        }

        @Override
        public String getColumnName(int column) {
            return COLUMNS.get(column);
        }

        @Override
        public Row getValueAt(int row, int column) {
            return rows.get(row);
        }
    }

    private final class Renderer extends DefaultTableCellRenderer {
        private static final int LONGEST_TIP = 120;
        private static final long serialVersionUID = 1L;

        private final Caption caption = new Caption();

        @Override
        public Component getTableCellRendererComponent(
                JTable owner, Object value, boolean selected, boolean focused, int index, int column) {
            Row row = (Row) value;
            BigInteger figure = column == COUNT ? row.count() : row.period();
            String text = column == OBJECT || figure.signum() == 0 ? "" : Magnitudes.brief(figure);
            JLabel cell = (JLabel) super.getTableCellRendererComponent(owner, text, selected, false, index, column);
            if (column == OBJECT) {
                caption.setToolTipText(tip(row.key()));
                return caption.show(thumbnails.of(row.key(), row.picture()), row.name(), row.detail())
                        .colouredLike(cell);
            }
            cell.setHorizontalAlignment(SwingConstants.TRAILING);
            cell.setBorder(BorderFactory.createEmptyBorder(0, 0, 0, UIScale.scale(8)));
            cell.setToolTipText(text.isEmpty() ? null : tip(figure.toString()));
            return cell;
        }

        private static String tip(String text) {
            return Ascii.truncate(text, LONGEST_TIP, "…");
        }
    }
}
