package life.aeon.formats.rows;

import java.math.BigInteger;
import java.util.Arrays;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;

/** The live nodes of one row at one level, from west to east, with adjoining equal nodes counted and not listed. */
final class Strip {
    private static final int MAX_SIZE = 1 << 22;

    final int level;
    Node[] nodes = new Node[2];
    long[] lefts = new long[2];
    long[] counts = new long[2];
    int size;

    private Strip(int level) {
        this.level = level;
    }

    /** Receives a strip of leaves, which is valid only during the call, and tells whether to go on. */
    interface Visitor<E extends Exception> {
        boolean visit(Strip leaves, long top) throws E;
    }

    static int levelToHold(Box bounds) {
        return Pattern.levelToHold(bounds.width().max(bounds.height()));
    }

    /**
     * Visits the strips of leaves from north to south, by halving a strip of nodes again and again. Positions count
     * from the top-left of the pattern's bounds.
     */
    static <E extends Exception> void forEach(Pattern pattern, Visitor<E> visitor) throws E {
        Box bounds = pattern.bounds().orElse(null);
        if (bounds == null) {
            return;
        }
        // A square of twice the size that lies on the tree's own grid holds the bounds and needs no new nodes.
        int level = levelToHold(bounds);
        BigInteger side = BigInteger.ONE.shiftLeft(level);
        BigInteger marginX = bounds.left().subtract(pattern.rootLeft()).mod(side);
        BigInteger marginY = bounds.top().subtract(pattern.rootTop()).mod(side);
        Strip[] byLevel = new Strip[level + 1];
        Arrays.setAll(byLevel, Strip::new);
        Strip strip = byLevel[level];
        boolean goOn = true;
        for (int south = 0; south < 2 && goOn; south++) {
            strip.size = 0;
            long y = ((long) south << level) - marginY.longValueExact();
            for (int east = 0; east < 2; east++) {
                long x = ((long) east << level) - marginX.longValueExact();
                Node node = pattern.square(
                        bounds.left().add(BigInteger.valueOf(x)), bounds.top().add(BigInteger.valueOf(y)), level);
                strip.add(node, x, 1);
            }
            goOn = strip.descend(y, byLevel, visitor);
        }
    }

    private <E extends Exception> boolean descend(long top, Strip[] byLevel, Visitor<E> visitor) throws E {
        if (size == 0 || level == Leaf.LEVEL) {
            return size == 0 || visitor.visit(this, top);
        }
        Strip half = byLevel[level - 1];
        half.takeHalf(this, 0);
        if (!half.descend(top, byLevel, visitor)) {
            return false;
        }
        half.takeHalf(this, 2);
        return half.descend(top + (1L << half.level), byLevel, visitor);
    }

    private void takeHalf(Strip whole, int westQuadrant) {
        size = 0;
        for (int i = 0; i < whole.size; i++) {
            Branch branch = (Branch) whole.nodes[i];
            addPairs(branch.child(westQuadrant), branch.child(westQuadrant + 1), whole.lefts[i], whole.counts[i]);
        }
    }

    private void addPairs(Node west, Node east, long left, long count) {
        if (west.equals(east)) {
            add(west, left, 2 * count);
            return;
        }
        for (long copy = 0; copy < 2 * count; copy += 2) {
            add(west, left + (copy << level), 1);
            add(east, left + ((copy + 1) << level), 1);
        }
    }

    private void add(Node node, long left, long count) {
        if (node.isEmpty()) {
            return;
        }
        if (size == MAX_SIZE) {
            throw new AeonException("the pattern's rows are too long to list; save it as macrocell (.mc)");
        }
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * size);
            lefts = Arrays.copyOf(lefts, 2 * size);
            counts = Arrays.copyOf(counts, 2 * size);
        }
        nodes[size] = node;
        lefts[size] = left;
        counts[size++] = count;
    }
}
