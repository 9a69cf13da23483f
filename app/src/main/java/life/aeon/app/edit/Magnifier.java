package life.aeon.app.edit;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;

/** Makes each live cell of a small pattern a solid square, 2^bits cells across. */
final class Magnifier {
    private final int bits;
    private final Map<Node, Node> memo = new HashMap<>();
    private final Node solid;

    Magnifier(int bits) {
        this.bits = bits;
        BigInteger side = BigInteger.ONE.shiftLeft(Math.max(bits, Leaf.LEVEL));
        solid = Pattern.filled(new Box(BigInteger.ZERO, BigInteger.ZERO, side, side), 1)
                .root();
    }

    Pattern magnify(Pattern pattern) {
        return Pattern.of(
                magnify(pattern.root()),
                pattern.rootLeft().shiftLeft(bits),
                pattern.rootTop().shiftLeft(bits));
    }

    private Node magnify(Node node) {
        Node result = node.isEmpty() ? Node.empty(node.level() + bits) : memo.get(node);
        if (result == null) {
            result = node instanceof Branch branch
                    ? Branch.of(magnify(branch.nw()), magnify(branch.ne()), magnify(branch.sw()), magnify(branch.se()))
                    : part((Leaf) node, 0, 0, Leaf.LEVEL);
            memo.put(node, result);
        }
        return result;
    }

    /** The magnified square of the leaf that is 2^level cells across from (left, top). */
    private Node part(Leaf leaf, int left, int top, int level) {
        if (level == 0) {
            return leaf.state(left, top) == 0 ? Node.empty(bits) : solid;
        }
        if (level + bits == Leaf.LEVEL) {
            int[] rows = new int[Leaf.SIDE];
            for (int y = 0; y < Leaf.SIDE; y++) {
                for (int x = 0; x < Leaf.SIDE; x++) {
                    rows[y] |= (leaf.liveRow(top + (y >> bits)) >>> (left + (x >> bits)) & 1) << x;
                }
            }
            return Leaf.of(rows);
        }
        int half = 1 << (level - 1);
        return Branch.of(
                part(leaf, left, top, level - 1),
                part(leaf, left + half, top, level - 1),
                part(leaf, left, top + half, level - 1),
                part(leaf, left + half, top + half, level - 1));
    }
}
