package life.aeon.app.workbench.desk;

import com.google.common.collect.Sets;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import life.aeon.api.Aeon;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.Selection;
import life.aeon.api.ui.Viewport;
import life.aeon.app.render.Palette;
import life.aeon.app.workbench.shell.Theme;
import org.jspecify.annotations.Nullable;

/** Enough of what one frame showed to tell what has changed by the next. */
record Frame(
        Tab tab,
        Object revision,
        BigInteger generation,
        boolean running,
        @Nullable Selection selection,
        Viewport viewport,
        @Nullable Cell pointer,
        Theme theme,
        Palette palette,
        Aeon context) {
    @SuppressWarnings("ReferenceEquality") // Comparing two selections costs a walk, and a needless event costs less.
    Set<Change> changesSince(@Nullable Frame last) {
        if (last == null) {
            return Sets.immutableEnumSet(EnumSet.range(Change.DOCUMENT, Change.THEME));
        }
        Set<Change> changes =
                last.tab.equals(tab) ? EnumSet.noneOf(Change.class) : EnumSet.range(Change.DOCUMENT, Change.CAMERA);
        addIf(changes, Change.EDIT, !last.revision.equals(revision));
        addIf(changes, Change.GENERATION, !last.generation.equals(generation));
        addIf(changes, Change.RUNNING, last.running != running);
        addIf(changes, Change.SELECTION, last.selection != selection);
        addIf(changes, Change.CAMERA, !last.viewport.equals(viewport));
        addIf(changes, Change.POINTER, !Objects.equals(last.pointer, pointer));
        addIf(changes, Change.THEME, last.theme != theme || last.palette != palette);
        addIf(changes, Change.CONTEXT, !last.context.equals(context));
        return Sets.immutableEnumSet(changes);
    }

    private static void addIf(Set<Change> changes, Change change, boolean happened) {
        if (happened) {
            changes.add(change);
        }
    }
}
