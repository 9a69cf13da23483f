package life.aeon.engine.hashlife;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap;

/**
 * Moves trees between the store and a pattern's nodes. It remembers which ids have crossed, so a snapshot copies only
 * what is new, and shares the rest with earlier snapshots.
 */
final class Transfer {
    static final int LOWEST_ROOT_LEVEL = Leaf.LEVEL + 1;

    /** The nodes remembered may exceed those of one tree by this many, and by a factor of 3. */
    private static final int SPARE_NODES = 1 << 16;

    private final Store store;
    private final LeafFormat format;
    private final Interner interner;
    private final Runnable makeRoom;
    private final Batch single = new Batch();
    private final long[] leafWords;
    private final int[] rows;

    private IntObjectHashMap<Node> crossed = new IntObjectHashMap<>();
    private int mostRemembered = SPARE_NODES;

    /** {@code makeRoom} enlarges whichever table is full, and leaves ids as they are. */
    Transfer(Store store, Interner interner, int planes, Runnable makeRoom) {
        this.store = store;
        this.interner = interner;
        this.makeRoom = makeRoom;
        format = store.format;
        leafWords = new long[format.words()];
        rows = new int[planes * Leaf.SIDE];
    }

    int importTree(Node root) {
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
                    ? join(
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
        if (level == format.level()) {
            format.pack(leaf, x, y, leafWords);
            return intern(true);
        }
        int half = 1 << (level - 1);
        return join(
                importSquare(leaf, x, y, level - 1),
                importSquare(leaf, x + half, y, level - 1),
                importSquare(leaf, x, y + half, level - 1),
                importSquare(leaf, x + half, y + half, level - 1));
    }

    private int join(int nw, int ne, int sw, int se) {
        single.reset(1).setQuad(0, Quads.row(nw, ne), Quads.row(sw, se));
        return intern(false);
    }

    private int intern(boolean leaf) {
        while (true) {
            try {
                return (leaf ? interner.leaves(leafWords, single.reset(1)) : interner.branches(single))[0];
            } catch (Interruption full) {
                makeRoom.run();
            }
        }
    }

    Node exportTree(Root root) {
        boolean cluttered = crossed.size() > mostRemembered;
        Node tree = exportNode(root.id(), root.level());
        if (cluttered) {
            IntObjectHashMap<Node> current = new IntObjectHashMap<>();
            remember(root.id(), tree, current);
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
                        exportNode(child(id, 0), level - 1),
                        exportNode(child(id, 1), level - 1),
                        exportNode(child(id, 2), level - 1),
                        exportNode(child(id, 3), level - 1));
            }
            crossed.put(id, node);
        }
        return node;
    }

    private void exportSquare(int id, int x, int y, int level) {
        if (Quads.isLeaf(id)) {
            format.unpack(store.leaves.pageOf(id), store.leaves.startOf(id), rows, x, y);
        } else if (id != Quads.EMPTY) {
            int half = 1 << (level - 1);
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                exportSquare(child(id, quadrant), x + half * (quadrant & 1), y + half * (quadrant >> 1), level - 1);
            }
        }
    }

    private int child(int id, int quadrant) {
        return Quads.pick(store.branches[id + (quadrant >> 1)], quadrant & 1);
    }

    private void remember(int id, Node node, IntObjectHashMap<Node> into) {
        if (id != Quads.EMPTY && into.put(id, node) == null && node instanceof Branch branch) {
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                remember(child(id, quadrant), branch.child(quadrant), into);
            }
        }
    }

    /** Follows a collection, which gives -1 for the ids that it freed. */
    void renumber(IntUnaryOperator newId) {
        IntObjectHashMap<Node> kept = new IntObjectHashMap<>();
        crossed.forEachKeyValue((id, node) -> kept.put(newId.applyAsInt(id), node));
        kept.remove(-1);
        crossed = kept;
    }
}
