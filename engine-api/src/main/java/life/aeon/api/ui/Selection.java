package life.aeon.api.ui;

import static com.google.common.base.Preconditions.checkArgument;

import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;

/**
 * A region of any shape and size. Its operations cost as those of {@link Pattern} do.
 *
 * @param mask live, in state 1, at every selected cell; never empty
 */
public record Selection(Pattern mask) {
    public Selection {
        checkArgument(!mask.isEmpty(), "a selection holds at least one cell");
        mask = mask.maxState() > 1 ? mask.mapStates(state -> 1) : mask;
    }

    public static Selection of(Box box) {
        return new Selection(Pattern.filled(box, 1));
    }

    public Box bounds() {
        return mask.bounds().orElseThrow();
    }

    /** Whether every cell of the bounds is selected. */
    public boolean isBox() {
        return mask.population().equals(bounds().width().multiply(bounds().height()));
    }

    /** The pattern's cells in the region. */
    public Pattern inside(Pattern pattern) {
        return isBox() ? pattern.crop(bounds()) : pattern.and(mask);
    }

    /** The pattern's other cells. */
    public Pattern outside(Pattern pattern) {
        return isBox() ? pattern.clear(bounds()) : pattern.minus(mask);
    }
}
