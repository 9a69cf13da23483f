package life.aeon.app.document;

import com.google.common.collect.Sets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;

/** Says how many snapshots of a changing pattern fit in a share of memory, supposing that they share no nodes. */
final class Footprint {
    private static final int NODE_BYTES = 72;
    private static final int PLANE_BYTES = Leaf.SIDE * Integer.BYTES;

    /** Measuring takes at most one part in this many of the time. */
    private static final int REST_FACTOR = 100;

    private long bytes = NODE_BYTES;
    private long measuredPopulation;
    private long nextMeasureNanos = System.nanoTime();

    /** Measures again if the last measure is old, or was of a far smaller pattern. */
    void observe(Pattern pattern) {
        long start = System.nanoTime();
        long population = pattern.root().saturatedPopulation();
        boolean surged = population / 16 > measuredPopulation && bytes < 1 << 20;
        if (surged || start - nextMeasureNanos >= 0) {
            bytes = measure(pattern.root());
            measuredPopulation = population;
            nextMeasureNanos = start + (System.nanoTime() - start) * REST_FACTOR;
        }
    }

    int copiesIn(long budgetBytes, int least, int most) {
        return (int) Math.max(least, Math.min(most, budgetBytes / bytes));
    }

    private static long measure(Node root) {
        Set<Node> seen = Sets.newIdentityHashSet();
        Deque<Node> pending = new ArrayDeque<>();
        pending.push(root);
        long total = 0;
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            total += NODE_BYTES;
            if (node instanceof Branch branch) {
                for (int quadrant = 0; quadrant < 4; quadrant++) {
                    Node child = branch.child(quadrant);
                    if (!child.isEmpty() && seen.add(child)) {
                        pending.push(child);
                    }
                }
            } else {
                total += (long) node.planes() * PLANE_BYTES;
            }
        }
        return total;
    }
}
