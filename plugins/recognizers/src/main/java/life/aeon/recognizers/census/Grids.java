package life.aeon.recognizers.census;

import java.math.BigInteger;
import java.util.SortedSet;
import java.util.TreeSet;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Topology;
import life.aeon.recognizers.separation.PlacedObject;
import life.aeon.recognizers.shape.Rect;

/** How cells on a bounded grid are read as cells on the plane. */
public final class Grids {
    /** Stands for an endless side. */
    private static final long FAR = 1L << 60;

    private Grids() {}

    /** Whether the grid is a torus or a tube on which every shift is a symmetry. */
    public static boolean wraps(Topology grid) {
        return grid.isBounded() && grid.kind() == Topology.Kind.TORUS && grid.shift() == 0;
    }

    static Rect area(Topology grid) {
        return new Rect(
                grid.width() == 0 ? -FAR : grid.left(),
                grid.height() == 0 ? -FAR : grid.top(),
                grid.width() == 0 ? FAR : (long) grid.left() + grid.width(),
                grid.height() == 0 ? FAR : (long) grid.top() + grid.height());
    }

    /** The cells of a grid that {@link #wraps}, repeated into a margin around it. */
    static Pattern unrolled(Pattern cells, Topology grid, long margin) {
        Box kept = area(grid).grow(margin).toBox();
        for (long copied = grid.width(); copied != 0 && copied <= 3 * margin + grid.width(); copied *= 3) {
            cells = cells.or(cells.translate(copied, 0).crop(kept))
                    .or(cells.translate(-copied, 0).crop(kept));
        }
        for (long copied = grid.height(); copied != 0 && copied <= 3 * margin + grid.height(); copied *= 3) {
            cells = cells.or(cells.translate(0, copied).crop(kept))
                    .or(cells.translate(0, -copied).crop(kept));
        }
        return cells;
    }

    /** Rolls a grid that {@link #wraps} until its edges run down the widest gaps. The cost follows the population. */
    public static Pattern centred(Pattern cells, Topology grid) {
        SortedSet<Long> columns = new TreeSet<>();
        SortedSet<Long> rows = new TreeSet<>();
        cells.forEachCell((x, y, state) -> {
            columns.add(x);
            rows.add(y);
        });
        long dx = grid.width() == 0 ? 0 : grid.left() - middleOfWidestGap(columns, grid.width());
        long dy = grid.height() == 0 ? 0 : grid.top() - middleOfWidestGap(rows, grid.height());
        Pattern rolled = cells.translate(dx, dy);
        rolled = rolled.or(rolled.translate(grid.width(), 0)).or(rolled.translate(-grid.width(), 0));
        return grid.clip(rolled.or(rolled.translate(0, grid.height())).or(rolled.translate(0, -grid.height())));
    }

    private static long middleOfWidestGap(SortedSet<Long> live, int side) {
        long previous = live.last() - side;
        long widest = 0;
        long middle = 0;
        for (long coordinate : live) {
            if (coordinate - previous > widest) {
                widest = coordinate - previous;
                middle = coordinate - widest / 2;
            }
            previous = coordinate;
        }
        return middle;
    }

    /** Whether, for its next period, an object does on the rule's grid what it would do on the plane. */
    static boolean admits(Rule rule, PlacedObject object) {
        Topology grid = rule.topology();
        if (!grid.isBounded() || wraps(grid)) {
            return true;
        }
        // Beyond a wall cells stay dead, as they do around the object; beyond a seam there may be live ones.
        Rect room = area(grid).grow(grid.kind() == Topology.Kind.PLANE ? 0 : -rule.range());
        for (long time = 0; BigInteger.valueOf(time).compareTo(object.motion().period()) <= 0; time++) {
            if (!room.contains(object.cellsAt(time).bounds())) {
                return false;
            }
        }
        return true;
    }
}
