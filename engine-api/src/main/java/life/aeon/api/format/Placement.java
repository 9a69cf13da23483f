package life.aeon.api.format;

import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Topology;

/** Decides where cells go that were read from (0, 0) and have no position of their own. */
public final class Placement {
    private Placement() {}

    /** A bounded grid has the rectangle in its middle if it fits, and otherwise at its top-left. */
    public static Pattern onGrid(Pattern cells, long width, long height, Topology grid) {
        boolean fits = width > 0
                && height > 0
                && (grid.width() == 0 || width <= grid.width())
                && (grid.height() == 0 || height <= grid.height());
        return grid.isBounded() && fits
                ? cells.translate(-(width / 2), -(height / 2))
                : cells.translate(grid.left(), grid.top());
    }

    /** The rectangle reaches as far as the cells do. */
    public static Pattern onGrid(Pattern cells, Topology grid) {
        Box bounds = cells.bounds().orElse(Box.of(0, 0, 1, 1));
        return onGrid(cells, bounds.right().longValue() + 1, bounds.bottom().longValue() + 1, grid);
    }
}
