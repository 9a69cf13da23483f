package life.aeon.api.pattern;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import life.aeon.api.AeonException;
import org.jspecify.annotations.Nullable;

/**
 * Finitely many live cells, of states 1 to 255, on the unbounded plane: a quadtree and the position of its top-left
 * cell. Immutable, and equal to any pattern with the same cells in the same places.
 *
 * <p>Unless a method says otherwise, it costs in proportion to the distinct nodes that it touches, never to cells.
 */
public final class Pattern {
    public static final Pattern EMPTY = new Pattern(Leaf.EMPTY, BigInteger.ZERO, BigInteger.ZERO);
    public static final int MAX_STATE = 255;

    /** Coordinates within this many bits leave room for sums and differences in a {@code long}. */
    private static final int LONG_COORDINATE_BITS = 61;

    private final Node root;
    private final BigInteger left;
    private final BigInteger top;

    /** Computed on first use. A race computes the same immutable value twice. */
    private @Nullable Box bounds;

    private Pattern(Node root, BigInteger left, BigInteger top) {
        this.root = root;
        this.left = left;
        this.top = top;
    }

    /** The cells of {@code root} with its top-left cell at (left, top). Blank upper levels are dropped. */
    public static Pattern of(Node root, BigInteger left, BigInteger top) {
        if (root.isEmpty()) {
            return EMPTY;
        }
        while (root instanceof Branch branch) {
            int quadrant = onlyLiveQuadrant(branch);
            if (quadrant < 0) {
                break;
            }
            root = branch.child(quadrant);
            left = left.add(BigInteger.valueOf(quadrant & 1).shiftLeft(root.level()));
            top = top.add(BigInteger.valueOf(quadrant >> 1).shiftLeft(root.level()));
        }
        return new Pattern(root, left, top);
    }

    private static int onlyLiveQuadrant(Branch branch) {
        int live = 0;
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            live |= branch.child(quadrant).isEmpty() ? 0 : 1 << quadrant;
        }
        return Integer.bitCount(live) == 1 ? Integer.numberOfTrailingZeros(live) : -1;
    }

    /** Every cell of the box in one state. */
    public static Pattern filled(Box box, int state) {
        checkState(state);
        int level = levelToHold(box.width().max(box.height()));
        return of(
                Filler.fill(box.translate(box.left().negate(), box.top().negate()), level, state),
                box.left(),
                box.top());
    }

    /** The lowest level whose side is at least {@code side}. */
    public static int levelToHold(BigInteger side) {
        return Math.max(Leaf.LEVEL, side.subtract(BigInteger.ONE).bitLength());
    }

    static void checkState(int state) {
        checkArgument(state >= 0 && state <= MAX_STATE, "state %s is not between 0 and 255", state);
    }

    public Node root() {
        return root;
    }

    /** The column of the root's first cell, which need not be live. */
    public BigInteger rootLeft() {
        return left;
    }

    /** The row of the root's first cell, which need not be live. */
    public BigInteger rootTop() {
        return top;
    }

    private Box rootBox() {
        BigInteger side = BigInteger.ONE.shiftLeft(root.level());
        return new Box(left, top, side, side);
    }

    public boolean isEmpty() {
        return root.isEmpty();
    }

    /** The number of live cells, in constant time. */
    public BigInteger population() {
        return root.population();
    }

    public BigInteger population(Box box) {
        return crop(box).population();
    }

    /** The smallest box that holds every live cell; absent for the empty pattern. */
    public Optional<Box> bounds() {
        if (bounds == null && !isEmpty()) {
            bounds = Extent.of(root).translate(left, top);
        }
        return Optional.ofNullable(bounds);
    }

    /** The highest state of any cell. */
    public int maxState() {
        return root.planes() <= 1 ? root.planes() : Extent.maxState(root);
    }

    public int state(long x, long y) {
        return state(BigInteger.valueOf(x), BigInteger.valueOf(y));
    }

    public int state(BigInteger x, BigInteger y) {
        BigInteger dx = x.subtract(left);
        BigInteger dy = y.subtract(top);
        Leaf leaf = (Leaf) Window.aligned(root, Leaf.LEVEL, dx.shiftRight(Leaf.LEVEL), dy.shiftRight(Leaf.LEVEL));
        return leaf.state(dx.intValue() & (Leaf.SIDE - 1), dy.intValue() & (Leaf.SIDE - 1));
    }

    /**
     * The square of side 2^level whose top-left cell is (x, y). It shares this pattern's nodes, and costs only the
     * depth of the tree, where the square lies on the root's grid.
     */
    public Node square(BigInteger x, BigInteger y, int level) {
        checkArgument(level >= Leaf.LEVEL, "no node is smaller than a leaf");
        return Window.cut(root, x.subtract(left), y.subtract(top), level);
    }

    public Pattern translate(long dx, long dy) {
        return translate(BigInteger.valueOf(dx), BigInteger.valueOf(dy));
    }

    /** Takes constant time. */
    public Pattern translate(BigInteger dx, BigInteger dy) {
        if (isEmpty()) {
            return this;
        }
        Pattern moved = new Pattern(root, left.add(dx), top.add(dy));
        Box known = bounds;
        moved.bounds = known == null ? null : known.translate(dx, dy);
        return moved;
    }

    /** This pattern with the top-left of its bounds at (0, 0). */
    public Pattern atOrigin() {
        return bounds().map(box -> translate(box.left().negate(), box.top().negate()))
                .orElse(this);
    }

    /** Turns or flips about the cell (0, 0). */
    public Pattern transform(Symmetry symmetry) {
        if (symmetry == Symmetry.IDENTITY) {
            return this;
        }
        Box moved = symmetry.map(rootBox());
        return of(Rewriter.transform(root, symmetry), moved.left(), moved.top());
    }

    /** Replaces each live cell's state s by {@code newState(s)}. Dead cells stay dead. */
    public Pattern mapStates(IntUnaryOperator newState) {
        return of(Rewriter.mapStates(root, newState), left, top);
    }

    /** The cells inside the box. */
    public Pattern crop(Box box) {
        return mask(box, Combination.AND);
    }

    /** The cells outside the box. */
    public Pattern clear(Box box) {
        return mask(box, Combination.MINUS);
    }

    private Pattern mask(Box box, Combination how) {
        Node mask = Filler.fill(box.translate(left.negate(), top.negate()), root.level(), 1);
        return of(how.apply(root, mask), left, top);
    }

    public Pattern withCell(long x, long y, int state) {
        return withCell(BigInteger.valueOf(x), BigInteger.valueOf(y), state);
    }

    /** Sets one cell. For many, make a pattern with a {@link PatternBuilder} and combine the two. */
    public Pattern withCell(BigInteger x, BigInteger y, int state) {
        Box cell = Box.spanning(x, y, x, y);
        return state == 0 ? clear(cell) : filled(cell, state).or(this);
    }

    /** The cells live in either pattern. Where both are live, this one's state stays. */
    public Pattern or(Pattern other) {
        return combine(other, Combination.OR);
    }

    /** This pattern's cells where the other is live. */
    public Pattern and(Pattern other) {
        return combine(other, Combination.AND);
    }

    /** The cells live in exactly one pattern, with their states. */
    public Pattern xor(Pattern other) {
        return combine(other, Combination.XOR);
    }

    /** This pattern's cells where the other is dead. */
    public Pattern minus(Pattern other) {
        return combine(other, Combination.MINUS);
    }

    /** State 1 wherever the two patterns' states differ. */
    public Pattern differences(Pattern other) {
        return combine(other, Combination.DIFFERENCES);
    }

    /** Works on the fuller pattern's grid, so that an edit leaves most nodes, and what is memoized of them, alone. */
    private Pattern combine(Pattern other, Combination how) {
        boolean onOwnGrid = population().compareTo(other.population()) >= 0;
        Box frame = onOwnGrid ? frameWith(other) : other.frameWith(this);
        int level = frame.width().bitLength() - 1;
        Node combined =
                how.apply(square(frame.left(), frame.top(), level), other.square(frame.left(), frame.top(), level));
        return of(combined, frame.left(), frame.top());
    }

    /** A square on the root's grid that holds both patterns. */
    private Box frameWith(Pattern other) {
        Box own = rootBox();
        Box both = other.bounds().map(own::union).orElse(own);
        int level = root.level();
        BigInteger x = left.add(both.left().subtract(left).shiftRight(level).shiftLeft(level));
        BigInteger y = top.add(both.top().subtract(top).shiftRight(level).shiftLeft(level));
        BigInteger reach = both.right().subtract(x).max(both.bottom().subtract(y));
        BigInteger side = BigInteger.ONE.shiftLeft(reach.bitLength());
        return new Box(x, y, side, side);
    }

    /** Whether the other pattern is this one moved, or not moved at all. */
    public boolean equalsUpToTranslation(Pattern other) {
        return population().equals(other.population()) && atOrigin().equals(other.atOrigin());
    }

    /** Whether every coordinate is small enough for {@link #forEachCell} and {@link #forEachLeaf}. */
    public boolean hasLongCoordinates() {
        return Math.max(Math.max(left.bitLength(), top.bitLength()), root.level()) <= LONG_COORDINATE_BITS;
    }

    /** Visits each place where a leaf has live cells. The cost follows the places, not the distinct nodes. */
    public void forEachLeaf(LeafVisitor visitor) {
        if (!hasLongCoordinates()) {
            throw new AeonException("the pattern reaches too far from the origin to list its cells");
        }
        visitLeaves(root, left.longValue(), top.longValue(), visitor);
    }

    private static void visitLeaves(Node node, long x, long y, LeafVisitor visitor) {
        if (node.isEmpty()) {
            return;
        }
        if (node instanceof Branch branch) {
            long half = 1L << (node.level() - 1);
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                visitLeaves(branch.child(quadrant), x + half * (quadrant & 1), y + half * (quadrant >> 1), visitor);
            }
        } else {
            visitor.visit(x, y, (Leaf) node);
        }
    }

    /** Visits each live cell, in no promised order. The cost follows the population. */
    public void forEachCell(CellVisitor visitor) {
        forEachLeaf((leafLeft, leafTop, leaf) -> {
            for (int y = 0; y < Leaf.SIDE; y++) {
                for (int live = leaf.liveRow(y); live != 0; live &= live - 1) {
                    int x = Integer.numberOfTrailingZeros(live);
                    visitor.visit(leafLeft + x, leafTop + y, leaf.state(x, y));
                }
            }
        });
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return this == object
                || (object instanceof Pattern other
                        && population().equals(other.population())
                        && bounds().equals(other.bounds())
                        && root.equals(other.square(left, top, root.level())));
    }

    /** Depends on population and bounds alone, since equal patterns may lie differently on their trees. */
    @Override
    public int hashCode() {
        return 31 * population().hashCode() + bounds().hashCode();
    }

    @Override
    public String toString() {
        return population() + " cells" + bounds().map(box -> " in " + box).orElse("");
    }
}
