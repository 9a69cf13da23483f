package life.aeon.api.ui;

import java.util.List;
import java.util.Optional;
import javax.swing.Icon;
import life.aeon.api.Extension;

/** A tool that acts where the user clicks. It stands beside the built-in tools in the toolbar and the Edit menu. */
public interface CanvasTool extends Extension {
    /** A 16 by 16 icon for the toolbar; without one, the workbench uses a pointer. */
    default Optional<Icon> icon() {
        return Optional.empty();
    }

    /** The keys that choose it, spelt as for {@link Command#keys}. */
    default List<String> keys() {
        return List.of();
    }

    /**
     * Acts on a click.
     *
     * @param extending whether Shift was held
     */
    void click(Workspace workspace, Cell cell, boolean extending);
}
