package life.aeon.formats;

import java.io.IOException;
import java.util.Arrays;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.formats.text.TextSink;
import org.jspecify.annotations.Nullable;

/** Writes one line for each distinct square of a tree, children first. A square's id is the number of its line. */
final class MacrocellLines {

    private final TextSink sink;
    private final boolean usesBlocks;

    /** Keyed by a node's hash, and by how many other nodes had that hash before it. */
    private final LineNumbers nodeIds = new LineNumbers();

    private @Nullable Node[] nodesById = new Node[64];

    /** The smallest squares, keyed by their cells. */
    private final LineNumbers smallestIds = new LineNumbers();

    /** The other squares within leaves, keyed by their quadrants' ids. */
    private final LineNumbers partIds = new LineNumbers();

    private final long[] blocks = new long[Blocks.IN_A_LEAF];
    private final int[] blockIds = new int[Blocks.IN_A_LEAF];
    private int count;

    /** With {@code usesBlocks}, the smallest squares are two-state and 8 by 8; otherwise they are 2 by 2. */
    MacrocellLines(TextSink sink, boolean usesBlocks) {
        this.sink = sink;
        this.usesBlocks = usesBlocks;
    }

    int write(Node node) throws IOException {
        if (node.isEmpty()) {
            return 0;
        }
        int low = (int) node.contentHash();
        int high = (int) (node.contentHash() >>> Integer.SIZE);
        int rivals = 0;
        for (int id = nodeIds.get(low, high, node.level(), 0);
                id != 0;
                id = nodeIds.get(low, high, node.level(), ++rivals)) {
            if (node.equals(nodesById[id])) {
                return id;
            }
        }
        int id = node instanceof Branch branch
                ? writeBranch(branch)
                : usesBlocks ? writeBlocks((Leaf) node) : writeStates((Leaf) node, Leaf.LEVEL, 0, 0);
        nodeIds.add(low, high, node.level(), rivals, id);
        if (id >= nodesById.length) {
            nodesById = Arrays.copyOf(nodesById, 2 * id);
        }
        nodesById[id] = node;
        return id;
    }

    private int writeBranch(Branch branch) throws IOException {
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            long hash = branch.child(quadrant).contentHash();
            nodeIds.prepare((int) hash, (int) (hash >>> Integer.SIZE), branch.level() - 1, 0);
        }
        return branchLine(
                branch.level(), write(branch.nw()), write(branch.ne()), write(branch.sw()), write(branch.se()));
    }

    private int writeBlocks(Leaf leaf) throws IOException {
        Blocks.split(leaf, blocks);
        for (long bits : blocks) {
            smallestIds.prepare((int) bits, (int) (bits >>> Integer.SIZE), 0, 0);
        }
        for (int i = 0; i < Blocks.IN_A_LEAF; i++) {
            blockIds[i] = writeBlock(blocks[i]);
        }
        for (int i = 0; i < Blocks.IN_A_LEAF; i += 4) {
            partIds.prepare(blockIds[i], blockIds[i + 1], blockIds[i + 2], blockIds[i + 3]);
        }
        int[] quarters = new int[4];
        for (int i = 0; i < Blocks.IN_A_LEAF; i += 4) {
            quarters[i / 4] = writePart(Leaf.LEVEL - 1, blockIds[i], blockIds[i + 1], blockIds[i + 2], blockIds[i + 3]);
        }
        return branchLine(Leaf.LEVEL, quarters[0], quarters[1], quarters[2], quarters[3]);
    }

    private int writeBlock(long bits) throws IOException {
        if (bits == 0) {
            return 0;
        }
        int id = smallestIds.get((int) bits, (int) (bits >>> Integer.SIZE), 0, 0);
        if (id == 0) {
            id = blockLine(bits);
            smallestIds.add((int) bits, (int) (bits >>> Integer.SIZE), 0, 0, id);
        }
        return id;
    }

    /** Returns the id of a square within the leaf, or the state of a single cell. */
    private int writeStates(Leaf leaf, int level, int x, int y) throws IOException {
        if (level == 0) {
            return leaf.state(x, y);
        }
        int half = 1 << (level - 1);
        int live = 0;
        for (int row = 0; row < 2 * half; row++) {
            live |= leaf.liveRow(y + row);
        }
        if ((live >>> x & ((1L << (2 * half)) - 1)) == 0) {
            return 0;
        }
        return writePart(
                level,
                writeStates(leaf, level - 1, x, y),
                writeStates(leaf, level - 1, x + half, y),
                writeStates(leaf, level - 1, x, y + half),
                writeStates(leaf, level - 1, x + half, y + half));
    }

    private int writePart(int level, int nw, int ne, int sw, int se) throws IOException {
        if ((nw | ne | sw | se) == 0) {
            return 0;
        }
        LineNumbers ids = level == 1 ? smallestIds : partIds;
        int id = ids.get(nw, ne, sw, se);
        if (id == 0) {
            id = branchLine(level, nw, ne, sw, se);
            ids.add(nw, ne, sw, se, id);
        }
        return id;
    }

    private int blockLine(long bits) throws IOException {
        for (long rows = bits; rows != 0; rows >>>= Blocks.SIDE) {
            for (int row = (int) rows & 0xFF; row != 0; row >>= 1) {
                sink.ascii((row & 1) == 0 ? '.' : '*');
            }
            sink.ascii('$');
        }
        return endLine();
    }

    private int branchLine(int level, int nw, int ne, int sw, int se) throws IOException {
        sink.number(level);
        child(nw);
        child(ne);
        child(sw);
        child(se);
        return endLine();
    }

    private void child(int id) throws IOException {
        sink.ascii(' ');
        sink.number(id);
    }

    private int endLine() throws IOException {
        if (count == MacrocellFormat.MAX_NODES) {
            throw new AeonException("the pattern has more than " + count + " distinct nodes, which is the limit");
        }
        sink.ascii('\n');
        return ++count;
    }
}
