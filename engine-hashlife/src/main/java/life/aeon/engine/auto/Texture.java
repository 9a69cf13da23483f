package life.aeon.engine.auto;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.DeepStack;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;

/** What can be measured of a pattern before it has run. */
final class Texture {
    private static final int TILE_LEVEL = Leaf.LEVEL + 1;

    /** A smaller pattern is over too soon for the first choice to matter. */
    private static final long FEWEST_CELLS = 10_000;

    private static final long MOST_CELLS = 1L << 32;
    private static final int SPARSEST = 10;
    private static final int LEAVES_SAMPLED = 256;
    private static final int BLOCKS_ACROSS = Leaf.SIDE / Byte.SIZE;
    private static final double LEAST_DISTINCT_SHARE = 0.8;

    private Texture() {}

    /** Whether the pattern is large, dense and unlike itself from place to place, which leaves a memo nothing to do. */
    static boolean isDisordered(Pattern pattern) {
        long population = pattern.root().saturatedPopulation();
        if (population < FEWEST_CELLS || population > MOST_CELLS) {
            return false;
        }
        Box box = pattern.bounds().orElseThrow();
        if (box.width().multiply(box.height()).compareTo(BigInteger.valueOf(population * SPARSEST)) > 0) {
            return false;
        }
        List<Node> sample = new ArrayList<>();
        DeepStack.call(pattern.root().level(), () -> list(pattern.root(), Leaf.LEVEL, LEAVES_SAMPLED, sample::add));
        return blocksSeldomRepeat(sample);
    }

    /** A circuit's leaves differ as much as a soup's do, but are made of the same few blocks of 8 by 8 cells. */
    private static boolean blocksSeldomRepeat(List<Node> leaves) {
        Set<Long> distinct = new HashSet<>();
        int occupied = 0;
        for (Node leaf : leaves) {
            for (int block = 0; block < BLOCKS_ACROSS * BLOCKS_ACROSS; block++) {
                long cells = 0;
                for (int row = 0; row < Byte.SIZE; row++) {
                    int live = ((Leaf) leaf).liveRow(block / BLOCKS_ACROSS * Byte.SIZE + row);
                    cells = cells << Byte.SIZE | (live >>> (block % BLOCKS_ACROSS * Byte.SIZE) & 0xFF);
                }
                if (cells != 0) {
                    occupied++;
                    distinct.add(cells);
                }
            }
        }
        return distinct.size() > LEAST_DISTINCT_SHARE * occupied;
    }

    /** Whether more than this many squares of 64 by 64 hold live cells. The cost follows the limit. */
    static boolean hasMoreTilesThan(Pattern pattern, long limit) {
        return DeepStack.call(pattern.root().level(), () -> list(pattern.root(), TILE_LEVEL, limit + 1, node -> {}))
                > limit;
    }

    /** Visits and counts the first occupied squares of a level. */
    private static long list(Node node, int level, long most, Consumer<Node> visitor) {
        if (node.isEmpty() || most == 0) {
            return 0;
        }
        if (node.level() <= level) {
            visitor.accept(node);
            return 1;
        }
        long count = 0;
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            count += list(((Branch) node).child(quadrant), level, most - count, visitor);
        }
        return count;
    }
}
