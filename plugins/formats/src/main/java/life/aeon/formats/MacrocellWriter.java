package life.aeon.formats;

import static life.aeon.formats.MacrocellFormat.BLOCK_LEVEL;
import static life.aeon.formats.MacrocellFormat.BLOCK_SIDE;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternWriter;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.DeepStack;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.formats.text.HeadingLines;
import life.aeon.formats.text.TextSink;
import org.eclipse.collections.impl.map.mutable.primitive.LongIntHashMap;

/** Writes each distinct node once, children first. */
final class MacrocellWriter implements PatternWriter {
    @Override
    public Optional<String> objection(Universe universe) {
        return rootLevel(universe.pattern()) > Node.MAX_LEVEL
                ? Optional.of("it lies too far from the origin")
                : HeadingLines.objection(universe);
    }

    /** The format has no position but that of its root, which must therefore reach from the origin to every cell. */
    private static int rootLevel(Pattern pattern) {
        Box bounds = pattern.bounds().orElse(Box.of(0, 0, 1, 1)).translate(BigInteger.ZERO, BigInteger.ONE.negate());
        int across = Math.max(bounds.left().bitLength(), bounds.right().bitLength());
        int down = Math.max(bounds.top().bitLength(), bounds.bottom().bitLength());
        return Math.max(Leaf.LEVEL, Math.max(across, down) + 1);
    }

    @Override
    public void write(Universe universe, OutputStream out, Progress progress) throws IOException {
        TextSink sink = new TextSink(out);
        sink.line("[M2] (Aeon)");
        for (String line : HeadingLines.rule(universe)) {
            sink.line(line);
        }
        if (universe.generation().signum() != 0) {
            sink.line("#G " + universe.generation());
        }
        for (String comment : HeadingLines.comments(universe)) {
            sink.line(HeadingLines.comment("#C", comment));
        }
        int level = rootLevel(universe.pattern());
        Node root = universe.pattern().square(MacrocellFormat.rootLeft(level), MacrocellFormat.rootTop(level), level);
        NodeLines lines = new NodeLines(sink, usesBlocks(universe.rule()));
        try {
            DeepStack.call(level, () -> lines.writeUnchecked(root));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        sink.flush();
    }

    /** Golly reads 8 by 8 leaves only under the rules of its two-state engine, and no other leaves under those. */
    private static boolean usesBlocks(Rule rule) {
        return rule.states() == 2 && rule.name().matches("(B[0-8/]|MAP|W[0-9]).*");
    }

    private static final class NodeLines {
        private final TextSink sink;
        private final boolean usesBlocks;
        private final Map<Node, Integer> nodeIds = new HashMap<>();

        /** For each level below the leaves, the ids by cells: 64 of them for a block, else two pairs of children. */
        private final LongIntHashMap[] smallIds = new LongIntHashMap[Leaf.LEVEL];

        /** Numbers the pairs of ids, so that four children fit in one key. */
        private final LongIntHashMap pairs = new LongIntHashMap();

        private int count;

        NodeLines(TextSink sink, boolean usesBlocks) {
            this.sink = sink;
            this.usesBlocks = usesBlocks;
            Arrays.setAll(smallIds, level -> new LongIntHashMap());
        }

        int writeUnchecked(Node root) {
            try {
                return write(root);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private int write(Node node) throws IOException {
            Integer known = node.isEmpty() ? Integer.valueOf(0) : nodeIds.get(node);
            if (known != null) {
                return known;
            }
            int id = node instanceof Branch b
                    ? branchLine(b.level(), write(b.nw()), write(b.ne()), write(b.sw()), write(b.se()))
                    : writePart((Leaf) node, Leaf.LEVEL, 0, 0);
            nodeIds.put(node, id);
            return id;
        }

        /** Returns the id of a square within the leaf, or the state of a single cell. */
        private int writePart(Leaf leaf, int level, int x, int y) throws IOException {
            if (level == 0) {
                return leaf.state(x, y);
            }
            if (level == BLOCK_LEVEL) {
                long live = liveBlock(leaf, x, y);
                if (live == 0 || usesBlocks) {
                    return live == 0 ? 0 : writeBlock(live);
                }
            }
            int half = 1 << (level - 1);
            int nw = writePart(leaf, level - 1, x, y);
            int ne = writePart(leaf, level - 1, x + half, y);
            int sw = writePart(leaf, level - 1, x, y + half);
            int se = writePart(leaf, level - 1, x + half, y + half);
            if ((nw | ne | sw | se) == 0) {
                return 0;
            }
            if (level < Leaf.LEVEL) {
                int id = smallIds[level].getIfAbsentPut(join(pair(nw, ne), pair(sw, se)), count + 1);
                if (id <= count) {
                    return id;
                }
            }
            return branchLine(level, nw, ne, sw, se);
        }

        private int pair(int west, int east) {
            return pairs.getIfAbsentPut(join(west, east), pairs.size());
        }

        private static long join(int high, int low) {
            return (long) high << Integer.SIZE | low;
        }

        private static long liveBlock(Leaf leaf, int x, int y) {
            long bits = 0;
            for (int row = 0; row < BLOCK_SIDE; row++) {
                bits |= (long) (leaf.liveRow(y + row) >>> x & 0xFF) << (row * BLOCK_SIDE);
            }
            return bits;
        }

        private int writeBlock(long bits) throws IOException {
            int id = smallIds[BLOCK_LEVEL].getIfAbsentPut(bits, count + 1);
            if (id <= count) {
                return id;
            }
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
}
