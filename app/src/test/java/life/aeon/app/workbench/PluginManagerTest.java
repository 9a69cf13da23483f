package life.aeon.app.workbench;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.awt.Component;
import java.nio.file.Files;
import java.nio.file.Path;
import life.aeon.api.ui.Command;
import life.aeon.app.plugin.GeneratedJar;
import org.junit.jupiter.api.Test;

class PluginManagerTest extends WindowTest {
    private boolean hasGreeting() {
        return user.workbench.acts().groups("Analyse").stream()
                .flatMap(group -> group.acts().get().stream())
                .anyMatch(act -> act.name().equals("Greet"));
    }

    @Test
    void warnsInstallsForUseAtOnceDisablesAndRemoves() throws Exception {
        Path jar = new GeneratedJar().provider(Command.class, "Greet", """
                public String id() { return "Greet"; }
                public void run(Workspace workspace) { workspace.dialogs().showError("Hello there"); }""").writeTo(home.resolve("greet.jar"));
        Path installed = home.resolve("plugins/greet.jar");
        startWith("3o!");
        user.command("Plugins");
        user.click("plugins.install");
        user.enter(jar.toString());
        user.untilText("runs with your rights");
        assertFalse(Files.exists(installed));
        user.click("Install");
        user.find("plugins.enabled.greet.jar");
        user.until("the menus have it", this::hasGreeting);
        user.command("Greet");
        user.untilText("Hello there");

        Component checkBox = user.find("plugins.enabled.greet.jar");
        user.click(checkBox, 0.1);
        user.until("the list follows", () -> !checkBox.isShowing());
        user.until("the command is gone", () -> !hasGreeting());
        user.click("plugins.remove.greet.jar");
        user.untilText("Delete " + installed);
        user.click("Remove");
        user.untilText("No plugins are installed");
        assertFalse(Files.exists(installed));
    }
}
