package life.aeon.app.workbench.extension;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import life.aeon.api.Extension;
import life.aeon.api.ui.CanvasTool;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.Command;
import life.aeon.api.ui.OverlayProvider;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Workspace;
import life.aeon.app.workbench.action.Act;
import life.aeon.app.workbench.action.Acts;
import life.aeon.app.workbench.canvas.Canvas;
import life.aeon.app.workbench.canvas.Tool;
import life.aeon.app.workbench.commands.EditMenu;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.dock.Docks;
import life.aeon.app.workbench.dock.Pane;
import life.aeon.app.workbench.shell.Icons;
import life.aeon.app.workbench.shell.Preferences;
import org.jspecify.annotations.Nullable;

/** The extensions that are in the window now. */
public final class Contributions {
    /** An extension in place. It has the pane, overlay or tool that its kind calls for. */
    private record Member(
            Listing listing,
            ExtensionWorkspace workspace,
            Act act,
            @Nullable Pane pane,
            @Nullable OverlaySlot overlay,
            @Nullable Tool tool) {}

    private final Desk desk;
    private final Canvas canvas;
    private final Docks docks;
    private final Acts acts;
    private final List<Member> members = new ArrayList<>();

    public Contributions(Desk desk, Canvas canvas, Docks docks, Acts acts) {
        this.desk = desk;
        this.canvas = canvas;
        this.docks = docks;
        this.acts = acts;
        desk.onFrame(changes -> List.copyOf(members)
                .forEach(member -> member.workspace.subscription().onFrame(changes)));
    }

    /** Takes out the extensions that have gone and puts in those that have come; the others keep their state. */
    public void update(List<Listing> listings) {
        List<Extension> wanted = listings.stream().map(Listing::extension).toList();
        for (Member member : List.copyOf(members)) {
            if (!wanted.contains(member.listing.extension())) {
                remove(member);
            }
        }
        for (Listing listing : listings) {
            if (find(listing.extension()).isEmpty() && !isPaneTaken(listing)) {
                Member member = install(listing);
                members.add(member);
                Optional.ofNullable(member.overlay).ifPresent(OverlaySlot::restore);
            }
        }
        canvas.setOverlays(parts(Member::overlay).toList());
        acts.contribute(groups());
        desk.requestFrame();
    }

    private boolean isPaneTaken(Listing listing) {
        return listing.extension() instanceof PanelProvider panel
                && parts(Member::pane).anyMatch(pane -> pane.getPersistentID().equals(paneId(panel)));
    }

    private static String paneId(PanelProvider panel) {
        return "panel:" + URLEncoder.encode(panel.id(), StandardCharsets.UTF_8);
    }

    private void remove(Member member) {
        members.remove(member);
        member.workspace.dispose();
        if (member.pane != null) {
            docks.remove(member.pane);
        }
        if (canvas.tool().equals(member.tool)) {
            canvas.setTool(Tool.SELECT);
        }
    }

    private Member install(Listing listing) {
        Extension extension = listing.extension();
        String name = extension.displayName();
        ExtensionWorkspace workspace = new ExtensionWorkspace(desk, canvas, extension, this::reveal);
        if (extension instanceof PanelProvider panel) {
            Pane pane = new Pane(paneId(panel), name, listing.side(), () -> panel.create(workspace), workspace::report);
            docks.add(pane);
            pane.addHierarchyListener(event -> desk.requestFrame());
            workspace.subscription().showWhile(pane::isShowing);
            Act act = new Act(name, () -> toggle(pane)).checked(pane::isShowing);
            return new Member(listing, workspace, act, pane, null, null);
        }
        if (extension instanceof OverlayProvider provider) {
            OverlaySlot slot = new OverlaySlot(provider, listing.shownAtFirst(), workspace, desk.preferences());
            workspace.subscription().showWhile(slot::isOn);
            Act act = new Act(name, () -> slot.set(!slot.isOn()))
                    .checked(slot::isOn)
                    .keys(listing.keys());
            return new Member(listing, workspace, act, null, slot, null);
        }
        if (extension instanceof CanvasTool clicker) {
            Tool tool = Tool.clicking(
                    name,
                    listing.icon().orElse(Icons.named("pointer")),
                    listing.keys(),
                    (cell, extending) -> workspace.guarded(() -> clicker.click(workspace, cell, extending)));
            return new Member(listing, workspace, EditMenu.choosing(canvas, tool), null, null, tool);
        }
        Command command = (Command) extension;
        Act act = new Act(name, () -> workspace.guarded(() -> command.run(workspace)))
                .when(() ->
                        workspace.guarded(() -> command.isEnabled(workspace)).orElse(false))
                .keys(listing.keys());
        return new Member(listing, workspace, act, null, null, null);
    }

    private void toggle(Pane pane) {
        if (pane.isShowing()) {
            docks.hide(pane);
        } else {
            docks.show(pane);
        }
    }

    private List<Acts.Group> groups() {
        Map<List<String>, List<Act>> byPlace = new LinkedHashMap<>();
        for (Member member : members) {
            List<String> place = List.of(member.listing.menu(), member.tool == null ? "" : "Tool");
            byPlace.computeIfAbsent(place, _ -> new ArrayList<>()).add(member.act);
        }
        return byPlace.entrySet().stream()
                .map(entry ->
                        new Acts.Group(entry.getKey().get(0), entry.getKey().get(1), entry::getValue))
                .toList();
    }

    private void reveal(String id) {
        for (Member member : List.copyOf(members)) {
            if (member.listing.extension().id().equals(id)) {
                if (member.pane != null) {
                    docks.show(member.pane);
                    member.pane.build();
                } else if (member.overlay != null) {
                    member.overlay.set(true);
                }
                member.workspace.subscription().note(Change.REVEALED);
            }
        }
        desk.requestFrame();
    }

    /** Opens the panels of a first start, and no others. */
    public void resetLayout() {
        docks.reset(members.stream()
                .filter(member -> member.listing.shownAtFirst())
                .flatMap(member -> Stream.ofNullable(member.pane))
                .toList());
    }

    /** Opens each panel that asks to be shown at first, if it has never been here before. */
    public void showNewcomers() {
        for (Member member : members) {
            if (member.pane != null && member.listing.shownAtFirst()) {
                Preferences.Flag known = new Preferences.Flag("known." + member.pane.getPersistentID(), false);
                if (!desk.preferences().get(known) && !docks.isOpen(member.pane)) {
                    docks.show(member.pane);
                }
                desk.preferences().put(known, true);
            }
        }
    }

    public List<Act> toolActs() {
        return members.stream()
                .filter(member -> member.tool != null)
                .map(Member::act)
                .toList();
    }

    /** The switches of the overlays that matter enough to have a key. */
    public List<Act> overlayActs() {
        return members.stream()
                .filter(member ->
                        member.overlay != null && !member.listing.keys().isEmpty())
                .map(Member::act)
                .toList();
    }

    public Workspace workspaceOf(Extension extension) {
        return find(extension).orElseThrow().workspace;
    }

    private Optional<Member> find(Extension extension) {
        return members.stream()
                .filter(member -> member.listing.extension().equals(extension))
                .findFirst();
    }

    private <T> Stream<T> parts(Function<Member, @Nullable T> part) {
        return members.stream().flatMap(member -> Stream.ofNullable(part.apply(member)));
    }
}
