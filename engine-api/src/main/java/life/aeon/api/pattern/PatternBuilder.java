package life.aeon.api.pattern;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Collects cells in any order and makes a {@link Pattern} of them, sharing equal nodes. Memory follows the leaves
 * touched. Not thread-safe.
 */
public final class PatternBuilder {
    /** A longer run is built as a tree, so that it costs nodes and not cells. */
    private static final int LONGEST_RUN_IN_LEAVES = 1 << 12;

    private static final int[] NO_ROWS = {};

    private final Map<Place, Place> places = new HashMap<>();
    private final List<Pattern> parts = new ArrayList<>();
    private @Nullable Place latest;

    /** Sets one cell, replacing the state that {@code set} or {@code orRow} gave it. */
    public PatternBuilder set(long x, long y, int state) {
        Pattern.checkState(state);
        int[] rows = place(x, y).rows(Integer.SIZE - Integer.numberOfLeadingZeros(state));
        int bit = 1 << (x & (Leaf.SIDE - 1));
        int rest = state;
        for (int index = (int) y & (Leaf.SIDE - 1); index < rows.length; index += Leaf.SIDE, rest >>= 1) {
            rows[index] = (rest & 1) == 0 ? rows[index] & ~bit : rows[index] | bit;
        }
        return this;
    }

    /** Sets {@code length} cells from (x, y) eastward, which must all be dead so far. */
    public PatternBuilder run(long x, long y, long length, int state) {
        Pattern.checkState(state);
        if (length > LONGEST_RUN_IN_LEAVES) {
            return add(Pattern.filled(Box.of(x, y, length, 1), state));
        }
        for (long done = 0; done < length; done += Long.SIZE) {
            long bits = -1L >>> (Long.SIZE - Math.min(Long.SIZE, length - done));
            for (int planes = state; planes != 0; planes &= planes - 1) {
                orRow(Integer.numberOfTrailingZeros(planes), x + done, y, bits);
            }
        }
        return this;
    }

    /** For each set bit i, sets bit {@code plane} of the state of the cell (x + i, y). */
    public PatternBuilder orRow(int plane, long x, long y, long bits) {
        checkArgument(plane >= 0 && plane < Leaf.MAX_PLANES, "there is no plane %s", plane);
        int index = plane * Leaf.SIDE + ((int) y & (Leaf.SIDE - 1));
        while (bits != 0) {
            int offset = (int) x & (Leaf.SIDE - 1);
            int inLeaf = (int) bits << offset;
            if (inLeaf != 0) {
                place(x, y).rows(plane + 1)[index] |= inLeaf;
            }
            bits >>>= Leaf.SIDE - offset;
            x += Leaf.SIDE - offset;
        }
        return this;
    }

    /** Places a whole leaf with its top-left at (32 column, 32 row), where nothing else is or will be set. */
    public PatternBuilder leaf(long column, long row, Leaf leaf) {
        Place place = new Place(column, row);
        place.node = leaf;
        places.put(place, place);
        return this;
    }

    /** Adds a pattern's cells wherever nothing else is set. */
    public PatternBuilder add(Pattern part) {
        parts.add(part);
        return this;
    }

    private Place place(long x, long y) {
        long column = x >> Leaf.LEVEL;
        long row = y >> Leaf.LEVEL;
        Place place = latest;
        if (place == null || place.column != column || place.row != row) {
            place = intern(places, new Place(column, row));
            latest = place;
        }
        return place;
    }

    private static <T> T intern(Map<T, T> known, T value) {
        T earlier = known.putIfAbsent(value, value);
        return earlier == null ? value : earlier;
    }

    public Pattern build() {
        Pattern cells = assemble();
        return parts.isEmpty() ? cells : cells.or(union(parts));
    }

    /** Halving keeps each node out of all but a logarithmic number of unions. */
    private static Pattern union(List<Pattern> patterns) {
        int half = patterns.size() / 2;
        return half == 0
                ? patterns.get(0)
                : union(patterns.subList(0, half)).or(union(patterns.subList(half, patterns.size())));
    }

    /** Joins places into parents until at most two by two are left, since no aligned square spans an axis. */
    private Pattern assemble() {
        if (places.isEmpty()) {
            return Pattern.EMPTY;
        }
        Map<Node, Node> shared = new HashMap<>();
        List<Place> layer = new ArrayList<>(places.keySet());
        for (int level = Leaf.LEVEL; ; level++) {
            long west = Long.MAX_VALUE;
            long north = Long.MAX_VALUE;
            long east = Long.MIN_VALUE;
            long south = Long.MIN_VALUE;
            for (Place place : layer) {
                west = Math.min(west, place.column);
                north = Math.min(north, place.row);
                east = Math.max(east, place.column);
                south = Math.max(south, place.row);
            }
            if (east - west <= 1 && south - north <= 1) {
                Node root = parents(layer, level, west, north, shared).get(0).node();
                return Pattern.of(
                        root,
                        BigInteger.valueOf(west).shiftLeft(level),
                        BigInteger.valueOf(north).shiftLeft(level));
            }
            layer = parents(layer, level, 0, 0, shared);
        }
    }

    private static List<Place> parents(List<Place> layer, int level, long west, long north, Map<Node, Node> shared) {
        Map<Place, Node[]> families = new HashMap<>();
        Node blank = Node.empty(level);
        for (Place place : layer) {
            long column = place.column - west;
            long row = place.row - north;
            Node[] quadrants = families.computeIfAbsent(
                    new Place(column >> 1, row >> 1), _ -> new Node[] {blank, blank, blank, blank});
            quadrants[(int) (column & 1) | (int) (row & 1) << 1] = intern(shared, place.node());
        }
        families.forEach((parent, q) -> parent.node = Branch.of(q[0], q[1], q[2], q[3]));
        return new ArrayList<>(families.keySet());
    }

    /** A square of the grid at some level, equal to another at the same position whatever they hold. */
    private static final class Place {
        private final long column;
        private final long row;
        private int[] rows = NO_ROWS;
        private @Nullable Node node;

        Place(long column, long row) {
            this.column = column;
            this.row = row;
        }

        int[] rows(int planes) {
            if (rows.length < planes * Leaf.SIDE) {
                rows = Arrays.copyOf(rows, planes * Leaf.SIDE);
            }
            return rows;
        }

        Node node() {
            return node != null ? node : Leaf.of(rows);
        }

        @Override
        public boolean equals(@Nullable Object object) {
            return object instanceof Place other && column == other.column && row == other.row;
        }

        @Override
        public int hashCode() {
            return (int) Node.mix(Node.mix(1, column), row);
        }
    }
}
