package life.aeon.app.workbench.commands;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import life.aeon.app.home.Installation;
import life.aeon.app.host.Host;
import life.aeon.app.workbench.action.Act;
import life.aeon.app.workbench.action.Acts;
import life.aeon.app.workbench.action.CommandPalette;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.shell.Icons;
import life.aeon.app.workbench.shell.Texts;
import net.miginfocom.swing.MigLayout;

/** The Help menu. */
public final class HelpMenu {
    private static final String MENU = "Help";

    private HelpMenu() {}

    public static void addTo(Acts acts, Desk desk) {
        acts.add(
                MENU,
                new Act(
                                "Find a Command…",
                                () -> CommandPalette.show(desk.prompts().window(), acts))
                        .keys("control shift P", "control P")
                        .icon("search"),
                new Act("Keys", () -> desk.prompts().show("Keys", keyChart(acts))).keys("F1", "typed ?"));
        acts.addContributedHere(MENU);
        acts.add(MENU, new Act("About Aeon", () -> desk.prompts().show("About Aeon", about(desk.host()))));
    }

    private static JScrollPane keyChart(Acts acts) {
        JPanel chart = new JPanel(new MigLayout("insets 0 4 4 16, wrap 4, gapx 14, gapy 4", "[][]36[][]"));
        for (String menu : acts.menus()) {
            List<Act> keyed = acts.groups(menu).stream()
                    .flatMap(group -> group.acts().get().stream())
                    .filter(act -> !act.keyStrokes().isEmpty())
                    .toList();
            if (!keyed.isEmpty()) {
                chart.add(heading(menu), chart.getComponentCount() == 0 ? "span" : "newline 14, span");
            }
            for (Act act : keyed) {
                chart.add(new JLabel(Texts.plain(act.name())));
                chart.add(
                        Texts.faint(act.keyStrokes().stream().map(Act::describe).collect(Collectors.joining("   "))));
            }
        }
        JScrollPane scroller = new JScrollPane(chart);
        scroller.setBorder(null);
        scroller.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
        scroller.setPreferredSize(
                new Dimension(chart.getPreferredSize().width + UIScale.scale(16), UIScale.scale(520)));
        return scroller;
    }

    private static JLabel heading(String text) {
        JLabel heading = new JLabel(Texts.plain(text));
        heading.putClientProperty(FlatClientProperties.STYLE_CLASS, "h3");
        return heading;
    }

    private static JPanel about(Host host) {
        JPanel panel = new JPanel(new MigLayout("insets 4, wrap 2, gapx 18"));
        panel.add(new JLabel(Icons.named("aeon")), "spany, top");
        panel.add(heading("Aeon " + Installation.version()));
        panel.add(new JLabel("A workbench for Conway’s Life and its relatives. MIT licence."));
        panel.add(Texts.faint("Java " + Runtime.version()));
        panel.add(Texts.faint(
                "Your rules, patterns and plugins go in " + host.folders().data()));
        return panel;
    }
}
