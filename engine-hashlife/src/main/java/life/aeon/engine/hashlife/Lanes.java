package life.aeon.engine.hashlife;

import static life.aeon.engine.kernel.Kernel.LANES;

import java.util.Arrays;

/**
 * The lines of one direction that a quad's cells occupy at any time in a period. Traffic along that direction keeps to
 * its lines for ever, so two sets of it whose lines stay apart never meet.
 *
 * <p>An answer is a sorted list of intervals, a word each and then zeros. It is interned as a leaf, so that it is
 * shared and collected like any other. Intervals beyond what a leaf holds are merged, which errs on the safe side.
 */
enum Lanes implements Question {
    FALLING(1, -1),
    RISING(1, 1),
    VERTICAL(1, 0),
    HORIZONTAL(0, 1);

    /** The numbers of the lines in a quad of this level still fit half a word. */
    static final int MAX_LEVEL = 29;

    private static final int WORDS = PlaneLeaves.PLANE_WORDS;
    private static final long END_MASK = 0xFFFF_FFFFL;

    /** The cell (x, y) is on the line numbered {@code alongX * x + alongY * y}, plus what keeps that positive. */
    private final int alongX;

    private final int alongY;

    Lanes(int alongX, int alongY) {
        this.alongX = alongX;
        this.alongY = alongY;
    }

    boolean carries(Velocity velocity) {
        return alongX * velocity.dx + alongY * velocity.dy == 0;
    }

    private int lineOf(int x, int y, int side) {
        return alongX * x + (alongY < 0 ? side - y : alongY * y);
    }

    /** Whether no cell has neighbours on the lines of both answers. */
    boolean areApart(Leaves leaves, int firstId, int secondId) {
        int reach = 2 * (alongX + Math.abs(alongY));
        long[] first = leaves.pageOf(firstId);
        long[] second = leaves.pageOf(secondId);
        int a = leaves.startOf(firstId);
        int b = leaves.startOf(secondId);
        int endOfA = a + WORDS;
        int endOfB = b + WORDS;
        while (a < endOfA && b < endOfB && first[a] != 0 && second[b] != 0) {
            if (end(first[a]) + reach <= start(second[b])) {
                a++;
            } else if (end(second[b]) + reach <= start(first[a])) {
                b++;
            } else {
                return false;
            }
        }
        return true;
    }

    /** The lines from {@code start} up to but excluding {@code end}. Intervals sort by their start. */
    private static long interval(long start, long end) {
        return start << Integer.SIZE | end;
    }

    private static long start(long interval) {
        return interval >>> Integer.SIZE;
    }

    private static long end(long interval) {
        return interval & END_MASK;
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // Tags are never stored.
    public int tag(int level) {
        return Tags.FIRST_LANES + ordinal();
    }

    @Override
    public int[] compute(Worker worker, int level, Batch quads) {
        long[] answers = new long[quads.count * WORDS];
        long[] intervals = new long[Math.max(9 * WORDS, 2 * PlaneLeaves.STRIP_ROWS)];
        if (level == Layers.BASE_LEVEL) {
            for (int first = 0; first < quads.count; first += LANES) {
                int lanes = Math.min(LANES, quads.count - first);
                long[] envelopes = envelopes(worker, quads, first, lanes);
                for (int lane = 0; lane < lanes; lane++) {
                    merge(intervals, listLines(envelopes, lane, intervals), answers, (first + lane) * WORDS);
                }
            }
        } else {
            int[] parts = worker.resolve(this, level - 1, worker.nineSubsquares(quads));
            for (int i = 0; i < quads.count; i++) {
                merge(intervals, listParts(worker.store.leaves, parts, 9 * i, level, intervals), answers, i * WORDS);
            }
        }
        return worker.interner.leaves(answers, worker.batch(quads.count));
    }

    /** The cells that are live at some time in a period, as far as each quad's own cells decide. */
    private static long[] envelopes(Worker worker, Batch quads, int first, int lanes) {
        PlaneLeaves.Strips strips = worker.strips();
        strips.load(worker.store.leaves, quads, first, lanes);
        long[] envelopes = strips.copyRows(0);
        for (int border = 1; border < Velocity.PERIOD; border++) {
            strips.step(border - 1 & 1, border, lanes);
            long[] rows = strips.rows();
            long inner = -1L >>> (2 * border) << border;
            for (int word = border * LANES; word < rows.length - border * LANES; word++) {
                envelopes[word] |= rows[word] & inner;
            }
        }
        return envelopes;
    }

    private int listLines(long[] envelopes, int lane, long[] intervals) {
        long[] occupied = new long[2];
        for (int y = 0; y < PlaneLeaves.STRIP_ROWS; y++) {
            for (long row = envelopes[y * LANES + lane]; row != 0; row &= row - 1) {
                int line = lineOf(Long.numberOfTrailingZeros(row), y, PlaneLeaves.STRIP_ROWS);
                occupied[line / Long.SIZE] |= 1L << line;
            }
        }
        int count = 0;
        for (int word = 0; word < occupied.length; word++) {
            for (long lines = occupied[word]; lines != 0; lines &= lines - 1) {
                int line = word * Long.SIZE + Long.numberOfTrailingZeros(lines);
                intervals[count++] = interval(line, line + 1);
            }
        }
        return count;
    }

    private int listParts(Leaves leaves, int[] parts, int firstPart, int level, long[] intervals) {
        int quarter = 1 << (level - 2);
        int count = 0;
        for (int part = 0; part < 9; part++) {
            int shift = lineOf(part % 3 * quarter, part / 3 * quarter, 2 * quarter);
            long[] page = leaves.pageOf(parts[firstPart + part]);
            int from = leaves.startOf(parts[firstPart + part]);
            for (int word = from; word < from + WORDS && page[word] != 0; word++) {
                intervals[count++] = page[word] + interval(shift, shift);
            }
        }
        Arrays.sort(intervals, 0, count);
        return count;
    }

    /** Joins sorted intervals across ever wider gaps until a leaf holds them. */
    private static void merge(long[] intervals, int count, long[] answers, int to) {
        long gap = 0;
        do {
            int kept = 0;
            for (int i = 0; i < count; i++) {
                long last = kept == 0 ? 0 : intervals[kept - 1];
                if (kept > 0 && start(intervals[i]) <= end(last) + gap) {
                    intervals[kept - 1] = interval(start(last), Math.max(end(last), end(intervals[i])));
                } else {
                    intervals[kept++] = intervals[i];
                }
            }
            count = kept;
            gap += 1 + gap / 2;
        } while (count > WORDS);
        System.arraycopy(intervals, 0, answers, to, count);
    }
}
