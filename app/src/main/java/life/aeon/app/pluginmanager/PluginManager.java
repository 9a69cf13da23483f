package life.aeon.app.pluginmanager;

import java.nio.file.Path;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Workspace;
import life.aeon.app.host.Host;
import life.aeon.app.plugin.Plugins;
import life.aeon.app.plugin.Provided;

/** The panel that lists, installs, disables and removes plugins. */
public final class PluginManager implements PanelProvider {
    private final Host host;

    public PluginManager(Host host) {
        this.host = host;
    }

    @Override
    public String id() {
        return "plugins";
    }

    @Override
    public String displayName() {
        return "Plugins";
    }

    @Override
    public JComponent create(Workspace workspace) {
        return new PluginPanel(host, workspace, jar -> install(workspace, jar));
    }

    /** Warns and asks, and only then installs, in the background. Call it on the event thread. */
    public void install(Workspace workspace, Path jar) {
        String question = "Install " + jar.getFileName() + "?\n\n" + Plugins.WARNING;
        if (workspace.dialogs().ask("Install Plugin", Paragraph.forDialog(question), "Install")) {
            workspace.start(
                    "Installing " + jar.getFileName(),
                    progress -> host.plugins().install(jar),
                    report -> workspace
                            .dialogs()
                            .showMessage(report.provided().stream()
                                    .map(Provided::displayName)
                                    .collect(Collectors.joining(", ", "Installed: ", ""))));
        }
    }
}
