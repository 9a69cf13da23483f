package life.aeon.app.pluginmanager;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.Workspace;
import life.aeon.app.host.Host;
import life.aeon.app.plugin.ExtensionKind;
import life.aeon.app.plugin.Failure;
import life.aeon.app.plugin.PluginReport;
import life.aeon.app.plugin.Plugins;
import life.aeon.app.plugin.Provided;
import net.miginfocom.swing.MigLayout;

/** One section for each JAR, with what it provides and what is wrong with it, and then the built-ins. */
final class PluginPanel extends JPanel {
    private static final long serialVersionUID = 1L;

    /** Lets wrapped text shrink with the panel. */
    private static final String WHOLE_ROW = "newline, span, growx, wmin 0";

    private record Listing(List<PluginReport> jars, List<Provided> builtIns) {}

    private final transient Plugins plugins;
    private final transient Workspace workspace;
    private final JPanel sections = new Column();
    private transient Listing shown = new Listing(List.of(), List.of());
    private int latestRequest;

    PluginPanel(Host host, Workspace workspace, Consumer<Path> install) {
        super(new MigLayout("fill, insets 0, gap 0, wrap", "[grow, fill]", "[][grow, fill]"));
        this.plugins = host.plugins();
        this.workspace = workspace;

        JButton choose = new JButton("Install…");
        choose.setName("plugins.install");
        choose.addActionListener(event ->
                workspace.dialogs().chooseFileToOpen("Install Plugin", false).ifPresent(install));
        JPanel header = new JPanel(new MigLayout("insets 8, fillx", "[][grow]"));
        header.add(choose);
        header.add(muted("or drop a JAR on the window"), "growx, wmin 0");
        JScrollPane scroller = new JScrollPane(sections);
        scroller.setBorder(null);
        scroller.getVerticalScrollBar()
                .setUnitIncrement(getFontMetrics(getFont()).getHeight());
        add(header);
        add(scroller);

        Runnable refreshSoon = () -> SwingUtilities.invokeLater(this::refresh);
        plugins.onChange(refreshSoon);
        host.notices().listen(notice -> refreshSoon.run());
        workspace.onChange(changes -> {
            if (changes.contains(Change.REVEALED)) {
                refresh();
            }
        });
        refresh();
    }

    private void refresh() {
        int request = ++latestRequest;
        workspace.startQuietly(progress -> new Listing(plugins.reports(), plugins.builtIns()), listing -> {
            if (request == latestRequest && !listing.equals(shown)) {
                shown = listing;
                display(listing);
            }
        });
    }

    private void display(Listing listing) {
        sections.removeAll();
        listing.jars().forEach(this::addSection);
        if (listing.jars().isEmpty()) {
            sections.add(new JSeparator(), WHOLE_ROW);
            sections.add(muted("No plugins are installed. To write one, run: aeon plugins new DIR"), WHOLE_ROW);
        }
        sections.add(new JSeparator(), WHOLE_ROW + ", gaptop 6");
        JLabel heading = new JLabel("Built in");
        heading.putClientProperty(FlatClientProperties.STYLE, "font: bold");
        sections.add(heading, WHOLE_ROW);
        addProvided(listing.builtIns());
        sections.revalidate();
        sections.repaint();
    }

    private void addSection(PluginReport report) {
        String name = String.valueOf(report.jar().getFileName());
        JCheckBox enabled = new JCheckBox();
        enabled.putClientProperty("html.disable", true);
        enabled.putClientProperty(FlatClientProperties.STYLE, "font: bold");
        enabled.setText(name);
        enabled.setName("plugins.enabled." + name);
        enabled.setToolTipText("Load " + report.jar());
        enabled.setSelected(report.enabled());
        enabled.addActionListener(
                event -> change("Switching " + name, () -> plugins.setEnabled(report.jar(), !report.enabled())));
        sections.add(new JSeparator(), WHOLE_ROW + ", gaptop 6");
        sections.add(enabled, "newline, span, split 2, growx, wmin 0");
        if (report.installed()) {
            JButton remove = new JButton("Remove");
            remove.setName("plugins.remove." + name);
            remove.addActionListener(event -> confirmRemoval(report.jar()));
            sections.add(remove);
        }
        addProvided(report.provided());
        for (Failure failure : report.failures()) {
            JTextArea reason = Paragraph.of("Failed: " + failure.reason());
            reason.putClientProperty(FlatClientProperties.STYLE, "foreground: $Actions.Red");
            sections.add(reason, WHOLE_ROW);
        }
    }

    private void addProvided(List<Provided> provided) {
        Map<ExtensionKind, List<String>> names = new TreeMap<>();
        provided.forEach(one ->
                names.computeIfAbsent(one.kind(), kind -> new ArrayList<>()).add(one.displayName()));
        names.forEach((kind, ofKind) -> {
            JLabel label = new JLabel(kind.label().replace('-', ' '));
            label.putClientProperty(FlatClientProperties.STYLE, "foreground: $Label.disabledForeground");
            sections.add(label, "newline, top");
            sections.add(Paragraph.of(String.join(" · ", ofKind)), "growx, wmin 0");
        });
    }

    private void confirmRemoval(Path jar) {
        if (workspace.dialogs().ask("Remove Plugin", Paragraph.forDialog("Delete " + jar + "?"), "Remove")) {
            change("Removing " + jar.getFileName(), () -> plugins.remove(jar));
        }
    }

    /** The plugins announce the change, and so the list follows. */
    private void change(String title, Runnable work) {
        workspace.start(
                title,
                progress -> {
                    work.run();
                    return title;
                },
                done -> {});
    }

    private static JTextArea muted(String text) {
        JTextArea area = Paragraph.of(text);
        area.putClientProperty(FlatClientProperties.STYLE, "foreground: $Label.disabledForeground");
        return area;
    }

    /** Asks for no width, so that it gets the viewport's and its text wraps. */
    private static final class Column extends JPanel {
        private static final long serialVersionUID = 1L;

        Column() {
            super(new MigLayout("fillx, insets 0 8 8 8, gapy 4", "[][grow]"));
        }

        @Override
        public Dimension getPreferredSize() {
            return new Dimension(0, super.getPreferredSize().height);
        }
    }
}
