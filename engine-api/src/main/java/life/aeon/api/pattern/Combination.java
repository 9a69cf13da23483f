package life.aeon.api.pattern;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ways to combine two trees of one level, cell by cell. */
enum Combination {
    OR,
    AND,
    XOR,
    MINUS,
    DIFFERENCES;

    private record Pair(Node first, Node second) {}

    Node apply(Node first, Node second) {
        return DeepStack.call(first.level(), () -> combine(first, second, new HashMap<>()));
    }

    private Node combine(Node first, Node second, Map<Pair, Node> memo) {
        Node result = shortcut(first, second);
        if (result != null) {
            return result;
        }
        Pair pair = new Pair(first, second);
        result = memo.get(pair);
        if (result == null) {
            result = first instanceof Branch a && second instanceof Branch b
                    ? Branch.of(
                            combine(a.nw(), b.nw(), memo),
                            combine(a.ne(), b.ne(), memo),
                            combine(a.sw(), b.sw(), memo),
                            combine(a.se(), b.se(), memo))
                    : combineLeaves((Leaf) first, (Leaf) second);
            memo.put(pair, result);
        }
        return result;
    }

    /** The result, where it needs no descent. */
    private @Nullable Node shortcut(Node first, Node second) {
        Node blank = Node.empty(first.level());
        if (first.equals(second)) {
            return this == OR || this == AND ? first : blank;
        }
        if (first.isEmpty() || second.isEmpty()) {
            Node other = first.isEmpty() ? second : first;
            return switch (this) {
                case OR, XOR -> other;
                case AND -> blank;
                case MINUS -> first;
                case DIFFERENCES -> other.planes() == 1 ? other : null;
            };
        }
        if ((this == AND || this == MINUS) && isSolid(second)) {
            return this == AND ? first : blank;
        }
        return null;
    }

    private static boolean isSolid(Node node) {
        BigInteger population = node.population();
        return population.bitLength() > 2 * node.level();
    }

    private Leaf combineLeaves(Leaf first, Leaf second) {
        int planes = Math.max(first.planes(), second.planes());
        int[] rows = new int[planes * Leaf.SIDE];
        for (int y = 0; y < Leaf.SIDE; y++) {
            int firstLive = first.liveRow(y);
            int secondLive = second.liveRow(y);
            for (int plane = 0; plane < planes; plane++) {
                int a = first.row(plane, y);
                int b = second.row(plane, y);
                rows[this == DIFFERENCES ? y : plane * Leaf.SIDE + y] |= switch (this) {
                    case OR -> a | (b & ~firstLive);
                    case AND -> a & secondLive;
                    case XOR -> (a & ~secondLive) | (b & ~firstLive);
                    case MINUS -> a & ~secondLive;
                    case DIFFERENCES -> a ^ b;
                };
            }
        }
        return Leaf.of(rows);
    }
}
