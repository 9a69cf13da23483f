package life.aeon.views.inspector;

import com.google.auto.service.AutoService;
import javax.swing.JComponent;
import life.aeon.api.ui.Command;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Workspace;
import life.aeon.views.parts.RevealCommand;

/** Offers the inspector to the workbench. */
@AutoService(PanelProvider.class)
public final class InspectorPanel implements PanelProvider {
    private static final String ID = "inspector";

    /** Has the inspector report on the selection, or else on the whole pattern. */
    @AutoService(Command.class)
    public static final class Identify extends RevealCommand {
        public Identify() {
            super(ID, "Identify", "F6");
        }
    }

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
