package life.aeon.api.recognition;

import life.aeon.api.AeonException;
import life.aeon.api.pattern.Pattern;

/**
 * What to find, in every orientation that the rule allows.
 *
 * @param allPhases whether the later phases of a periodic model, or of a gun's or puffer's mechanism, count too
 * @param margin every other cell within this many cells of one of the model's must be dead
 */
public record Query(Pattern model, boolean allPhases, int margin) {
    public static final int MAX_MARGIN = 32;

    public Query {
        if (model.isEmpty()) {
            throw new AeonException("the pattern to find has no live cell");
        }
        if (margin < 0 || margin > MAX_MARGIN) {
            throw new AeonException("the margin must be from 0 to " + MAX_MARGIN);
        }
    }

    /** With a margin of one cell. */
    public Query(Pattern model, boolean allPhases) {
        this(model, allPhases, 1);
    }
}
