package life.aeon.app.workbench.extension;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Icon;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Extension;
import life.aeon.api.ui.CanvasTool;
import life.aeon.api.ui.Command;
import life.aeon.api.ui.OverlayProvider;
import life.aeon.api.ui.PanelProvider;

/**
 * An extension with its answers to the questions that never change. Asking may take seconds if a plugin hangs, so it is
 * done once, away from the event thread.
 *
 * @param menu where its action goes
 */
public record Listing(
        Extension extension,
        String menu,
        List<String> keys,
        boolean shownAtFirst,
        PanelProvider.Side side,
        Optional<Icon> icon) {
    /** The given panels, and then every extension of the workbench's kinds that answers. */
    public static List<Listing> all(Aeon aeon, List<? extends PanelProvider> ownPanels) {
        return Stream.<List<? extends Extension>>of(
                        aeon.extensions(PanelProvider.class),
                        ownPanels,
                        aeon.extensions(OverlayProvider.class),
                        aeon.extensions(CanvasTool.class),
                        aeon.extensions(Command.class))
                .flatMap(List::stream)
                .flatMap(extension -> tryToList(extension).stream())
                .toList();
    }

    private static Optional<Listing> tryToList(Extension extension) {
        try {
            return Optional.of(of(extension));
        } catch (AeonException alreadyReportedByTheHost) {
            return Optional.empty();
        }
    }

    public static Listing of(Extension extension) {
        PanelProvider.Side none = PanelProvider.Side.RIGHT;
        if (extension instanceof PanelProvider panel) {
            return new Listing(panel, "Window", List.of(), panel.shownAtFirst(), panel.side(), Optional.empty());
        }
        if (extension instanceof OverlayProvider overlay) {
            return new Listing(overlay, "View", overlay.keys(), overlay.shownAtFirst(), none, Optional.empty());
        }
        if (extension instanceof CanvasTool tool) {
            return new Listing(tool, "Edit", tool.keys(), false, none, tool.icon());
        }
        Command command = (Command) extension;
        return new Listing(command, command.menu(), command.keys(), false, none, Optional.empty());
    }
}
