package life.aeon.api.pattern;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/** Cuts a square out of a tree at any offset. */
final class Window {
    private final BigInteger dx;
    private final BigInteger dy;

    /** The highest levels at which the window's columns and rows lie on the tree's grid. */
    private final int alignedLevelX;

    private final int alignedLevelY;

    /** The offset within a level is the same everywhere, so four nodes determine the square that straddles them. */
    private final Map<Branch, Node> memo = new HashMap<>();

    private Window(BigInteger dx, BigInteger dy) {
        this.dx = dx;
        this.dy = dy;
        alignedLevelX = dx.signum() == 0 ? Integer.MAX_VALUE : dx.getLowestSetBit();
        alignedLevelY = dy.signum() == 0 ? Integer.MAX_VALUE : dy.getLowestSetBit();
    }

    /** The square of the given level whose top-left cell is (dx, dy) from that of {@code root}. */
    static Node cut(Node root, BigInteger dx, BigInteger dy, int level) {
        Node.checkLevel(level);
        BigInteger west = dx.shiftRight(level);
        BigInteger north = dy.shiftRight(level);
        BigInteger east = west.add(BigInteger.ONE);
        BigInteger south = north.add(BigInteger.ONE);
        return DeepStack.call(
                level,
                () -> new Window(dx, dy)
                        .straddle(
                                aligned(root, level, west, north),
                                aligned(root, level, east, north),
                                aligned(root, level, west, south),
                                aligned(root, level, east, south)));
    }

    /** The square in the given column and row of the grid of that level which starts at the root's top-left. */
    static Node aligned(Node root, int level, BigInteger column, BigInteger row) {
        int depth = Math.max(0, root.level() - level);
        if (column.signum() < 0 || row.signum() < 0 || column.bitLength() > depth || row.bitLength() > depth) {
            return Node.empty(level);
        }
        Node node = root;
        for (int bit = depth - 1; bit >= 0; bit--) {
            node = ((Branch) node).child((column.testBit(bit) ? 1 : 0) | (row.testBit(bit) ? 2 : 0));
        }
        while (node.level() < level) {
            node = Branch.around(node, 0);
        }
        return node;
    }

    private Node straddle(Node nw, Node ne, Node sw, Node se) {
        int level = nw.level();
        boolean alignedX = level <= alignedLevelX;
        boolean alignedY = level <= alignedLevelY;
        if (alignedX && alignedY) {
            return nw;
        }
        Node blank = Node.empty(level);
        Branch block = Branch.of(nw, alignedX ? blank : ne, alignedY ? blank : sw, alignedX || alignedY ? blank : se);
        if (block.isEmpty()) {
            return blank;
        }
        Node result = memo.get(block);
        if (result == null) {
            result = level == Leaf.LEVEL ? straddleLeaves(block) : straddleBranches(block);
            memo.put(block, result);
        }
        return result;
    }

    private Node straddleBranches(Branch block) {
        int bit = block.level() - 2;
        int x = dx.testBit(bit) ? 1 : 0;
        int y = dy.testBit(bit) ? 1 : 0;
        return Branch.of(
                straddleAt(block, x, y),
                straddleAt(block, x + 1, y),
                straddleAt(block, x, y + 1),
                straddleAt(block, x + 1, y + 1));
    }

    private Node straddleAt(Branch block, int x, int y) {
        return straddle(
                grandchild(block, x, y),
                grandchild(block, x + 1, y),
                grandchild(block, x, y + 1),
                grandchild(block, x + 1, y + 1));
    }

    private static Node grandchild(Branch block, int x, int y) {
        return ((Branch) block.child(x >> 1 | (y & 2))).child((x & 1) | (y & 1) << 1);
    }

    private Leaf straddleLeaves(Branch block) {
        int shiftX = dx.intValue() & (Leaf.SIDE - 1);
        int shiftY = dy.intValue() & (Leaf.SIDE - 1);
        int[] rows = new int[block.planes() * Leaf.SIDE];
        for (int i = 0; i < rows.length; i++) {
            int plane = i >> Leaf.LEVEL;
            int y = (i & (Leaf.SIDE - 1)) + shiftY;
            Leaf west = (Leaf) (y < Leaf.SIDE ? block.nw() : block.sw());
            Leaf east = (Leaf) (y < Leaf.SIDE ? block.ne() : block.se());
            y &= Leaf.SIDE - 1;
            long wide = (long) east.row(plane, y) << Leaf.SIDE | Integer.toUnsignedLong(west.row(plane, y));
            rows[i] = (int) (wide >>> shiftX);
        }
        return Leaf.of(rows);
    }
}
