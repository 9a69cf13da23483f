package life.aeon.views.inspector;

import com.google.auto.service.AutoService;
import java.util.List;
import life.aeon.api.ui.Command;
import life.aeon.api.ui.Workspace;

/** Has the inspector report on the selection, or else on the whole pattern. */
@AutoService(Command.class)
public final class Identify implements Command {
    @Override
    public String id() {
        return "identify";
    }

    @Override
    public String displayName() {
        return "Identify";
    }

    @Override
    public List<String> keys() {
        return List.of("F6");
    }

    @Override
    public void run(Workspace workspace) {
        workspace.reveal(InspectorPanel.ID);
    }
}
