package life.aeon.formats.rows;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.DeepStack;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;
import life.aeon.formats.text.TextSink;

/**
 * Finds a size that a pattern's RLE is sure to reach, in a small part of the time that writing it would take. There is a
 * symbol for each place where a cell differs from the one west of it, and a count for each longer run within a leaf;
 * those are found by distinct nodes. There is also a count for each gap between leaves.
 */
public final class RleSize {
    private final Map<Node, Double> inside = new HashMap<>();
    private final Map<List<Node>, Double> between = new HashMap<>();
    private double bytes;

    private RleSize() {}

    /** It may stop counting once it has passed the limit. */
    public static double leastBytes(Pattern pattern, long limit) {
        Node root = pattern.root();
        Node blank = Node.empty(root.level());
        RleSize size = new RleSize();
        size.bytes = DeepStack.call(
                root.level(), () -> size.between(blank, root) + size.inside(root) + size.between(root, blank));
        if (size.bytes <= limit && RowScanner.canScan(pattern)) {
            Strip.forEach(pattern, (leaves, top) -> size.addGaps(leaves) <= limit);
        }
        return size.bytes;
    }

    private double addGaps(Strip leaves) {
        long end = 0;
        int rowsBegun = 0;
        for (int i = 0; i < leaves.size; i++) {
            long left = leaves.lefts[i];
            int rows = liveRows((Leaf) leaves.nodes[i]);
            if (left > 1) {
                // A row that starts with a gap also ends with a symbol that no edge stands for.
                bytes += (TextSink.digits(left) + 1) * Integer.bitCount(rows & ~rowsBegun);
            }
            if (left - end > 1) {
                bytes += TextSink.digits(left - end) * Integer.bitCount(rows & rowsBegun);
            }
            rowsBegun |= rows;
            end = left + leaves.counts[i] * Leaf.SIDE;
        }
        return bytes;
    }

    /** Bit y is set where row y has a live cell. */
    private static int liveRows(Leaf leaf) {
        int rows = 0;
        for (int y = 0; y < Leaf.SIDE; y++) {
            rows |= leaf.liveRow(y) == 0 ? 0 : 1 << y;
        }
        return rows;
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
