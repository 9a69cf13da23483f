package life.aeon.api.ui;

import java.util.List;
import life.aeon.api.Extension;

/** Something drawn over the cells. It is switched on and off in the View menu, under its display name. */
public interface OverlayProvider extends Extension {
    /** Whether the overlay is on until the user switches it off. */
    default boolean shownAtFirst() {
        return false;
    }

    /** The keys that switch it, spelt as for {@link Command#keys}. */
    default List<String> keys() {
        return List.of();
    }

    /** Builds the overlay when it is first switched on. One overlay serves every tab. */
    Overlay create(Workspace workspace);
}
