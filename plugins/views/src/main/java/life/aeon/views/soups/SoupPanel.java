package life.aeon.views.soups;

import com.google.auto.service.AutoService;
import javax.swing.JComponent;
import life.aeon.api.ui.Command;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Workspace;
import life.aeon.views.parts.RevealCommand;

/** Offers the soup search to the workbench. */
@AutoService(PanelProvider.class)
public final class SoupPanel implements PanelProvider {
    private static final String ID = "soup-search";

    /** Opens the panel. */
    @AutoService(Command.class)
    public static final class Search extends RevealCommand {
        public Search() {
            super(ID, "Search Soups…");
        }
    }

    @Override
    public String id() {
        return ID;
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
