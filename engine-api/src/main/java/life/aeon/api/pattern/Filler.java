package life.aeon.api.pattern;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Builds the tree of a solid rectangle, which has at most nine distinct nodes a level. */
final class Filler {
    private record Part(Box inside, int level) {}

    private final int state;
    private final Map<Part, Node> memo = new HashMap<>();

    private Filler(int state) {
        this.state = state;
    }

    /** The square of this level at the origin, with {@code state} where it meets the box. */
    static Node fill(Box box, int level, int state) {
        Node.checkLevel(level);
        return DeepStack.call(level, () -> new Filler(state).fill(box, level));
    }

    private Node fill(Box box, int level) {
        BigInteger side = BigInteger.ONE.shiftLeft(level);
        Box inside = box.intersection(new Box(BigInteger.ZERO, BigInteger.ZERO, side, side))
                .orElse(null);
        if (inside == null) {
            return Node.empty(level);
        }
        Part part = new Part(inside, level);
        Node result = memo.get(part);
        if (result == null) {
            result = level == Leaf.LEVEL ? fillLeaf(inside) : fillBranch(inside, level);
            memo.put(part, result);
        }
        return result;
    }

    private Node fillBranch(Box inside, int level) {
        BigInteger back = BigInteger.ONE.shiftLeft(level - 1).negate();
        return Branch.of(
                fill(inside, level - 1),
                fill(inside.translate(back, BigInteger.ZERO), level - 1),
                fill(inside.translate(BigInteger.ZERO, back), level - 1),
                fill(inside.translate(back, back), level - 1));
    }

    private Leaf fillLeaf(Box inside) {
        int run = (int) ((1L << inside.width().intValue()) - 1) << inside.left().intValue();
        int top = inside.top().intValue();
        int[] rows = new int[Leaf.MAX_PLANES * Leaf.SIDE];
        for (int bits = state; bits != 0; bits &= bits - 1) {
            int first = Integer.numberOfTrailingZeros(bits) * Leaf.SIDE + top;
            Arrays.fill(rows, first, first + inside.height().intValue(), run);
        }
        return Leaf.of(rows);
    }
}
