package life.aeon.formats.rows;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.DeepStack;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;
import life.aeon.formats.text.TextSink;

/**
 * Finds, by distinct nodes, a size that a pattern's RLE is sure to reach. There is a symbol for each place where a cell
 * differs from the one west of it, and a count for each longer run within a leaf and each gap that spans an empty node.
 */
public final class RleSize {
    private final Map<Node, Double> inside = new HashMap<>();
    private final Map<List<Node>, Double> between = new HashMap<>();
    private final Map<AfterGap, Double> gapDigits = new HashMap<>();

    /** A node, each of whose rows comes after dead cells whose number has at least so many digits. */
    private record AfterGap(Node node, int digits) {}

    private RleSize() {}

    public static double leastBytes(Pattern pattern) {
        Box bounds = pattern.bounds().orElse(null);
        if (bounds == null) {
            return 0;
        }
        // Dead cells west of the bounds are not written.
        Node root =
                pattern.square(bounds.left(), pattern.rootTop(), pattern.root().level());
        Node blank = Node.empty(root.level());
        RleSize size = new RleSize();
        return DeepStack.call(
                root.level(),
                () -> size.between(blank, root)
                        + size.inside(root)
                        + size.between(root, blank)
                        + size.gapDigits(root, 0));
    }

    private double gapDigits(Node node, int digits) {
        if (node.isEmpty()) {
            return 0;
        }
        AfterGap key = new AfterGap(node, digits);
        Double known = gapDigits.get(key);
        if (known != null) {
            return known;
        }
        double sum = 0;
        if (node instanceof Branch b) {
            sum = gapDigits(b.nw(), b.ne(), digits) + gapDigits(b.sw(), b.se(), digits);
        } else {
            for (int y = 0; y < Leaf.SIDE; y++) {
                sum += ((Leaf) node).liveRow(y) == 0 ? 0 : digits;
            }
        }
        gapDigits.put(key, sum);
        return sum;
    }

    private double gapDigits(Node west, Node east, int digits) {
        int ofSide = TextSink.digits(1L << Math.min(west.level(), RowBuilder.MAX_REACH_BITS));
        return gapDigits(west, digits) + gapDigits(east, west.isEmpty() ? Math.max(digits, ofSide) : 0);
    }

    private double inside(Node node) {
        Double known = inside.get(node);
        if (known != null) {
            return known;
        }
        double edges = 0;
        if (node instanceof Branch b) {
            edges += inside(b.nw()) + between(b.nw(), b.ne()) + inside(b.ne());
            edges += inside(b.sw()) + between(b.sw(), b.se()) + inside(b.se());
        } else {
            for (int y = 0; y < Leaf.SIDE; y++) {
                int changes = RowScanner.changes((Leaf) node, y);
                // A run that starts at one change and is not ended by the next column's has a count as well.
                edges += Integer.bitCount(changes)
                        + Integer.bitCount(changes & ~(changes >>> 1) & (Integer.highestOneBit(changes) - 1));
            }
        }
        inside.put(node, edges);
        return edges;
    }

    private double between(Node west, Node east) {
        List<Node> pair = List.of(west, east);
        Double known = between.get(pair);
        if (known != null) {
            return known;
        }
        double edges = 0;
        if (west instanceof Branch w && east instanceof Branch e) {
            edges = between(w.ne(), e.nw()) + between(w.se(), e.sw());
        } else {
            for (int y = 0; y < Leaf.SIDE; y++) {
                edges += ((Leaf) west).state(Leaf.SIDE - 1, y) == ((Leaf) east).state(0, y) ? 0 : 1;
            }
        }
        between.put(pair, edges);
        return edges;
    }
}
