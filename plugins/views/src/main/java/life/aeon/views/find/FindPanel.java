package life.aeon.views.find;

import com.google.auto.service.AutoService;
import javax.swing.JComponent;
import life.aeon.api.ui.Command;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Workspace;
import life.aeon.views.parts.RevealCommand;

/** Offers find in pattern to the workbench. */
@AutoService(PanelProvider.class)
public final class FindPanel implements PanelProvider {
    private static final String ID = "find";

    /** Opens the panel, which looks for the selection if there is one. */
    @AutoService(Command.class)
    public static final class Find extends RevealCommand {
        public Find() {
            super(ID, "Find in Pattern…", "control F");
        }
    }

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
