package life.aeon.formats;

import java.util.Arrays;
import life.aeon.api.Progress;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.DeepStack;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;
import org.jspecify.annotations.Nullable;

/** The numbered nodes of a macrocell file, kept as numbers until the root shows which of them are needed. */
final class MacrocellNodes {
    private static final int PAGE_BITS = 12;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    /** Stands for the level of a two-state leaf, whose first two numbers are its 64 cells. */
    private static final short BLOCK = 0;

    /** Four numbers a node, in pages, so that growing copies little. */
    private int[][] pages = {new int[4 << PAGE_BITS]};

    private short[] levels = new short[1 << PAGE_BITS];
    private int count;
    private int deepest;
    private boolean hasSmallBranches;

    int count() {
        return count;
    }

    int level(int id) {
        return levels[id] == BLOCK ? Blocks.LEVEL : levels[id];
    }

    /** A whole file does, since its last node is the root. */
    boolean endsWithDeepest() {
        return count == 0 || level(count) == deepest;
    }

    void addBlock(long bits) {
        addBranch(BLOCK, (int) bits, (int) (bits >>> Integer.SIZE), 0, 0);
    }

    void addBranch(int level, int nw, int ne, int sw, int se) {
        if ((++count & PAGE_MASK) == 0) {
            addPage();
        }
        int[] page = pages[count >> PAGE_BITS];
        int first = 4 * (count & PAGE_MASK);
        page[first] = nw;
        page[first + 1] = ne;
        page[first + 2] = sw;
        page[first + 3] = se;
        levels[count] = (short) level;
        deepest = Math.max(deepest, level(count));
        hasSmallBranches |= level != BLOCK && level <= Blocks.LEVEL;
    }

    private void addPage() {
        if (count == levels.length) {
            levels = Arrays.copyOf(levels, 2 * count);
            pages = Arrays.copyOf(pages, 2 * pages.length);
        }
        pages[count >> PAGE_BITS] = new int[4 << PAGE_BITS];
    }

    private int number(int id, int place) {
        return pages[id >> PAGE_BITS][4 * (id & PAGE_MASK) + place];
    }

    /** The last node, with the file's own tree, so that what its writer shared stays shared. */
    Pattern toPattern(Progress progress) {
        if (count == 0) {
            return Pattern.EMPTY;
        }
        int level = level(count);
        Node root = DeepStack.call(level, () -> new Assembly(progress).node(count, Math.max(level, Leaf.LEVEL)));
        return Pattern.of(root, MacrocellFormat.rootLeft(level), MacrocellFormat.rootTop(level));
    }

    private final class Assembly {
        private final @Nullable Node[] built = new Node[count + 1];
        private final int[] oneBitRows = new int[Leaf.SIDE];
        private final int[] allRows = new int[Leaf.MAX_PLANES * Leaf.SIDE];
        private final long[] blocks = new long[Blocks.IN_A_LEAF];
        private final Progress progress;

        /** Two-state files never need the upper planes, and skipping them is most of a leaf's cost. */
        private int[] rows = oneBitRows;

        Assembly(Progress progress) {
            this.progress = progress;
        }

        Node node(int id, int level) {
            if (id == 0) {
                return Node.empty(level);
            }
            Node node = built[id];
            if (node == null) {
                node = level == Leaf.LEVEL ? leaf(id) : branch(id, level - 1);
                built[id] = node;
            }
            return node;
        }

        private Node branch(int id, int below) {
            progress.checkCancelled();
            return Branch.of(
                    node(number(id, 0), below),
                    node(number(id, 1), below),
                    node(number(id, 2), below),
                    node(number(id, 3), below));
        }

        private Leaf leaf(int id) {
            Arrays.fill(rows, 0);
            if (hasSmallBranches || levels[id] != Leaf.LEVEL) {
                paint(id, 0, 0);
            } else {
                paintBlocks(id);
            }
            return Leaf.of(rows);
        }

        /** Node 0 reads as zeros at any level, so no test stands between the loads, and their waits overlap. */
        private void paintBlocks(int id) {
            for (int i = 0; i < blocks.length; i++) {
                blocks[i] = bits(number(number(id, i >> 2), i & 3));
            }
            for (int i = 0; i < blocks.length; i++) {
                Blocks.paint(blocks[i], rows, Blocks.left(i), Blocks.top(i));
            }
        }

        private long bits(int block) {
            return (long) number(block, 1) << Integer.SIZE | Integer.toUnsignedLong(number(block, 0));
        }

        private void paint(int id, int x, int y) {
            int level = levels[id];
            if (level == BLOCK) {
                Blocks.paint(bits(id), rows, x, y);
                return;
            }
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                int child = number(id, quadrant);
                int childX = x + ((quadrant & 1) << (level - 1));
                int childY = y + ((quadrant >> 1) << (level - 1));
                if (level == 1) {
                    paintCell(child, childX, childY);
                } else if (child != 0) {
                    paint(child, childX, childY);
                }
            }
        }

        private void paintCell(int state, int x, int y) {
            if (state > 1 && rows.length == Leaf.SIDE) {
                System.arraycopy(oneBitRows, 0, allRows, 0, Leaf.SIDE);
                rows = allRows;
            }
            for (int planes = state; planes != 0; planes &= planes - 1) {
                rows[Integer.numberOfTrailingZeros(planes) * Leaf.SIDE + y] |= 1 << x;
            }
        }
    }
}
