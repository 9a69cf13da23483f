package life.aeon.views.parts;

import java.util.List;
import life.aeon.api.ui.Command;
import life.aeon.api.ui.Workspace;

/** An entry of the Analyse menu that brings a panel forward. The panel hears of it, and does the work. */
public abstract class RevealCommand implements Command {
    private final String panelId;
    private final String displayName;
    private final List<String> keys;

    protected RevealCommand(String panelId, String displayName, String... keys) {
        this.panelId = panelId;
        this.displayName = displayName;
        this.keys = List.of(keys);
    }

    @Override
    public String id() {
        return "show-" + panelId;
    }

    @Override
    public String displayName() {
        return displayName;
    }

    @Override
    public List<String> keys() {
        return keys;
    }

    @Override
    public void run(Workspace workspace) {
        workspace.reveal(panelId);
    }
}
