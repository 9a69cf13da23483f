package life.aeon.api.pattern;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** Finds how far a non-empty tree's cells reach, in space and in state. */
final class Extent {
    private Extent() {}

    /** The bounds of the live cells, from the root's top-left. */
    static Box of(Node root) {
        return Box.spanning(edge(root, 1, false), edge(root, 2, false), edge(root, 1, true), edge(root, 2, true));
    }

    /**
     * The first or last live coordinate on an axis, found a bit at a time from the distinct nodes along that edge.
     *
     * @param axis the quadrant bit of the axis: 1 for x, 2 for y
     */
    private static BigInteger edge(Node root, int axis, boolean last) {
        BigInteger coordinate = BigInteger.ZERO;
        Set<Node> edge = Set.of(root);
        for (int level = root.level(); level > Leaf.LEVEL; level--) {
            int half = last ? axis : 0;
            Set<Node> next = liveHalves(edge, half, axis);
            if (next.isEmpty()) {
                half ^= axis;
                next = liveHalves(edge, half, axis);
            }
            coordinate = half == 0 ? coordinate : coordinate.setBit(level - 1);
            edge = next;
        }
        int occupied = 0;
        for (Node node : edge) {
            for (int y = 0; y < Leaf.SIDE; y++) {
                int live = ((Leaf) node).liveRow(y);
                occupied |= axis == 1 || live == 0 ? live : 1 << y;
            }
        }
        int inLeaf = Integer.numberOfTrailingZeros(last ? Integer.highestOneBit(occupied) : occupied);
        return coordinate.add(BigInteger.valueOf(inLeaf));
    }

    private static Set<Node> liveHalves(Set<Node> branches, int half, int axis) {
        Set<Node> live = new HashSet<>();
        for (Node node : branches) {
            live.add(((Branch) node).child(half));
            live.add(((Branch) node).child(half | (3 ^ axis)));
        }
        live.remove(Node.empty(branches.iterator().next().level() - 1));
        return live;
    }

    static int maxState(Node root) {
        int max = 0;
        Set<Node> seen = new HashSet<>();
        Deque<Node> waiting = new ArrayDeque<>();
        waiting.push(root);
        while (!waiting.isEmpty()) {
            Node node = waiting.pop();
            if (node.planes() < root.planes() || !seen.add(node)) {
                continue;
            }
            if (node instanceof Branch branch) {
                for (int quadrant = 0; quadrant < 4; quadrant++) {
                    waiting.push(branch.child(quadrant));
                }
            } else {
                for (int y = 0; y < Leaf.SIDE; y++) {
                    max = Math.max(max, maxStateInRow((Leaf) node, y));
                }
            }
        }
        return max;
    }

    private static int maxStateInRow(Leaf leaf, int y) {
        int state = 0;
        int candidates = -1;
        for (int plane = leaf.planes() - 1; plane >= 0; plane--) {
            int higher = candidates & leaf.row(plane, y);
            if (higher != 0) {
                candidates = higher;
                state |= 1 << plane;
            }
        }
        return state;
    }
}
