package life.aeon.app.edit;

import java.math.BigInteger;
import life.aeon.api.AeonException;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.rule.Lattice;
import life.aeon.api.rule.Rule;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Selection;

/**
 * Cells lifted from a universe, to be moved, turned and put down.
 *
 * @param area the region that they came from, dead cells included
 */
public record Clip(Pattern cells, Selection area, Rule rule) {
    /** Hexagons are turned one by one. */
    private static final BigInteger MAX_HEXAGONS = BigInteger.valueOf(4_000_000);

    /** All of a universe's cells. */
    public static Clip of(Universe universe) {
        Box bounds = universe.pattern().bounds().orElseThrow(() -> new AeonException("that pattern has no live cells"));
        return new Clip(universe.pattern(), Selection.of(bounds), universe.rule());
    }

    public static Clip of(Universe universe, Selection region) {
        return new Clip(region.inside(universe.pattern()), region, universe.rule());
    }

    /** The same cells in the states of another rule. */
    public Clip under(Rule target) {
        Pattern adopted = target.adopt(cells, rule);
        target.checkStates(adopted);
        return new Clip(adopted, area, target);
    }

    /** The cells as a pattern of their own. On a bounded grid they keep their place, or some might fall off it. */
    public Universe toUniverse() {
        return new Universe(rule.topology().isBounded() ? cells : cells.atOrigin(), rule);
    }

    public Clip translate(BigInteger dx, BigInteger dy) {
        return new Clip(cells.translate(dx, dy), new Selection(area.mask().translate(dx, dy)), rule);
    }

    /** Moved so that the middle of its area is on the cell. */
    public Clip centredOn(Cell cell) {
        Box box = area.bounds();
        return translate(
                cell.x().subtract(box.left()).subtract(box.width().shiftRight(1)),
                cell.y().subtract(box.top()).subtract(box.height().shiftRight(1)));
    }

    /** Turned or flipped where it stands. Hexagons turn by a sixth, and flip as they are seen. */
    public Clip transform(Symmetry symmetry) {
        Box before = area.bounds();
        Clip local = translate(before.left().negate(), before.top().negate());
        Clip turned = new Clip(map(local.cells, symmetry), new Selection(map(local.area.mask(), symmetry)), rule);
        Box after = turned.area.bounds();
        // Halves are rounded towards zero, so that turning back returns to the same place.
        BigInteger left =
                before.left().add(before.width().subtract(after.width()).divide(BigInteger.TWO));
        BigInteger top =
                before.top().add(before.height().subtract(after.height()).divide(BigInteger.TWO));
        return turned.translate(left.subtract(after.left()), top.subtract(after.top()));
    }

    private Pattern map(Pattern pattern, Symmetry symmetry) {
        if (rule.appearance().lattice() != Lattice.HEXAGONAL) {
            return pattern.transform(symmetry);
        }
        if (pattern.population().compareTo(MAX_HEXAGONS) > 0) {
            throw new AeonException("on a hexagonal grid, at most 4,000,000 cells can be turned or flipped at once");
        }
        PatternBuilder builder = new PatternBuilder();
        pattern.forEachCell((x, y, state) -> {
            switch (symmetry) {
                case TURN_CLOCKWISE -> builder.set(x - y, x, state);
                case TURN_ANTICLOCKWISE -> builder.set(y, y - x, state);
                case FLIP_LEFT_RIGHT -> builder.set(y - x, y, state);
                case FLIP_TOP_BOTTOM -> builder.set(x - y, -y, state);
                default -> builder.set(symmetry.mapX(x, y), symmetry.mapY(x, y), state);
            }
        });
        return builder.build();
    }
}
