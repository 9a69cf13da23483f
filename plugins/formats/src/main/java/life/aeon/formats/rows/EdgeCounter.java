package life.aeon.formats.rows;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.DeepStack;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;

/** Counts, by distinct nodes, the places where a cell differs from the one west of it: the size of a list of runs. */
public final class EdgeCounter {
    private final Map<Node, Double> inside = new HashMap<>();
    private final Map<List<Node>, Double> between = new HashMap<>();

    private EdgeCounter() {}

    /** Exact up to 2^53. */
    public static double count(Pattern pattern) {
        Node root = pattern.root();
        Node blank = Node.empty(root.level());
        EdgeCounter counter = new EdgeCounter();
        return DeepStack.call(
                root.level(), () -> counter.between(blank, root) + counter.inside(root) + counter.between(root, blank));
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
                edges += Integer.bitCount(RowScanner.changes((Leaf) node, y));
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
