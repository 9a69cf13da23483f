package life.aeon.app.render;

import java.math.BigInteger;
import java.util.Arrays;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;

/**
 * Part of a pattern, summarized as a grid of square blocks of 2^level cells that lie on the pattern's own tree. Each
 * block has a code: 0 if it is empty, and otherwise a state found in it times {@link #SHADES}, plus a shade for its
 * density. The grid is filled a tile of 32 by 32 blocks at a time, and a repeated node is copied.
 */
final class BlockGrid {
    static final int SHADES = 16;
    static final int FULL = SHADES - 1;

    private static final int TILE_LEVELS = Leaf.LEVEL;
    private static final int TILE = 1 << TILE_LEVELS;

    private static final int BLOCKS_PER_MEMO_SLOT = 64;

    /** The shade for a density in 1024ths. Even ash, at 3%, has to be told from a lone glider and from a soup. */
    private static final byte[] SHADE_OF_DENSITY = new byte[1025];

    static {
        for (int i = 0; i < SHADE_OF_DENSITY.length; i++) {
            SHADE_OF_DENSITY[i] = (byte) Math.round(FULL * Math.min(1, Math.pow(i / 600.0, 0.4)));
        }
    }

    private final Memo offsets = new Memo();
    private final Memo typicalStates = new Memo();

    /** One leaf's live cells, with each even row beside the next, so that one count serves two rows. */
    private final long[] rowPairs = new long[Leaf.SIDE / 2];

    private char[] codes = {};
    private int stride;
    private int rows;
    private int level;
    private int origin;

    /**
     * Summarizes the blocks from the given column and row, counted from the root's top-left. Afterwards the block at
     * (x, y) from there has the code {@code codes()[offset(y) + x]}.
     */
    void fill(Pattern pattern, int blockLevel, BigInteger column, BigInteger row, int width, int height) {
        int skipX = column.intValue() & (TILE - 1);
        int skipY = row.intValue() & (TILE - 1);
        level = blockLevel;
        stride = (skipX + width + TILE - 1) & -TILE;
        rows = (skipY + height + TILE - 1) & -TILE;
        origin = skipY * stride + skipX;
        if (codes.length < stride * rows) {
            codes = new char[stride * rows];
        } else {
            Arrays.fill(codes, 0, stride * rows, (char) 0);
        }
        offsets.clear(stride * rows / BLOCKS_PER_MEMO_SLOT);
        typicalStates.clear(pattern.root().planes() > 1 ? stride * rows / BLOCKS_PER_MEMO_SLOT : 1);
        BigInteger left = column.subtract(BigInteger.valueOf(skipX));
        BigInteger top = row.subtract(BigInteger.valueOf(skipY));
        Node root = pattern.root();
        int span = Pattern.levelToHold(BigInteger.valueOf(Math.max(stride, rows)));
        if (root.level() <= level + span) {
            placeIfNear(root, left.negate(), top.negate());
        } else {
            placeSquares(pattern, span, left, top);
        }
    }

    /** Visits the four squares of the tree, each 2^span blocks across, that cover the grid. */
    private void placeSquares(Pattern pattern, int span, BigInteger left, BigInteger top) {
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            BigInteger x =
                    left.shiftRight(span).add(BigInteger.valueOf(quadrant & 1)).shiftLeft(span);
            BigInteger y =
                    top.shiftRight(span).add(BigInteger.valueOf(quadrant >> 1)).shiftLeft(span);
            Node square = pattern.square(
                    pattern.rootLeft().add(x.shiftLeft(level)),
                    pattern.rootTop().add(y.shiftLeft(level)),
                    level + span);
            placeIfNear(square, x.subtract(left), y.subtract(top));
        }
    }

    private void placeIfNear(Node node, BigInteger x, BigInteger y) {
        if (Math.max(x.bitLength(), y.bitLength()) < Integer.SIZE - 2) {
            place(node, x.intValue(), y.intValue());
        }
    }

    char[] codes() {
        return codes;
    }

    int offset(int row) {
        return origin + row * stride;
    }

    private void place(Node node, int x, int y) {
        int side = 1 << Math.max(0, node.level() - level);
        if (node.isEmpty() || x >= stride || y >= rows || x + side <= 0 || y + side <= 0) {
            return;
        }
        if (side > TILE) {
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                place(((Branch) node).child(quadrant), x + side / 2 * (quadrant & 1), y + side / 2 * (quadrant >> 1));
            }
            return;
        }
        summarize(node, y * stride + x);
    }

    private void summarize(Node node, int offset) {
        if (node.isEmpty()) {
            return;
        }
        int levels = node.level() - level;
        if (levels >= 2 || (levels == 1 && node instanceof Leaf)) {
            int earlier = offsets.get(node);
            if (earlier != Memo.ABSENT) {
                copy(earlier, offset, 1 << levels);
                return;
            }
            offsets.put(node, offset);
        }
        if (levels <= 0) {
            long population = node.saturatedPopulation();
            int shift = 2 * level - 10;
            long density = population == Long.MAX_VALUE
                    ? node.population().shiftRight(shift).longValue()
                    : population >> Math.min(shift, Long.SIZE - 1);
            codes[offset] = code(typicalState(node), (int) density);
        } else if (node instanceof Branch branch) {
            int half = 1 << (node.level() - level - 1);
            summarize(branch.nw(), offset);
            summarize(branch.ne(), offset + half);
            summarize(branch.sw(), offset + half * stride);
            summarize(branch.se(), offset + half * stride + half);
        } else if (level == 0) {
            copyCells((Leaf) node, offset);
        } else {
            summarizeLeaf((Leaf) node, offset);
        }
    }

    private void copy(int from, int to, int side) {
        for (int row = 0; row < side * stride; row += stride) {
            System.arraycopy(codes, from + row, codes, to + row, side);
        }
    }

    private void copyCells(Leaf leaf, int offset) {
        boolean twoStates = leaf.planes() == 1;
        for (int y = 0; y < Leaf.SIDE; y++, offset += stride) {
            for (int live = leaf.liveRow(y); live != 0; live &= live - 1) {
                int x = Integer.numberOfTrailingZeros(live);
                codes[offset + x] = (char) ((twoStates ? 1 : leaf.state(x, y)) * SHADES + FULL);
            }
        }
    }

    private void summarizeLeaf(Leaf leaf, int offset) {
        boolean twoStates = leaf.planes() == 1;
        for (int pair = 0; pair < rowPairs.length; pair++) {
            int upper = twoStates ? leaf.row(0, 2 * pair) : leaf.liveRow(2 * pair);
            int lower = twoStates ? leaf.row(0, 2 * pair + 1) : leaf.liveRow(2 * pair + 1);
            rowPairs[pair] = (long) lower << Leaf.SIDE | Integer.toUnsignedLong(upper);
        }
        int side = 1 << level;
        int mask = (1 << side) - 1;
        for (int top = 0; top < Leaf.SIDE; top += side, offset += stride) {
            int end = (top + side) / 2;
            long anyLive = 0;
            for (int pair = top / 2; pair < end; pair++) {
                anyLive |= rowPairs[pair];
            }
            for (int live = (int) (anyLive | anyLive >>> Leaf.SIDE); live != 0; ) {
                int left = Integer.numberOfTrailingZeros(live) & -side;
                long block = ((long) mask << Leaf.SIDE | mask) << left;
                int count = 0;
                for (int pair = top / 2; pair < end; pair++) {
                    count += Long.bitCount(rowPairs[pair] & block);
                }
                int state = twoStates ? 1 : stateIn(leaf, top, side, mask << left);
                codes[offset + (left >> level)] = code(state, count << (10 - 2 * level));
                live &= ~(mask << left);
            }
        }
    }

    private static char code(int state, int density) {
        return (char) (state * SHADES + SHADE_OF_DENSITY[density]);
    }

    /** A state in the fullest part of the node. */
    private int typicalState(Node node) {
        if (node.planes() == 1) {
            return 1;
        }
        Node part = node;
        while (part instanceof Branch branch && typicalStates.get(part) == Memo.ABSENT) {
            part = fullest(branch);
        }
        int state = part instanceof Leaf leaf ? stateIn(leaf, 0, Leaf.SIDE, -1) : typicalStates.get(part);
        typicalStates.put(node, state);
        return state;
    }

    private static Node fullest(Branch branch) {
        Node best = branch.nw();
        for (int quadrant = 1; quadrant < 4; quadrant++) {
            Node child = branch.child(quadrant);
            best = child.saturatedPopulation() > best.saturatedPopulation() ? child : best;
        }
        return best;
    }

    /** The first state in these rows and columns. Odd ones come first, since marked rules keep even ones for trails. */
    private static int stateIn(Leaf leaf, int top, int height, int columns) {
        int even = 0;
        for (int y = top; y < top + height; y++) {
            int odd = leaf.row(0, y) & columns;
            if (odd != 0) {
                return leaf.state(Integer.numberOfTrailingZeros(odd), y);
            }
            int live = even == 0 ? leaf.liveRow(y) & columns : 0;
            even = live == 0 ? even : leaf.state(Integer.numberOfTrailingZeros(live), y);
        }
        return even;
    }
}
