package life.aeon.views.census;

import com.google.auto.service.AutoService;
import javax.swing.JComponent;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Workspace;

/** Offers the census to the workbench. */
@AutoService(PanelProvider.class)
public final class CensusPanel implements PanelProvider {
    @Override
    public String id() {
        return "census";
    }

    @Override
    public String displayName() {
        return "Census";
    }

    @Override
    public boolean shownAtFirst() {
        return true;
    }

    @Override
    public JComponent create(Workspace workspace) {
        return new CensusView(workspace).view();
    }
}
