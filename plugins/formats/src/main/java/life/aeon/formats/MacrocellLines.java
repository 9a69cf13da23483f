package life.aeon.formats;

import static life.aeon.formats.MacrocellFormat.BLOCK_LEVEL;
import static life.aeon.formats.MacrocellFormat.BLOCK_SIDE;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.formats.rows.TupleNumbers;
import life.aeon.formats.text.TextSink;

/** Writes one line for each distinct square of a tree, children first. A square's id is the number of its line. */
final class MacrocellLines {
    private static final int QUARTER_SIDE = Leaf.SIDE / 2;

    private final TextSink sink;
    private final boolean usesBlocks;
    private final Map<Node, Integer> nodeIds = new HashMap<>();

    /** The squares smaller than a leaf. Their keys differ in length or in their first int from level to level. */
    private final TupleNumbers parts = new TupleNumbers();

    /** Indexed by a part's number. */
    private int[] partIds = new int[64];

    private final int[] key = new int[QUARTER_SIDE / 2];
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
        Integer known = nodeIds.get(node);
        if (known != null) {
            return known;
        }
        int id = node instanceof Branch b
                ? branchLine(b.level(), write(b.nw()), write(b.ne()), write(b.sw()), write(b.se()))
                : writeLeaf((Leaf) node);
        nodeIds.put(node, id);
        return id;
    }

    private int writeLeaf(Leaf leaf) throws IOException {
        int[] quarters = new int[4];
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            int x = (quadrant & 1) * QUARTER_SIDE;
            int y = (quadrant >> 1) * QUARTER_SIDE;
            quarters[quadrant] = usesBlocks ? writeQuarter(leaf, x, y) : writeStates(leaf, Leaf.LEVEL - 1, x, y);
        }
        return branchLine(Leaf.LEVEL, quarters[0], quarters[1], quarters[2], quarters[3]);
    }

    /** A quarter is looked up by its cells, so that its blocks are looked up only if it is new. */
    private int writeQuarter(Leaf leaf, int x, int y) throws IOException {
        int any = 0;
        for (int i = 0; i < key.length; i++) {
            key[i] = (leaf.row(0, y + 2 * i) >>> x & 0xFFFF) | (leaf.row(0, y + 2 * i + 1) >>> x) << QUARTER_SIDE;
            any |= key[i];
        }
        if (any == 0) {
            return 0;
        }
        int part = part(key.length);
        if (partIds[part] == 0) {
            int[] blocks = new int[4];
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                blocks[quadrant] = writeBlock(leaf, x + (quadrant & 1) * BLOCK_SIDE, y + (quadrant >> 1) * BLOCK_SIDE);
            }
            partIds[part] = branchLine(BLOCK_LEVEL + 1, blocks[0], blocks[1], blocks[2], blocks[3]);
        }
        return partIds[part];
    }

    private int writeBlock(Leaf leaf, int x, int y) throws IOException {
        long bits = 0;
        for (int row = 0; row < BLOCK_SIDE; row++) {
            bits |= (long) (leaf.row(0, y + row) >>> x & 0xFF) << (row * BLOCK_SIDE);
        }
        if (bits == 0) {
            return 0;
        }
        key[0] = (int) bits;
        key[1] = (int) (bits >>> Integer.SIZE);
        int part = part(2);
        if (partIds[part] == 0) {
            partIds[part] = blockLine(bits);
        }
        return partIds[part];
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
        if ((live >>> x & ((1 << (2 * half)) - 1)) == 0) {
            return 0;
        }
        int nw = writeStates(leaf, level - 1, x, y);
        int ne = writeStates(leaf, level - 1, x + half, y);
        int sw = writeStates(leaf, level - 1, x, y + half);
        int se = writeStates(leaf, level - 1, x + half, y + half);
        key[0] = level;
        key[1] = nw;
        key[2] = ne;
        key[3] = sw;
        key[4] = se;
        int part = part(5);
        if (partIds[part] == 0) {
            partIds[part] = branchLine(level, nw, ne, sw, se);
        }
        return partIds[part];
    }

    /** The number of the part whose key is the start of {@link #key}. Its id is 0 if it has no line yet. */
    private int part(int keyLength) {
        int part = parts.numberOf(key, keyLength);
        if (part == partIds.length) {
            partIds = Arrays.copyOf(partIds, 2 * part);
        }
        return part;
    }

    private int blockLine(long bits) throws IOException {
        for (long rows = bits; rows != 0; rows >>>= BLOCK_SIDE) {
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
