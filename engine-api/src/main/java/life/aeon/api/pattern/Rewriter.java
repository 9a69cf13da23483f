package life.aeon.api.pattern;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/** Rebuilds a tree by changing every leaf in one way and permuting every branch's quadrants in one way. */
final class Rewriter {
    private final UnaryOperator<Leaf> changeLeaf;

    /** For each quadrant of a new branch, the old quadrant that it comes from. */
    private final int[] sources = new int[4];

    private final Map<Node, Node> memo = new HashMap<>();

    private Rewriter(Symmetry symmetry, UnaryOperator<Leaf> changeLeaf) {
        this.changeLeaf = changeLeaf;
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            int x = (quadrant & 1) == 0 ? -1 : 1;
            int y = (quadrant & 2) == 0 ? -1 : 1;
            sources[(symmetry.mapX(x, y) > 0 ? 1 : 0) | (symmetry.mapY(x, y) > 0 ? 2 : 0)] = quadrant;
        }
    }

    static Node transform(Node root, Symmetry symmetry) {
        Rewriter rewriter = new Rewriter(symmetry, leaf -> transformLeaf(leaf, symmetry));
        return DeepStack.call(root.level(), () -> rewriter.rewrite(root));
    }

    static Node mapStates(Node root, IntUnaryOperator newState) {
        Rewriter rewriter = new Rewriter(Symmetry.IDENTITY, leaf -> mapLeaf(leaf, newState));
        return DeepStack.call(root.level(), () -> rewriter.rewrite(root));
    }

    private Node rewrite(Node node) {
        if (node.isEmpty()) {
            return node;
        }
        Node result = memo.get(node);
        if (result == null) {
            result = node instanceof Branch branch
                    ? Branch.of(
                            rewrite(branch.child(sources[0])),
                            rewrite(branch.child(sources[1])),
                            rewrite(branch.child(sources[2])),
                            rewrite(branch.child(sources[3])))
                    : changeLeaf.apply((Leaf) node);
            memo.put(node, result);
        }
        return result;
    }

    private static Leaf transformLeaf(Leaf leaf, Symmetry symmetry) {
        int flipX = symmetry.negatesX() ? Leaf.SIDE - 1 : 0;
        int flipY = symmetry.negatesY() ? Leaf.SIDE - 1 : 0;
        int[] rows = new int[leaf.planes() * Leaf.SIDE];
        for (int plane = 0; plane < leaf.planes(); plane++) {
            int first = plane * Leaf.SIDE;
            for (int y = 0; y < Leaf.SIDE; y++) {
                int row = leaf.row(plane, y);
                if (symmetry.swapsAxes()) {
                    for (; row != 0; row &= row - 1) {
                        rows[first + (Integer.numberOfTrailingZeros(row) ^ flipY)] |= 1 << (y ^ flipX);
                    }
                } else {
                    rows[first + (y ^ flipY)] = flipX == 0 ? row : Integer.reverse(row);
                }
            }
        }
        return Leaf.of(rows);
    }

    private static Leaf mapLeaf(Leaf leaf, IntUnaryOperator newState) {
        int[] rows = new int[Leaf.MAX_PLANES * Leaf.SIDE];
        for (int y = 0; y < Leaf.SIDE; y++) {
            for (int live = leaf.liveRow(y); live != 0; live &= live - 1) {
                int x = Integer.numberOfTrailingZeros(live);
                int state = newState.applyAsInt(leaf.state(x, y));
                Pattern.checkState(state);
                for (int bits = state; bits != 0; bits &= bits - 1) {
                    rows[Integer.numberOfTrailingZeros(bits) * Leaf.SIDE + y] |= 1 << x;
                }
            }
        }
        return Leaf.of(rows);
    }
}
