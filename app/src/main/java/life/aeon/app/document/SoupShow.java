package life.aeon.app.document;

import java.math.BigInteger;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.rule.Rule;

/**
 * One random soup after another.
 *
 * @param area what each soup fills; asked on the document's thread
 * @param generations how long a soup may run
 * @param fewCells a soup with no more cells than this is over
 */
public record SoupShow(Rule rule, Supplier<Box> area, int generations, int fewCells) {
    public static final int DEFAULT_GENERATIONS = 500;
    public static final int DEFAULT_FEW_CELLS = 10;

    private static final int DENSITY_PERCENT = 35;

    /** A view zoomed out further than this is filled only in the middle. */
    private static final BigInteger MAX_SIDE = BigInteger.valueOf(2048);

    boolean isOver(Universe universe) {
        return universe.generation().compareTo(BigInteger.valueOf(generations)) >= 0
                || universe.pattern().root().saturatedPopulation() <= fewCells;
    }

    public Universe nextSoup() {
        Box view = area.get();
        BigInteger width = view.width().min(MAX_SIDE);
        BigInteger height = view.height().min(MAX_SIDE);
        Box middle = new Box(
                view.left().add(view.width().subtract(width).shiftRight(1)),
                view.top().add(view.height().subtract(height).shiftRight(1)),
                width,
                height);
        return new Universe(Soups.fill(middle, DENSITY_PERCENT, 1, new SplittableRandom()), rule);
    }
}
