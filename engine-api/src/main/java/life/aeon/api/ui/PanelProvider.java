package life.aeon.api.ui;

import javax.swing.JComponent;
import life.aeon.api.Extension;

/** A dockable panel. It is listed in the Window menu and the command palette under its display name. */
public interface PanelProvider extends Extension {
    /** An edge of the window. */
    enum Side {
        LEFT,
        RIGHT,
        BOTTOM
    }

    /** Where the panel docks until the user moves it. */
    default Side side() {
        return Side.RIGHT;
    }

    /** Whether the panel is open on the very first start. */
    default boolean shownAtFirst() {
        return false;
    }

    /** Builds the panel when it is first shown. One panel serves every tab. */
    JComponent create(Workspace workspace);
}
