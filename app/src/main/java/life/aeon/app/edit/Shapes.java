package life.aeon.app.edit;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Selection;

/** The cells under what the pointer traces. */
public final class Shapes {
    /** A lasso wider than 2 to this power cells is traced in blocks, which are still far smaller than a pixel. */
    private static final int LASSO_BITS = 12;

    private Shapes() {}

    /** An unbroken line between two cells that are on the screen together, at a zoom that shows single cells. */
    public static Pattern line(Cell from, Cell to) {
        long dx = to.x().subtract(from.x()).longValueExact();
        long dy = to.y().subtract(from.y()).longValueExact();
        return trace(new PatternBuilder(), 0, 0, dx, dy).build().translate(from.x(), from.y());
    }

    private static PatternBuilder trace(PatternBuilder builder, long x1, long y1, long x2, long y2) {
        long length = Math.max(1, Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1)));
        for (long i = 0; i <= length; i++) {
            builder.set(
                    x1 + Math.round((double) (x2 - x1) * i / length),
                    y1 + Math.round((double) (y2 - y1) * i / length),
                    1);
        }
        return builder;
    }

    /** The cells on and inside the closed path through one or more corners. */
    public static Selection lasso(List<Cell> corners) {
        Box bounds = corners.stream().map(Cell::box).reduce(Box::union).orElseThrow();
        int coarseness = Math.max(0, bounds.width().max(bounds.height()).bitLength() - LASSO_BITS);
        int[] xs = corners.stream()
                .mapToInt(cell -> offset(cell.x(), bounds.left(), coarseness))
                .toArray();
        int[] ys = corners.stream()
                .mapToInt(cell -> offset(cell.y(), bounds.top(), coarseness))
                .toArray();
        PatternBuilder edge = new PatternBuilder();
        for (int i = 0, last = xs.length - 1; i < xs.length; last = i++) {
            trace(edge, xs[last], ys[last], xs[i], ys[i]);
        }
        Pattern blocks = interior(xs, ys).or(edge.build());
        Pattern mask = coarseness == 0 ? blocks : new Magnifier(coarseness).magnify(blocks);
        return new Selection(mask.translate(bounds.left(), bounds.top()));
    }

    private static int offset(BigInteger coordinate, BigInteger origin, int coarseness) {
        return coordinate.subtract(origin).shiftRight(coarseness).intValue();
    }

    /** Fills each row between alternate crossings of the path. */
    private static Pattern interior(int[] xs, int[] ys) {
        PatternBuilder builder = new PatternBuilder();
        double[] crossings = new double[xs.length];
        for (int y = Arrays.stream(ys).max().orElseThrow(); y >= 0; y--) {
            int count = 0;
            for (int i = 0, last = xs.length - 1; i < xs.length; last = i++) {
                if ((ys[i] <= y) != (ys[last] <= y)) {
                    crossings[count++] = xs[i] + (double) (y - ys[i]) * (xs[last] - xs[i]) / (ys[last] - ys[i]);
                }
            }
            Arrays.sort(crossings, 0, count);
            for (int i = 0; i < count; i += 2) {
                long first = (long) Math.ceil(crossings[i]);
                builder.run(first, y, (long) Math.ceil(crossings[i + 1]) - first, 1);
            }
        }
        return builder.build();
    }
}
