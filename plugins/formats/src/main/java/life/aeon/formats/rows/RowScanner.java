package life.aeon.formats.rows;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;

/** Lists a pattern's runs by halving a horizontal strip of nodes, again and again, until it is one leaf high. */
public final class RowScanner {
    private final RunVisitor visitor;

    /** One strip for each level, used again for every row of nodes. */
    private final Strip[] strips;

    /** The run that the next cells may still lengthen. */
    private long runStart;

    private long runEnd;
    private long runRow;
    private int runState;

    private RowScanner(RunVisitor visitor, int rootLevel) {
        this.visitor = visitor;
        strips = new Strip[rootLevel + 1];
        Arrays.setAll(strips, Strip::new);
    }

    /** Whether the pattern is small enough across for {@link #scan}. */
    public static boolean canScan(Pattern pattern) {
        return pattern.bounds().map(RowScanner::level).orElse(0) <= RowBuilder.MAX_REACH_BITS;
    }

    private static int level(Box bounds) {
        return Pattern.levelToHold(bounds.width().max(bounds.height()));
    }

    public static void scan(Pattern pattern, RunVisitor visitor) throws IOException {
        Box bounds = pattern.bounds().orElse(null);
        if (bounds == null) {
            return;
        }
        // A square of twice the size that lies on the tree's own grid holds the bounds and needs no new nodes.
        int level = level(bounds);
        BigInteger side = BigInteger.ONE.shiftLeft(level);
        BigInteger marginX = bounds.left().subtract(pattern.rootLeft()).mod(side);
        BigInteger marginY = bounds.top().subtract(pattern.rootTop()).mod(side);
        RowScanner scanner = new RowScanner(visitor, level);
        Strip strip = scanner.strips[level];
        for (int south = 0; south < 2; south++) {
            strip.size = 0;
            long y = ((long) south << level) - marginY.longValueExact();
            for (int east = 0; east < 2; east++) {
                long x = ((long) east << level) - marginX.longValueExact();
                Node node = pattern.square(
                        bounds.left().add(BigInteger.valueOf(x)), bounds.top().add(BigInteger.valueOf(y)), level);
                strip.add(node, x, 1);
            }
            scanner.scan(strip, y);
        }
        scanner.endRun();
    }

    private void scan(Strip strip, long top) throws IOException {
        if (strip.size == 0) {
            return;
        }
        if (strip.level == Leaf.LEVEL) {
            for (int y = 0; y < Leaf.SIDE; y++) {
                scanRow(strip, y, top + y);
            }
            return;
        }
        Strip half = strips[strip.level - 1];
        half.takeHalf(strip, 0);
        scan(half, top);
        half.takeHalf(strip, 2);
        scan(half, top + (1L << half.level));
    }

    private void scanRow(Strip strip, int y, long row) throws IOException {
        for (int i = 0; i < strip.size; i++) {
            Leaf leaf = (Leaf) strip.nodes[i];
            int live = leaf.liveRow(y);
            if (live == 0) {
                continue;
            }
            int changes = changes(leaf, y);
            if (changes == 0) {
                extend(strip.lefts[i], row, strip.counts[i] * Leaf.SIDE, leaf.state(0, y));
            } else {
                for (long copy = 0; copy < strip.counts[i]; copy++) {
                    scanWord(leaf, y, live, changes, strip.lefts[i] + copy * Leaf.SIDE, row);
                }
            }
        }
    }

    /** Bit x is set where the cell in column x of the leaf differs from the one before it. */
    static int changes(Leaf leaf, int y) {
        int changes = 0;
        for (int plane = 0; plane < leaf.planes(); plane++) {
            int bits = leaf.row(plane, y);
            changes |= bits ^ bits << 1;
        }
        return changes & ~1;
    }

    private void scanWord(Leaf leaf, int y, int live, int changes, long left, long row) throws IOException {
        for (int starts = live & (changes | 1); starts != 0; starts &= starts - 1) {
            int start = Integer.numberOfTrailingZeros(starts);
            int end = Integer.numberOfTrailingZeros(changes & (-2 << start));
            extend(left + start, row, end - start, leaf.planes() == 1 ? 1 : leaf.state(start, y));
        }
    }

    private void extend(long x, long y, long length, int state) throws IOException {
        if (x != runEnd || y != runRow || state != runState) {
            endRun();
            runStart = x;
            runRow = y;
            runState = state;
        }
        runEnd = x + length;
    }

    private void endRun() throws IOException {
        if (runState != 0) {
            visitor.visit(runStart, runRow, runEnd - runStart, runState);
        }
    }

    /** The live nodes of one row at one level, from west to east, with adjoining equal nodes counted and not listed. */
    private static final class Strip {
        private static final int MAX_SIZE = 1 << 22;

        private final int level;
        private Node[] nodes = new Node[2];
        private long[] lefts = new long[2];
        private long[] counts = new long[2];
        private int size;

        Strip(int level) {
            this.level = level;
        }

        void takeHalf(Strip whole, int westQuadrant) {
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

        void add(Node node, long left, long count) {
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
}
