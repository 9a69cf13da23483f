package life.aeon.views.census;

import com.google.auto.service.AutoService;
import javax.swing.JComponent;
import life.aeon.api.ui.Command;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Workspace;
import life.aeon.views.parts.RevealCommand;

/** Offers the census to the workbench. */
@AutoService(PanelProvider.class)
public final class CensusPanel implements PanelProvider {
    private static final String ID = "census";

    /** Opens the panel. */
    @AutoService(Command.class)
    public static final class Count extends RevealCommand {
        public Count() {
            super(ID, "Count the Objects");
        }
    }

    @Override
    public String id() {
        return ID;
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
