package life.aeon.views.soups;

import com.google.auto.service.AutoService;
import javax.swing.JComponent;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Workspace;

/** Offers the soup search to the workbench. */
@AutoService(PanelProvider.class)
public final class SoupPanel implements PanelProvider {
    @Override
    public String id() {
        return "soup-search";
    }

    @Override
    public String displayName() {
        return "Soup Search";
    }

    @Override
    public JComponent create(Workspace workspace) {
        return new SoupView(workspace).view();
    }
}
