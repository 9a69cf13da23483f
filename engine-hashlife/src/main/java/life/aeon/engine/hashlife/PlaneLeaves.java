package life.aeon.engine.hashlife;

import static life.aeon.engine.kernel.Kernel.LANES;

import java.util.Arrays;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.rule.Rule;
import life.aeon.engine.kernel.Kernel;
import life.aeon.engine.kernel.Kernels;

/**
 * Leaves of 32 by 32 cells as bit planes, so that a quad of them is one strip of a kernel. Word w of a plane holds row
 * w in its low half and row w + 16 in its high half.
 */
final class PlaneLeaves implements LeafFormat {
    static final int PLANE_WORDS = Leaf.SIDE / 2;
    static final int STRIP_ROWS = 2 * Leaf.SIDE;

    /** The rows and columns of a strip around the leaf in its middle. */
    static final int MARGIN = Leaf.SIDE / 2;

    private static final long LOW_HALF = 0xFFFF_FFFFL;

    private final int planes;
    private final Kernel[] kernelsByParity;

    PlaneLeaves(Rule rule) {
        planes = rule.planes();
        Kernel even = Kernels.of(rule.steps().getFirst(), planes);
        kernelsByParity = new Kernel[] {
            even, rule.steps().size() == 1 ? even : Kernels.of(rule.steps().get(1), planes)
        };
    }

    @Override
    public int level() {
        return Leaf.LEVEL;
    }

    @Override
    public int words() {
        return planes * PLANE_WORDS;
    }

    @Override
    public void pack(Leaf leaf, int x, int y, long[] cells) {
        for (int plane = 0; plane < planes; plane++) {
            for (int row = 0; row < PLANE_WORDS; row++) {
                cells[plane * PLANE_WORDS + row] =
                        (leaf.row(plane, row) & LOW_HALF) | (long) leaf.row(plane, row + PLANE_WORDS) << Leaf.SIDE;
            }
        }
    }

    @Override
    public void unpack(long[] cells, int from, int[] rows, int x, int y) {
        for (int plane = 0; plane < planes; plane++) {
            for (int row = 0; row < PLANE_WORDS; row++) {
                long word = cells[from + plane * PLANE_WORDS + row];
                rows[plane * Leaf.SIDE + row] = (int) word;
                rows[plane * Leaf.SIDE + row + PLANE_WORDS] = (int) (word >>> Leaf.SIDE);
            }
        }
    }

    @Override
    public Strips newStepper() {
        return new Strips();
    }

    /** Eight quads of leaves laid out for a kernel. */
    final class Strips implements Stepper {
        private long[] current = new long[STRIP_ROWS * planes * LANES];
        private long[] spare = new long[current.length];
        private final long[][] shelves = new long[3][current.length];
        private long[] leafWords = {};

        @SuppressWarnings("UnusedVariable") // Written so that the JIT keeps the reads that warm the cache.
        private long touched;

        @Override
        public long[] advance(Leaves leaves, Batch quads, int generations, int parity) {
            long[] middles = leafWords(quads.count);
            touch(leaves, quads);
            for (int first = 0; first < quads.count; first += LANES) {
                int lanes = Math.min(LANES, quads.count - first);
                load(leaves, quads, first, lanes);
                advance(generations, 0, parity, lanes);
                for (int lane = 0; lane < lanes; lane++) {
                    saveMiddle(current, lane, middles, (first + lane) * words());
                }
            }
            return middles;
        }

        private void touch(Leaves leaves, Batch quads) {
            long sum = 0;
            for (int i = 0; i < 2 * quads.count; i++) {
                sum += leaves.touch(Quads.west(quads.quads[i])) + leaves.touch(Quads.east(quads.quads[i]));
            }
            touched = sum;
        }

        /** The strips as they are now. The array changes roles with each step. */
        long[] rows() {
            return current;
        }

        /** Room for the words of some leaves, valid until the next call. */
        long[] leafWords(int leaves) {
            if (leafWords.length < leaves * words()) {
                leafWords = new long[2 * leaves * words()];
            }
            return leafWords;
        }

        void add(long[] otherStrips) {
            for (int word = 0; word < current.length; word++) {
                current[word] |= otherStrips[word];
            }
        }

        /** A copy of the strips, valid until the same shelf is used again. */
        long[] copyRows(int shelf) {
            System.arraycopy(current, 0, shelves[shelf], 0, current.length);
            return shelves[shelf];
        }

        long[] blankRows(int shelf) {
            Arrays.fill(shelves[shelf], 0);
            return shelves[shelf];
        }

        /** Lays out some quads of a batch, one in each lane. */
        void load(Leaves leaves, Batch quads, int first, int lanes) {
            for (int lane = 0; lane < lanes; lane++) {
                for (int plane = 0; plane < planes; plane++) {
                    loadPlane(leaves, quads.north(first + lane), plane, plane * LANES + lane);
                    loadPlane(leaves, quads.south(first + lane), plane, (Leaf.SIDE * planes + plane) * LANES + lane);
                }
            }
        }

        /** Advances just the rows that the middle will need after {@code later} generations more. */
        void advance(int generations, int later, int parity, int lanes) {
            for (int done = 1; done <= generations; done++) {
                step((parity + done - 1) & 1, MARGIN - later - (generations - done), lanes);
            }
        }

        private void loadPlane(Leaves leaves, long row, int plane, int to) {
            long[] westPage = leaves.pageOf(Quads.west(row));
            long[] eastPage = leaves.pageOf(Quads.east(row));
            int west = leaves.startOf(Quads.west(row)) + plane * PLANE_WORDS;
            int east = leaves.startOf(Quads.east(row)) + plane * PLANE_WORDS;
            int rowWords = planes * LANES;
            long[] strips = current;
            for (int w = 0; w < PLANE_WORDS; w++) {
                long westRows = westPage[west + w];
                long eastRows = eastPage[east + w];
                strips[to + w * rowWords] = (westRows & LOW_HALF) | eastRows << Leaf.SIDE;
                strips[to + (w + PLANE_WORDS) * rowWords] = westRows >>> Leaf.SIDE | (eastRows & ~LOW_HALF);
            }
        }

        /** Advances all but {@code margin} rows at the top and bottom by one generation. */
        void step(int parity, int margin, int lanes) {
            long[] next = spare;
            kernelsByParity[parity].step(current, next, margin, STRIP_ROWS - margin, lanes);
            spare = current;
            current = next;
        }

        /** Packs the leaf in the middle of one strip. */
        void saveMiddle(long[] strips, int lane, long[] cells, int to) {
            int rowWords = planes * LANES;
            for (int plane = 0; plane < planes; plane++) {
                int from = MARGIN * rowWords + plane * LANES + lane;
                for (int w = 0; w < PLANE_WORDS; w++) {
                    long upper = strips[from + w * rowWords] >>> MARGIN & LOW_HALF;
                    cells[to + plane * PLANE_WORDS + w] =
                            upper | strips[from + (w + PLANE_WORDS) * rowWords] >>> MARGIN << Leaf.SIDE;
                }
            }
        }
    }
}
