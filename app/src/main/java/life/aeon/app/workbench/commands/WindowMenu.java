package life.aeon.app.workbench.commands;

import java.util.List;
import life.aeon.app.workbench.action.Act;
import life.aeon.app.workbench.action.Acts;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.desk.Tab;

/** The Window menu, whose panels are all extensions. */
public final class WindowMenu {
    private static final String MENU = "Window";

    private WindowMenu() {}

    public static void addTo(Acts acts, Desk desk, Runnable resetLayout) {
        acts.addContributedHere(MENU);
        acts.add(
                MENU,
                new Act("Next Tab", () -> switchTab(desk, 1)).keys("control PAGE_DOWN", "control TAB"),
                new Act("Previous Tab", () -> switchTab(desk, -1)).keys("control PAGE_UP", "control shift TAB"),
                new Act("Reset Layout", resetLayout));
    }

    private static void switchTab(Desk desk, int by) {
        List<Tab> tabs = desk.tabs();
        desk.bringToFront(tabs.get(Math.floorMod(tabs.indexOf(desk.front()) + by, tabs.size())));
    }
}
