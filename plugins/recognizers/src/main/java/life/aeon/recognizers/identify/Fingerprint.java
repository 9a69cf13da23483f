package life.aeon.recognizers.identify;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.DeepStack;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;

/**
 * A hash that moving a pattern does not change: the sum of state × A^x × B^y over its cells, modulo 2^64, with x and y
 * counted from its bounds. It only proposes repeats, which are then proved by comparing cells.
 */
final class Fingerprint {
    private static final long A = 0x9E3779B97F4A7C15L;
    private static final long B = 0xC2B2AE3D27D4EB4BL;
    private static final BigInteger MODULUS = BigInteger.ONE.shiftLeft(Long.SIZE);

    private final Map<Node, Long> memo = new HashMap<>();

    /** A^x for each column of a leaf; and A and B to the power 2^level. */
    private final long[] columnFactors = new long[Leaf.SIDE];

    private final long[] eastFactors;
    private final long[] southFactors;

    private Fingerprint(int levels) {
        columnFactors[0] = 1;
        for (int x = 1; x < Leaf.SIDE; x++) {
            columnFactors[x] = columnFactors[x - 1] * A;
        }
        eastFactors = squares(A, levels);
        southFactors = squares(B, levels);
    }

    private static long[] squares(long base, int count) {
        long[] squares = new long[count];
        squares[0] = base;
        for (int level = 1; level < count; level++) {
            squares[level] = squares[level - 1] * squares[level - 1];
        }
        return squares;
    }

    /** Of a pattern that has live cells, at the cost of its distinct nodes. */
    static long of(Pattern pattern) {
        Node root = pattern.root();
        Box bounds = pattern.bounds().orElseThrow();
        return DeepStack.call(root.level(), () -> new Fingerprint(root.level()).sum(root))
                * power(A, pattern.rootLeft().subtract(bounds.left()))
                * power(B, pattern.rootTop().subtract(bounds.top()));
    }

    /** The bases are odd, so they have inverses, and their powers repeat within the modulus. */
    private static long power(long base, BigInteger exponent) {
        return BigInteger.valueOf(base).modPow(exponent.mod(MODULUS), MODULUS).longValue();
    }

    private long sum(Node node) {
        if (node.isEmpty()) {
            return 0;
        }
        if (!(node instanceof Branch branch)) {
            return sumOfLeaf((Leaf) node);
        }
        Long known = memo.get(node);
        if (known == null) {
            long east = eastFactors[node.level() - 1];
            long south = southFactors[node.level() - 1];
            known = sum(branch.nw()) + east * sum(branch.ne()) + south * (sum(branch.sw()) + east * sum(branch.se()));
            memo.put(node, known);
        }
        return known;
    }

    private long sumOfLeaf(Leaf leaf) {
        long sum = 0;
        for (int y = Leaf.SIDE - 1; y >= 0; y--) {
            sum *= B;
            for (int plane = 0; plane < leaf.planes(); plane++) {
                for (int bits = leaf.row(plane, y); bits != 0; bits &= bits - 1) {
                    sum += columnFactors[Integer.numberOfTrailingZeros(bits)] << plane;
                }
            }
        }
        return sum;
    }
}
