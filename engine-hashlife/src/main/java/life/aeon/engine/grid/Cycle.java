package life.aeon.engine.grid;

import java.math.BigInteger;
import java.util.Optional;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.rule.Topology;
import life.aeon.api.rule.Topology.Cell;
import life.aeon.api.rule.Topology.Kind;
import life.aeon.api.rule.Topology.Seam;

/** The whole pattern recurs after an even number of generations, dx to the east and dy to the south. */
record Cycle(long period, long dx, long dy) {
    /** The cycle that leads from one pattern to the other, if that is a move which the grid cannot notice. */
    static Optional<Cycle> between(Pattern earlier, Pattern later, long period, Tiling tiling) {
        if (later.isEmpty() || !earlier.equalsUpToTranslation(later)) {
            return Optional.empty();
        }
        Box from = earlier.bounds().orElseThrow();
        Box to = later.bounds().orElseThrow();
        long dx = to.left().subtract(from.left()).longValueExact();
        long dy = to.top().subtract(from.top()).longValueExact();
        Topology grid = tiling.topology;
        boolean alongEdges = (dx == 0 || grid.width() == 0) && (dy == 0 || grid.height() == 0);
        boolean unnoticed =
                tiling.triangular ? alongEdges && (dx + dy) % 2 == 0 : alongEdges || grid.kind() == Kind.TORUS;
        return unnoticed ? Optional.of(new Cycle(period, dx, dy)) : Optional.empty();
    }

    boolean moves() {
        return dx != 0 || dy != 0;
    }

    /** Where a small pattern is after so many periods. */
    Pattern after(BigInteger periods, Pattern pattern, Topology grid) {
        BigInteger east = periods.multiply(BigInteger.valueOf(dx));
        BigInteger south = periods.multiply(BigInteger.valueOf(dy));
        if (grid.seam() == Seam.SIDES) {
            south = south.add(slide(east, grid.width(), grid.shift()));
        } else {
            east = east.add(slide(south, grid.height(), grid.shift()));
        }
        Box bounds = pattern.bounds().orElseThrow();
        BigInteger left = bounds.left().add(east.remainder(sideOrOne(grid.width())));
        BigInteger top = bounds.top().add(south.remainder(sideOrOne(grid.height())));
        long x0 = grid.width() == 0 ? 0 : left.longValueExact();
        long y0 = grid.height() == 0 ? 0 : top.longValueExact();
        PatternBuilder wrapped = new PatternBuilder();
        Field.onSmallestTree(pattern.atOrigin()).forEachCell((x, y, state) -> {
            Cell cell = grid.source(x0 + x, y0 + y).orElseThrow();
            wrapped.set(cell.x(), cell.y(), state);
        });
        return wrapped.build()
                .translate(
                        grid.width() == 0 ? left.add(east) : BigInteger.ZERO,
                        grid.height() == 0 ? top.add(south) : BigInteger.ZERO);
    }

    /** How far a shifted seam carries whatever crosses it as many whole times as the distance allows. */
    private static BigInteger slide(BigInteger distance, int side, int shift) {
        return distance.divide(sideOrOne(side)).multiply(BigInteger.valueOf(shift));
    }

    private static BigInteger sideOrOne(int side) {
        return BigInteger.valueOf(Math.max(1, side));
    }
}
