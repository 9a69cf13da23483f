package life.aeon.recognizers.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;

/**
 * Cells as horizontal runs in reading order, for cutting into pieces at the cost of cells and not of area. A piece is a
 * chain of cells, each within {@code reach} of the next along both axes.
 */
public final class Runs {
    /** A piece gets a bitmap if its bounds hold at most this many cells, or this many for each of its runs. */
    private static final long FREE_AREA = 1 << 18;

    private static final long AREA_PER_RUN = 1 << 10;

    private static final int X = 0;
    private static final int Y = 1;
    private static final int END = 2;
    private static final int BITS = 3;

    private final int planes;
    private final int fields;

    /** For each run: its first column, its row, the column after its last, and a word for each plane. */
    private long[] table = new long[64];

    private int count;

    private record Tile(long left, long top, Leaf leaf) implements Comparable<Tile> {
        @Override
        public int compareTo(Tile other) {
            return top != other.top ? Long.compare(top, other.top) : Long.compare(left, other.left);
        }
    }

    private Runs(int planes) {
        this.planes = planes;
        fields = BITS + planes;
    }

    public static Runs of(Pattern pattern) {
        List<Tile> tiles = new ArrayList<>();
        pattern.forEachLeaf((left, top, leaf) -> tiles.add(new Tile(left, top, leaf)));
        tiles.sort(null);
        Runs runs = new Runs(pattern.root().planes());
        int first = 0;
        for (int end = 1; end <= tiles.size(); end++) {
            if (end == tiles.size() || tiles.get(end).top != tiles.get(first).top) {
                runs.addBand(tiles.subList(first, end).toArray(new Tile[0]));
                first = end;
            }
        }
        return runs;
    }

    public static Runs of(Patch patch) {
        Shape shape = patch.shape();
        Runs runs = new Runs(shape.planes());
        long[] bits = new long[shape.planes()];
        for (int y = 0; y < shape.height(); y++) {
            for (int x = 0; x < shape.width(); x += Long.SIZE) {
                for (int plane = 0; plane < bits.length; plane++) {
                    bits[plane] = shape.bits(plane, x, y);
                }
                runs.add(patch.x() + x, patch.y() + y, shape.live(x, y), bits);
            }
        }
        return runs;
    }

    private void addBand(Tile[] band) {
        long[] bits = new long[planes];
        for (int y = 0; y < Leaf.SIDE; y++) {
            for (Tile tile : band) {
                int live = tile.leaf.liveRow(y);
                if (live != 0) {
                    for (int plane = 0; plane < planes; plane++) {
                        bits[plane] = Integer.toUnsignedLong(tile.leaf.row(plane, y));
                    }
                    add(tile.left, tile.top + y, Integer.toUnsignedLong(live), bits);
                }
            }
        }
    }

    private void add(long x, long y, long live, long[] bits) {
        while (live != 0) {
            // Adding a run's lowest bit carries through the run, and clears it.
            long run = live & ~(live + Long.lowestOneBit(live));
            int start = Long.numberOfTrailingZeros(run);
            int index = count++ * fields;
            if (index + fields > table.length) {
                table = Arrays.copyOf(table, 2 * table.length);
            }
            table[index + X] = x + start;
            table[index + Y] = y;
            table[index + END] = x + start + Long.bitCount(run);
            for (int plane = 0; plane < planes; plane++) {
                table[index + BITS + plane] = (bits[plane] & run) >>> start;
            }
            live ^= run;
        }
    }

    private long get(int run, int field) {
        return table[run * fields + field];
    }

    /** The pieces in reading order, less any so vast and thin that its bitmap would dwarf its cells. */
    public List<Patch> pieces(int reach) {
        return pieces(reach, (area, runs) -> area.width() * area.height() <= Math.max(FREE_AREA, AREA_PER_RUN * runs));
    }

    /** The pieces in reading order whose bounds and number of runs pass a test. */
    public List<Patch> pieces(int reach, BiPredicate<Rect, Integer> wanted) {
        List<Patch> pieces = new ArrayList<>();
        for (int[] members : group(reach)) {
            long left = Long.MAX_VALUE;
            long right = Long.MIN_VALUE;
            for (int run : members) {
                left = Math.min(left, get(run, X));
                right = Math.max(right, get(run, END));
            }
            Rect area = new Rect(left, get(members[0], Y), right, get(members[members.length - 1], Y) + 1);
            if (wanted.test(area, members.length)) {
                Canvas canvas = new Canvas(area, planes);
                for (int run : members) {
                    for (int plane = 0; plane < planes; plane++) {
                        canvas.or(plane, get(run, X), get(run, Y), get(run, BITS + plane));
                    }
                }
                pieces.add(canvas.finish());
            }
        }
        return pieces;
    }

    /** All the pieces in reading order, of any size. */
    public List<Pattern> patterns(int reach) {
        List<Pattern> pieces = new ArrayList<>();
        for (int[] members : group(reach)) {
            PatternBuilder cells = new PatternBuilder();
            for (int run : members) {
                for (int plane = 0; plane < planes; plane++) {
                    cells.orRow(plane, get(run, X), get(run, Y), get(run, BITS + plane));
                }
            }
            pieces.add(cells.build());
        }
        return pieces;
    }

    /** The runs of each piece, in order. */
    private int[][] group(int reach) {
        int[] pieceOf = connect(reach).number();
        int[] sizes = new int[count];
        int pieces = 0;
        for (int piece : pieceOf) {
            sizes[piece]++;
            pieces = Math.max(pieces, piece + 1);
        }
        int[][] members = new int[pieces][];
        Arrays.setAll(members, piece -> new int[sizes[piece]]);
        for (int run = count - 1; run >= 0; run--) {
            members[pieceOf[run]][--sizes[pieceOf[run]]] = run;
        }
        return members;
    }

    private DisjointSets connect(int reach) {
        DisjointSets sets = new DisjointSets(count);
        // For each distance upward, the first run that a later run could still reach. Each only moves forward.
        int[] cursors = new int[reach + 1];
        for (int run = 0; run < count; run++) {
            long from = get(run, X) - reach;
            long to = get(run, END) + reach;
            for (int up = 0; up <= reach; up++) {
                long y = get(run, Y) - up;
                int other = cursors[up];
                while (get(other, Y) < y || (get(other, Y) == y && get(other, END) <= from)) {
                    other++;
                }
                cursors[up] = other;
                for (; other < run && get(other, Y) == y && get(other, X) < to; other++) {
                    sets.join(other, run);
                }
            }
        }
        return sets;
    }
}
