package life.aeon.formats.rows;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The row of nodes that is under construction at one level. Each part of a node has its own {@link Runs}: a row of a
 * plane for a leaf, the id of a quadrant for a branch. When the input moves below the band, its nodes are made, a whole
 * stretch of equal ones at a time, and handed to the band one level up.
 */
final class Band {
    private static final int MAX_RUNS = 1 << 22;

    private final int level;
    private final @Nullable Runs[] parts;
    private final int[] values;

    /** The parts that have runs, and their places in {@link #parts}. */
    private final Runs[] used;

    private final int[] usedPlaces;

    /** For each of those, the column at which its value next changes. */
    private final long[] changes;

    private int usedCount;
    private int partsEverUsed;
    private int runCount;
    private long row;

    /** This level's distinct nodes, indexed by id. */
    private final List<Node> nodes = new ArrayList<>();

    private final TupleNumbers numbers = new TupleNumbers();
    private final List<Node> children;
    private @Nullable Band parent;

    static Band ofLeaves() {
        return new Band(Leaf.LEVEL, Leaf.MAX_PLANES * Leaf.SIDE, List.of());
    }

    private Band(int level, int partCount, List<Node> children) {
        this.level = level;
        this.children = children;
        parts = new Runs[partCount];
        values = new int[partCount];
        used = new Runs[partCount];
        usedPlaces = new int[partCount];
        changes = new long[partCount];
        nodes.add(Node.empty(level));
    }

    /** Sets one part of the nodes from column {@code start} up to {@code end}. Rows and columns only go forward. */
    void add(long nodeRow, int part, long start, long end, int value) {
        if (nodeRow != row) {
            flush();
            row = nodeRow;
        }
        Runs runs = parts[part];
        if (runs == null || runs.isEmpty()) {
            runs = use(part);
        }
        if (runs.add(start, end, value) && ++runCount > MAX_RUNS) {
            throw new AeonException("its rows are too long: the limit is " + MAX_RUNS + " separate runs in 32 rows");
        }
    }

    private Runs use(int part) {
        Runs runs = parts[part];
        if (runs == null) {
            runs = new Runs();
            parts[part] = runs;
            partsEverUsed = Math.max(partsEverUsed, part + 1);
        }
        used[usedCount] = runs;
        usedPlaces[usedCount++] = part;
        return runs;
    }

    private void flush() {
        Arrays.fill(changes, 0, usedCount, 0);
        for (long column = 0; column != Long.MAX_VALUE; ) {
            column = flushStretch(column);
        }
        for (int i = 0; i < usedCount; i++) {
            used[i].clear();
        }
        usedCount = 0;
        runCount = 0;
    }

    /** Hands up the stretch of equal nodes that begins at this column, and returns where it ends. */
    private long flushStretch(long start) {
        long end = Long.MAX_VALUE;
        int any = 0;
        for (int i = 0; i < usedCount; i++) {
            if (changes[i] == start) {
                values[usedPlaces[i]] = used[i].valueAt(start);
                changes[i] = used[i].nextChange(start);
            }
            any |= values[usedPlaces[i]];
            end = Math.min(end, changes[i]);
        }
        if (any != 0) {
            handUp(start, end, id());
        }
        return end;
    }

    /** The id of the node that {@link #values} describes. */
    private int id() {
        int length = partsEverUsed;
        while (values[length - 1] == 0) {
            length--;
        }
        int id = 1 + numbers.numberOf(values, length);
        if (id == nodes.size()) {
            nodes.add(node());
        }
        return id;
    }

    private Node node() {
        return level == Leaf.LEVEL
                ? Leaf.of(values)
                : Branch.of(
                        children.get(values[0]),
                        children.get(values[1]),
                        children.get(values[2]),
                        children.get(values[3]));
    }

    /** Even columns become western quadrants, and odd columns eastern ones. */
    private void handUp(long start, long end, int id) {
        if (parent == null) {
            parent = new Band(level + 1, 4, nodes);
        }
        int west = (int) (row & 1) << 1;
        if ((start + 1) >> 1 < (end + 1) >> 1) {
            parent.add(row >> 1, west, (start + 1) >> 1, (end + 1) >> 1, id);
        }
        if (start >> 1 < end >> 1) {
            parent.add(row >> 1, west + 1, start >> 1, end >> 1, id);
        }
    }

    /** Completes every level up to one whose single node holds everything that was added. */
    Pattern finish(int rootLevel) {
        flush();
        if (parent == null) {
            return Pattern.EMPTY;
        }
        return level < rootLevel
                ? parent.finish(rootLevel)
                : Pattern.of(nodes.get(1), BigInteger.ZERO, BigInteger.ZERO);
    }
}
