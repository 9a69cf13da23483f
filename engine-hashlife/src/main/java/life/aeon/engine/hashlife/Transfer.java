package life.aeon.engine.hashlife;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap;

/**
 * Moves trees between an engine's table and a pattern's nodes. It remembers which ids have crossed, so a snapshot
 * copies only what is new, and shares the rest with earlier snapshots.
 */
public final class Transfer {
    public static final int LOWEST_ROOT_LEVEL = Leaf.LEVEL + 1;

    /** The nodes remembered may exceed those of one tree by this many, and by a factor of 3. */
    private static final int SPARE_NODES = 1 << 16;

    private final NodeTable table;
    private final int[] rows;

    private IntObjectHashMap<Node> crossed = new IntObjectHashMap<>();
    private int mostRemembered = SPARE_NODES;

    public Transfer(NodeTable table, int planes) {
        this.table = table;
        rows = new int[planes * Leaf.SIDE];
    }

    public int importTree(Node root) {
        if (crossed.size() > mostRemembered) {
            crossed = new IntObjectHashMap<>();
        }
        ObjectIntHashMap<Node> imported = new ObjectIntHashMap<>();
        int id = importNode(root, imported);
        mostRemembered = 3 * imported.size() + SPARE_NODES;
        return id;
    }

    private int importNode(Node node, ObjectIntHashMap<Node> imported) {
        int id = node.isEmpty() ? Quads.EMPTY : imported.getIfAbsent(node, -1);
        if (id < 0) {
            id = node instanceof Branch branch
                    ? table.join(
                            importNode(branch.nw(), imported),
                            importNode(branch.ne(), imported),
                            importNode(branch.sw(), imported),
                            importNode(branch.se(), imported))
                    : importSquare((Leaf) node, 0, 0, Leaf.LEVEL);
            imported.put(node, id);
            crossed.put(id, node);
        }
        return id;
    }

    private int importSquare(Leaf leaf, int x, int y, int level) {
        if (level == table.leafLevel()) {
            return table.addLeaf(leaf, x, y);
        }
        int half = 1 << (level - 1);
        return table.join(
                importSquare(leaf, x, y, level - 1),
                importSquare(leaf, x + half, y, level - 1),
                importSquare(leaf, x, y + half, level - 1),
                importSquare(leaf, x + half, y + half, level - 1));
    }

    public Node exportTree(int id, int level) {
        boolean cluttered = crossed.size() > mostRemembered;
        Node tree = exportNode(id, level);
        if (cluttered) {
            IntObjectHashMap<Node> current = new IntObjectHashMap<>();
            remember(id, tree, current);
            crossed = current;
            mostRemembered = 3 * current.size() + SPARE_NODES;
        }
        return tree;
    }

    private Node exportNode(int id, int level) {
        if (id == Quads.EMPTY) {
            return Node.empty(level);
        }
        Node node = crossed.get(id);
        if (node == null) {
            if (level == Leaf.LEVEL) {
                Arrays.fill(rows, 0);
                exportSquare(id, 0, 0, level);
                node = Leaf.of(rows);
            } else {
                node = Branch.of(
                        exportNode(table.child(id, 0), level - 1),
                        exportNode(table.child(id, 1), level - 1),
                        exportNode(table.child(id, 2), level - 1),
                        exportNode(table.child(id, 3), level - 1));
            }
            crossed.put(id, node);
        }
        return node;
    }

    private void exportSquare(int id, int x, int y, int level) {
        if (id == Quads.EMPTY) {
            return;
        }
        if (level == table.leafLevel()) {
            table.unpackLeaf(id, rows, x, y);
        } else {
            int half = 1 << (level - 1);
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                exportSquare(
                        table.child(id, quadrant), x + half * (quadrant & 1), y + half * (quadrant >> 1), level - 1);
            }
        }
    }

    private void remember(int id, Node node, IntObjectHashMap<Node> into) {
        if (id != Quads.EMPTY && into.put(id, node) == null && node instanceof Branch branch) {
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                remember(table.child(id, quadrant), branch.child(quadrant), into);
            }
        }
    }

    /** Follows a collection, which gives -1 for the ids that it freed. */
    public void renumber(IntUnaryOperator newId) {
        IntObjectHashMap<Node> before = crossed;
        // In this order, running out of memory leaves no old id behind.
        crossed = new IntObjectHashMap<>();
        before.forEachKeyValue((id, node) -> crossed.put(newId.applyAsInt(id), node));
        crossed.remove(-1);
    }
}
