package life.aeon.app.document;

import life.aeon.api.AeonException;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.ui.Selection;
import org.jspecify.annotations.Nullable;

/** What an edit works on, and what it gives back. */
public record Draft(Universe universe, @Nullable Selection selection) {
    public Pattern pattern() {
        return universe.pattern();
    }

    /** The selection, for an edit that needs one. */
    public Selection region() {
        if (selection == null) {
            throw new AeonException("nothing is selected");
        }
        return selection;
    }

    public Draft with(Universe newUniverse) {
        return new Draft(newUniverse, selection);
    }

    public Draft with(Pattern pattern) {
        return with(universe.withPattern(pattern));
    }
}
