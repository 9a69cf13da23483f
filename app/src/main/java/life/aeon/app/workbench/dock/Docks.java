package life.aeon.app.workbench.dock;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.formdev.flatlaf.util.UIScale;
import com.google.common.base.Splitter;
import io.github.andrewauclair.moderndocking.DockableTabPreference;
import io.github.andrewauclair.moderndocking.DockingRegion;
import io.github.andrewauclair.moderndocking.api.DockingAPI;
import io.github.andrewauclair.moderndocking.api.RootDockingPanelAPI;
import io.github.andrewauclair.moderndocking.ext.ui.DockingUI;
import io.github.andrewauclair.moderndocking.settings.Settings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import javax.xml.stream.XMLStreamException;
import life.aeon.api.AeonException;
import life.aeon.api.ui.PanelProvider.Side;

/** The panes around the documents. */
public final class Docks {
    private static final String LAYOUT_VERSION = "layout 1";
    private static final int SIDE_WIDTH = 300;
    private static final int BOTTOM_HEIGHT = 280;

    private final JFrame window;
    private final DockingAPI docking;
    private final Centre centre;
    private final JComponent root;
    private final List<Pane> panes = new ArrayList<>();

    @SuppressWarnings("serial")
    public Docks(JFrame window, JComponent documents) {
        this.window = window;
        Settings.setDefaultTabPreference(DockableTabPreference.TOP_ALWAYS);
        Settings.setActiveHighlighterEnabled(false);
        // The library's classes are open, so that a program may choose not to use its singleton.
        docking = new DockingAPI(window) {};
        DockingUI.initialize();
        root = new RootDockingPanelAPI(docking, window) {};
        centre = new Centre(documents);
        docking.registerDockable(centre);
        docking.dock(centre, window);
    }

    public JComponent root() {
        return root;
    }

    public void add(Pane pane) {
        panes.add(pane);
        docking.registerDockable(pane);
    }

    public void remove(Pane pane) {
        panes.remove(pane);
        docking.deregisterDockable(pane);
    }

    public boolean isOpen(Pane pane) {
        return docking.isDocked(pane);
    }

    /** Brings a pane into sight: a closed one joins the others of its side. */
    public void show(Pane pane) {
        if (isOpen(pane)) {
            docking.bringToFront(pane);
            return;
        }
        Optional<Pane> neighbour = panes.stream()
                .filter(other -> other.side() == pane.side() && isOpen(other))
                .filter(other -> SwingUtilities.isDescendingFrom(other, root))
                .findFirst();
        if (neighbour.isPresent()) {
            docking.dock(pane, neighbour.get(), DockingRegion.CENTER);
            return;
        }
        switch (pane.side()) {
            case LEFT -> docking.dock(pane, window, DockingRegion.WEST);
            case RIGHT -> docking.dock(pane, window, DockingRegion.EAST);
            case BOTTOM -> docking.dock(pane, centre, DockingRegion.SOUTH);
        }
        root.validate();
        // The library sets a new divider, as a proportion, in an event that is now on its way.
        SwingUtilities.invokeLater(() -> giveUsualSize(pane));
    }

    private void giveUsualSize(Pane pane) {
        root.validate();
        if (SwingUtilities.getAncestorOfClass(JSplitPane.class, pane) instanceof JSplitPane split) {
            int whole = pane.side() == Side.BOTTOM ? split.getHeight() : split.getWidth();
            int size = Math.min(UIScale.scale(pane.side() == Side.BOTTOM ? BOTTOM_HEIGHT : SIDE_WIDTH), whole * 2 / 5);
            split.setDividerLocation(pane.side() == Side.LEFT ? size : whole - size);
        }
    }

    public void hide(Pane pane) {
        docking.undock(pane);
    }

    /** Closes every pane but these, which go to their usual places with the first of each side in front. */
    public void reset(List<Pane> open) {
        panes.forEach(this::hide);
        if (!docking.isDocked(centre)) {
            docking.dock(centre, window);
        }
        open.stream().sorted(Comparator.comparing(Pane::side)).forEach(this::show);
        open.reversed().forEach(this::show);
    }

    /** The arrangement as text: a version, the ids of the panes, and then the library's own XML. */
    public String layout() {
        ByteArrayOutputStream xml = new ByteArrayOutputStream();
        try {
            docking.getLayoutPersistence()
                    .saveLayoutToOutputStream(xml, docking.getDockingState().getApplicationLayout());
        } catch (XMLStreamException e) {
            throw new AeonException("the layout cannot be saved", e);
        }
        String ids = panes.stream().map(Pane::getPersistentID).collect(Collectors.joining("\t"));
        return LAYOUT_VERSION + "\n" + ids + "\n" + xml.toString(UTF_8);
    }

    /** Puts back a {@link #layout}, less any panes that no longer exist, and says whether it could. */
    public boolean restore(String layout) {
        List<String> parts = Splitter.on('\n').limit(3).splitToList(layout);
        if (parts.size() < 3 || !parts.get(0).equals(LAYOUT_VERSION)) {
            return false;
        }
        // The library gives up on a layout that names a pane which it does not know.
        List<Pane> standIns = Splitter.on('\t')
                .omitEmptyStrings()
                .splitToStream(parts.get(1))
                .distinct()
                .filter(id -> !docking.isDockableRegistered(id))
                .map(id -> new Pane(id, id, Side.RIGHT, JPanel::new, failure -> {}))
                .toList();
        standIns.forEach(this::add);
        try {
            docking.getDockingState()
                    .restoreApplicationLayout(docking.getLayoutPersistence()
                            .loadApplicationLayoutFromInputStream(
                                    new ByteArrayInputStream(parts.get(2).getBytes(UTF_8))));
            return docking.isDocked(centre);
        } catch (XMLStreamException | RuntimeException damaged) {
            return false;
        } finally {
            standIns.forEach(this::remove);
        }
    }

    public void dispose() {
        docking.uninitialize();
    }
}
