package life.aeon.views.inspector;

import com.google.auto.service.AutoService;
import javax.swing.JComponent;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Workspace;

/** Offers the inspector to the workbench. */
@AutoService(PanelProvider.class)
public final class InspectorPanel implements PanelProvider {
    static final String ID = "inspector";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String displayName() {
        return "Inspector";
    }

    @Override
    public JComponent create(Workspace workspace) {
        return new Inspector(workspace).view();
    }
}
