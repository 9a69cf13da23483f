package life.aeon.engine.grid;

import com.google.common.math.LongMath;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.DeepStack;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.NeighbourCount;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Step;
import life.aeon.api.rule.Surroundings;
import life.aeon.api.rule.Topology;

/** How one rule's grid is cut into tiles. A tile and a margin on both sides fill a whole number of words. */
final class Tiling {
    /** More would leave too little of a word between the margins; fewer would spend the time on copying. */
    private static final int GENERATIONS_A_PASS = 8;

    private static final int LEAST_WIDTH = 40;
    private static final int LEAST_HEIGHT = 128;
    private static final int MOST_SIDE = 1024;

    /** The two sides, the last finished state, the cycle finder's picture and the one that replaces it. */
    private static final int COPIES = 5;

    private static final int BYTES_A_LINK = 128;

    final Topology topology;
    final int planes;
    final int range;
    final boolean triangular;
    final int longestPass;
    final int margin;
    final int rowWords;
    final int width;
    final int height;

    /** Rows are marked in 64 bands of 2^bandShift. */
    final int bandShift;

    /** Stands in for the cells of a tile that has none. Nothing writes to it. */
    final long[] blankSide;

    Tiling(Rule rule) {
        topology = rule.topology();
        planes = rule.planes();
        range = rule.range();
        triangular = rule.steps().getFirst() instanceof NeighbourCount count && count.isTriangular();
        longestPass = !CountWorker.suits(rule) && marginsEvolveAlone(rule) ? GENERATIONS_A_PASS : 1;
        margin = longestPass * range;
        int side = Math.min(4 * margin, MOST_SIDE);
        int wanted = Math.min(Math.max(side, LEAST_WIDTH), topology.width() == 0 ? MOST_SIDE : topology.width());
        rowWords = Math.ceilDiv(wanted + 2 * margin, Long.SIZE);
        width = rowWords * Long.SIZE - 2 * margin;
        height = Math.max(Integer.highestOneBit(2 * side - 1), LEAST_HEIGHT);
        bandShift = Integer.numberOfTrailingZeros(height / Long.SIZE);
        blankSide = new long[planes * rowWords * height];
    }

    /** A margin that is blank or an upright copy can be advanced like any cells; a mirrored one, by a symmetric rule. */
    private static boolean marginsEvolveAlone(Rule rule) {
        return switch (rule.topology().kind()) {
            case PLANE, TORUS -> true;
            case KLEIN_BOTTLE -> rule.states() == 2 && rule.steps().stream().allMatch(Tiling::isMirrorSymmetric);
            case CROSS_SURFACE, SPHERE -> false;
        };
    }

    private static boolean isMirrorSymmetric(Step twoStateStep) {
        return IntStream.range(0, 1 << 9).allMatch(cells -> {
            Surroundings around = (dx, dy) -> cells >> (3 * dy + dx + 4) & 1;
            int next = twoStateStep.next(around);
            return next == twoStateStep.next((dx, dy) -> around.state(-dx, dy))
                    && next == twoStateStep.next((dx, dy) -> around.state(dx, -dy));
        });
    }

    Place placeOf(long x, long y) {
        return new Place(x - Math.floorMod(x - topology.left(), width), y - Math.floorMod(y - topology.top(), height));
    }

    /** Tiles at the far edges of the grid are cut short. */
    int widthAt(Place place) {
        return topology.width() == 0 ? width : (int) Math.min(width, topology.left() + topology.width() - place.x());
    }

    int heightAt(Place place) {
        return topology.height() == 0 ? height : (int) Math.min(height, topology.top() + topology.height() - place.y());
    }

    /** The bands that hold the rows from {@code first} up to but excluding {@code end}. */
    long bands(int first, int end) {
        return (-1L << (first >> bandShift)) & (-1L >>> (Long.SIZE - 1 - ((end - 1) >> bandShift)));
    }

    int firstRow(long bands) {
        return Long.numberOfTrailingZeros(bands) << bandShift;
    }

    int endRow(long bands, Tile tile) {
        return Math.min(tile.height, (Long.SIZE - Long.numberOfLeadingZeros(bands)) << bandShift);
    }

    /** A lower bound that costs only the distinct nodes, so that a vast thin pattern is refused without being laid out. */
    long fewestTilesFor(Pattern pattern) {
        // A square at least as large as a tile shares that tile with at most three others.
        int level = Pattern.levelToHold(BigInteger.valueOf(Math.max(width, height)));
        Node root = pattern.root();
        long squares = DeepStack.call(root.level(), () -> liveSquares(root, level, new HashMap<>()));
        return Math.max(squares / 4, root.saturatedPopulation() / ((long) width * height));
    }

    private static long liveSquares(Node node, int level, Map<Node, Long> known) {
        if (node.isEmpty() || node.level() <= level) {
            return node.isEmpty() ? 0 : 1;
        }
        Long count = known.get(node);
        if (count == null) {
            count = 0L;
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                count = LongMath.saturatedAdd(count, liveSquares(((Branch) node).child(quadrant), level, known));
            }
            known.put(node, count);
        }
        return count;
    }

    long bytesATile() {
        int rows = heightAt(new Place(topology.left(), topology.top()));
        return (long) rowWords * (COPIES * planes * rows * Long.BYTES + 9 * BYTES_A_LINK);
    }

    /** The bits from {@code first} up to but excluding {@code end}, either of which may be off the word. */
    static long bits(long first, long end) {
        return below(end) & ~below(first);
    }

    private static long below(long bit) {
        return bit <= 0 ? 0 : bit >= Long.SIZE ? -1 : (1L << bit) - 1;
    }
}
