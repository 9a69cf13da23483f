package life.aeon.views.library;

import com.google.auto.service.AutoService;
import javax.swing.JComponent;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Workspace;

/** Offers the library browser to the workbench. */
@AutoService(PanelProvider.class)
public final class LibraryPanel implements PanelProvider {
    @Override
    public String id() {
        return "library";
    }

    @Override
    public String displayName() {
        return "Library";
    }

    @Override
    public Side side() {
        return Side.LEFT;
    }

    @Override
    public boolean shownAtFirst() {
        return true;
    }

    @Override
    public JComponent create(Workspace workspace) {
        return new Browser(workspace).view();
    }
}
