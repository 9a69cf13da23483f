package life.aeon.app.workbench.commands;

import java.nio.file.Path;
import java.util.Optional;
import life.aeon.app.workbench.action.Act;
import life.aeon.app.workbench.action.Acts;
import life.aeon.app.workbench.desk.Desk;

/** The File menu. */
public final class FileMenu {
    private static final String MENU = "File";

    private FileMenu() {}

    public static void addTo(Acts acts, Desk desk, Filing filing, Runnable quit) {
        acts.add(
                MENU,
                new Act("New", desk::openEmpty).keys("control N").icon("new"),
                new Act(
                                "Open…",
                                () -> desk.prompts()
                                        .chooseFileToOpen("Open", false)
                                        .ifPresent(filing::open))
                        .keys("control O")
                        .icon("open"),
                new Act(
                                "Open Clipboard",
                                () -> filing.open(
                                        "Clipboard",
                                        Optional.empty(),
                                        progress -> desk.aeon().files().parse(Clipboard.text(), progress)))
                        .keys("control shift O"));
        acts.addChanging(
                MENU,
                "Open Recent",
                () -> filing.recent().stream()
                        .map(file -> new Act(file, () -> filing.open(Path.of(file))))
                        .toList());
        acts.add(
                MENU,
                new Act("Save", () -> filing.save(desk.document(), () -> {}))
                        .keys("control S")
                        .icon("save"),
                new Act("Save As…", () -> filing.saveAs(desk.document(), () -> {})).keys("control shift S"));
        acts.addContributedHere(MENU);
        acts.add(
                MENU,
                new Act("Close Tab", () -> filing.close(desk.front())).keys("control W"),
                new Act("Quit", quit).keys("control Q"));
    }
}
