package life.aeon.app.workbench.bars;

import com.formdev.flatlaf.FlatClientProperties;
import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.swing.Box;
import javax.swing.JTabbedPane;
import life.aeon.app.document.Document;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.desk.Tab;
import life.aeon.app.workbench.shell.Texts;

/** A tab for each document. Its pages are empty, since the one canvas below it serves them all. */
@SuppressWarnings("serial")
public final class TabStrip extends JTabbedPane {
    private static final int LONGEST_NAME = 40;

    private final Desk desk;
    private boolean updating;

    public TabStrip(Desk desk, Consumer<Tab> close) {
        super(TOP, SCROLL_TAB_LAYOUT);
        this.desk = desk;
        setName("Documents");
        setFocusable(false);
        putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSABLE, true);
        putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSE_TOOLTIPTEXT, "Close");
        putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSE_CALLBACK, (IntConsumer)
                index -> close.accept(desk.tabs().get(index)));
        addChangeListener(event -> {
            if (!updating) {
                desk.bringToFront(desk.tabs().get(getSelectedIndex()));
            }
        });
        desk.onFrame(changes -> update());
    }

    /** The document's name, marked if it has unsaved changes. */
    public static String titleOf(Document document) {
        return (document.isModified() ? "• " : "") + document.name();
    }

    private void update() {
        List<Tab> tabs = desk.tabs();
        updating = true;
        while (getTabCount() > tabs.size()) {
            removeTabAt(getTabCount() - 1);
        }
        while (getTabCount() < tabs.size()) {
            addTab("", Box.createVerticalStrut(0));
        }
        for (int i = 0; i < tabs.size(); i++) {
            Document document = tabs.get(i).document();
            String title = Texts.plain(Ascii.truncate(titleOf(document), LONGEST_NAME, "…"));
            if (!title.equals(getTitleAt(i))) {
                setTitleAt(i, title);
            }
            setToolTipTextAt(
                    i, document.file().map(Path::toString).map(Texts::plain).orElse(null));
        }
        if (getSelectedIndex() != tabs.indexOf(desk.front())) {
            setSelectedIndex(tabs.indexOf(desk.front()));
        }
        updating = false;
    }
}
