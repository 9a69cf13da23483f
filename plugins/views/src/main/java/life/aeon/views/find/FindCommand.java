package life.aeon.views.find;

import com.google.auto.service.AutoService;
import java.util.List;
import life.aeon.api.ui.Command;
import life.aeon.api.ui.Workspace;

/** Opens the find panel, which looks for the selection if there is one. */
@AutoService(Command.class)
public final class FindCommand implements Command {
    @Override
    public String id() {
        return "find-in-pattern";
    }

    @Override
    public String displayName() {
        return "Find in Pattern…";
    }

    @Override
    public List<String> keys() {
        return List.of("control F");
    }

    @Override
    public void run(Workspace workspace) {
        workspace.reveal(FindPanel.ID);
    }
}
