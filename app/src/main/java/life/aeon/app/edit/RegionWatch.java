package life.aeon.app.edit;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.math.BigInteger;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.ui.Selection;
import life.aeon.app.document.Simulator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first generation at which a region changes, however briefly.
 *
 * <p>Only cells within the light cone, 2^k times the rule's range around the region, can touch it in the next 2^k
 * generations. So that span is searched in two halves, each on a cone of half the size, down to single generations;
 * and a cone found harmless is remembered. Every generation is accounted for, but empty space and anything periodic
 * cost only their distinct cones.
 */
final class RegionWatch {
    private static final long MEMO_CELLS = 50_000_000;

    private record Cone(int bits, boolean oddGeneration, Node cells) {}

    private final Cache<Cone, Boolean> harmless = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(MEMO_CELLS)
            .<Cone, Boolean>weigher((cone, _) -> 500 + (int) Math.min(cone.cells.saturatedPopulation(), 100_000))
            .build();

    private final Selection region;
    private final Universe from;
    private final Pattern original;
    private final Simulator simulator;

    RegionWatch(Selection region, Universe from, Simulator simulator) {
        this.region = region;
        this.from = from;
        this.simulator = simulator;
        original = region.inside(from.pattern());
    }

    Universe firstChange(Progress progress) {
        Universe unchanged = from;
        for (int bits = 0; bits <= Goals.HORIZON_BITS; bits++) {
            Progress stage = Goals.stage(progress, bits);
            BigInteger found = search(unchanged, bits, stage.part(0, 0));
            if (found != null) {
                return simulator.advance(unchanged, found.subtract(unchanged.generation()), stage);
            }
            unchanged = simulator.advance(unchanged, BigInteger.ONE.shiftLeft(bits), stage);
        }
        throw new AeonException("the selection does not change within 2^" + Goals.HORIZON_BITS + " generations");
    }

    /** The first of the next 2^bits generations at which the region differs from the original, if any does. */
    private @Nullable BigInteger search(Universe universe, int bits, Progress progress) {
        progress.checkCancelled();
        Box reach = reach(universe, bits);
        Universe near = universe.withPattern(universe.pattern().crop(reach));
        boolean odd =
                universe.rule().steps().size() > 1 && universe.generation().testBit(0);
        int level = Pattern.levelToHold(reach.width().max(reach.height()));
        Cone cone = new Cone(bits, odd, near.pattern().square(reach.left(), reach.top(), level));
        if (near.pattern().isEmpty() || harmless.getIfPresent(cone) != null) {
            return null;
        }
        BigInteger found;
        if (bits == 0) {
            Universe next = simulator.advance(near, BigInteger.ONE, progress);
            found = region.inside(next.pattern()).equals(original) ? null : next.generation();
        } else {
            found = search(near, bits - 1, progress);
            if (found == null) {
                found = search(
                        simulator.advance(near, BigInteger.ONE.shiftLeft(bits - 1), progress), bits - 1, progress);
            }
        }
        if (found == null) {
            harmless.put(cone, true);
        }
        return found;
    }

    /** The cone. Once it meets an edge of the grid, which may be joined to any other, it takes in the whole grid. */
    private Box reach(Universe universe, int bits) {
        var grid = universe.rule().topology();
        BigInteger margin = BigInteger.valueOf(universe.rule().range()).shiftLeft(bits);
        Box cone = region.bounds().grow(margin);
        if (grid.clip(cone).filter(cone::equals).isPresent()) {
            return cone;
        }
        BigInteger longestSide = BigInteger.valueOf(Math.max(grid.width(), grid.height()));
        return grid.box().or(() -> grid.clip(cone.grow(longestSide))).orElse(cone);
    }
}
