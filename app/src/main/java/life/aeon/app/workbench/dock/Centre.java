package life.aeon.app.workbench.dock;

import com.formdev.flatlaf.FlatClientProperties;
import io.github.andrewauclair.moderndocking.Dockable;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;

/** The place of the documents, which shows no tab of its own, and can be neither closed nor torn off. */
@SuppressWarnings("serial")
final class Centre extends JPanel implements Dockable {
    Centre(JComponent content) {
        super(new BorderLayout());
        add(content);
        setMinimumSize(new Dimension());
    }

    @Override
    public void addNotify() {
        super.addNotify();
        if (SwingUtilities.getAncestorOfClass(JTabbedPane.class, this) instanceof JTabbedPane tabs) {
            tabs.putClientProperty(FlatClientProperties.TABBED_PANE_HIDE_TAB_AREA_WITH_ONE_TAB, true);
            tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, null);
            tabs.setFocusable(false);
        }
        // When the window grows or shrinks, the panels keep their sizes.
        for (Component part = this; part.getParent() != null; part = part.getParent()) {
            if (part.getParent() instanceof JSplitPane split) {
                split.setResizeWeight(part.equals(split.getLeftComponent()) ? 1 : 0);
            }
        }
    }

    @Override
    public String getPersistentID() {
        return "documents";
    }

    @Override
    public String getTabText() {
        return "Patterns";
    }

    @Override
    public boolean requestClose() {
        return false;
    }

    @Override
    public boolean isFloatingAllowed() {
        return false;
    }

    @Override
    public boolean isWrappableInScrollpane() {
        return false;
    }
}
