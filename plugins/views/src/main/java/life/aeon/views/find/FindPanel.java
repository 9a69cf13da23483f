package life.aeon.views.find;

import com.google.auto.service.AutoService;
import javax.swing.JComponent;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Workspace;

/** Offers find in pattern to the workbench. */
@AutoService(PanelProvider.class)
public final class FindPanel implements PanelProvider {
    static final String ID = "find";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String displayName() {
        return "Find";
    }

    @Override
    public JComponent create(Workspace workspace) {
        return new FindView(workspace).view();
    }
}
