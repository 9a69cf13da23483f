package life.aeon.views.objects;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import javax.swing.Icon;
import life.aeon.api.Aeon;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.ui.CanvasTool;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Selection;
import life.aeon.api.ui.Workspace;
import life.aeon.views.parts.Outlines;
import life.aeon.views.parts.Pointing;
import life.aeon.views.parts.Widgets;

/** Selects the object that is clicked. With Shift it joins the selection, or leaves it if it was in it. */
@AutoService(CanvasTool.class)
public final class SelectObject implements CanvasTool {
    @Override
    public String id() {
        return "select-object";
    }

    @Override
    public String displayName() {
        return "Select Object";
    }

    @Override
    public Optional<Icon> icon() {
        return Optional.of(Widgets.icon("select-object"));
    }

    @Override
    public List<String> keys() {
        return List.of("F7");
    }

    @Override
    public void click(Workspace workspace, Cell cell, boolean extending) {
        Aeon aeon = workspace.aeon();
        Universe universe = workspace.universe();
        Pointing pointing = new Pointing(cell, workspace.camera().viewport());
        workspace.start(
                "Selecting an object",
                progress -> pointing.object(universe, aeon.analyst(), progress)
                        .map(finding -> new Picked(finding.cells(), Outlines.around(finding.cells(), universe))),
                picked -> {
                    if (picked.isPresent()) {
                        select(workspace, picked.get(), extending);
                    } else if (universe.pattern().state(cell.x(), cell.y()) != 0) {
                        workspace.dialogs().showMessage("These cells are not part of an object that repeats.");
                    } else if (!extending) {
                        workspace.deselect();
                    }
                });
    }

    private record Picked(Pattern cells, Selection outline) {}

    private static void select(Workspace workspace, Picked picked, boolean extending) {
        Pattern earlier = extending ? workspace.selection().map(Selection::mask).orElse(Pattern.EMPTY) : Pattern.EMPTY;
        Pattern outline = picked.outline().mask();
        Pattern mask = picked.cells().minus(earlier).isEmpty() ? earlier.minus(outline) : earlier.or(outline);
        if (mask.isEmpty()) {
            workspace.deselect();
        } else {
            workspace.select(new Selection(mask));
        }
    }
}
