package life.aeon.engine.skew;

import static life.aeon.engine.kernel.Kernels.SHORT_ROWS;

import java.util.Arrays;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Rule;
import life.aeon.engine.kernel.Kernels;
import life.aeon.engine.kernel.LaneGroup;

/**
 * Cubes of side 16 as bit planes, for compiled rules. With its two columns from the west a row is 18 cells, so a word
 * holds three: word w has rows w, w + 6 and w + 12, each in a field of 21 bits, and a generation is six words of work.
 *
 * <p>For each plane, a bottom face is those six words, with column x at bit x + 1 of a field. A west face is six such
 * words for each eight generations, with two bits a generation. A north face is a word of two fields a generation.
 */
final class PlaneCubes implements Cubes {
    private static final int LEVEL = 4;
    private static final int SIDE = 1 << LEVEL;
    private static final int BAND = 6;
    private static final int FIELD_BITS = 21;
    private static final int HALO = 2;
    private static final int GENERATIONS_A_WEST_WORD = SIDE / HALO;

    private static final long FIELD = (1L << FIELD_BITS) - 1;
    private static final long EACH_FIELD = 1 | 1L << FIELD_BITS | 1L << (2 * FIELD_BITS);
    private static final long EDGES = 0b11 * EACH_FIELD;
    private static final int ROW = (1 << SIDE) - 1;
    private static final long THREE_ROWS = (ROW * EACH_FIELD) << 1;

    /** The words from here on have no third row. */
    private static final int FIRST_SHORT_WORD = SIDE - 2 * BAND;

    private static final long TWO_ROWS = THREE_ROWS & ((1L << (2 * FIELD_BITS)) - 1);

    private final int planes;
    private final LaneGroup[] kernelsByParity;

    /** One strip of a kernel: two words that start with the north rows, and the band. The band comes back a row up. */
    private final long[] picture;

    private final long[] stepped;

    PlaneCubes(Rule rule) {
        planes = rule.planes();
        kernelsByParity = new LaneGroup[] {
            Kernels.forShortStrip((Circuit) rule.steps().getFirst()),
            Kernels.forShortStrip((Circuit) rule.steps().getLast())
        };
        picture = new long[planes * SHORT_ROWS];
        stepped = new long[picture.length];
    }

    @Override
    public int level() {
        return LEVEL;
    }

    @Override
    public int words(int side) {
        return planes * (side == Side.BOTTOM ? BAND : side == Side.WEST ? 2 * BAND : SIDE);
    }

    private static int shiftOfRow(int row) {
        return row / BAND * FIELD_BITS + 1;
    }

    @Override
    public void pack(Leaf leaf, int x, int y, long[] bottom) {
        Arrays.fill(bottom, 0);
        for (int plane = 0; plane < planes; plane++) {
            for (int row = 0; row < SIDE; row++) {
                bottom[plane * BAND + row % BAND] |= (long) (leaf.row(plane, y + row) >>> x & ROW) << shiftOfRow(row);
            }
        }
    }

    @Override
    public void unpack(long[] bottom, int[] rows, int x, int y) {
        for (int plane = 0; plane < planes; plane++) {
            for (int row = 0; row < SIDE; row++) {
                int cells = (int) (bottom[plane * BAND + row % BAND] >>> shiftOfRow(row)) & ROW;
                rows[plane * Leaf.SIDE + y + row] |= cells << x;
            }
        }
    }

    @Override
    public void advance(long[] bottom, long[] west, long[] north, int generations, int parity) {
        for (int plane = 0; plane < planes; plane++) {
            for (int word = 0; word < BAND; word++) {
                stepped[plane * SHORT_ROWS + 1 + word] = bottom[plane * BAND + word];
            }
        }
        for (int time = 0; time < generations; time++) {
            for (int plane = 0; plane < planes; plane++) {
                exchangeColumns(plane, time, west);
                exchangeRows(plane, time, north);
            }
            kernelsByParity[parity + time & 1].step(picture, stepped, 1, 1 + BAND);
        }
        for (int plane = 0; plane < planes; plane++) {
            for (int word = 0; word < BAND; word++) {
                bottom[plane * BAND + word] = steppedCells(plane, word);
            }
        }
    }

    private long steppedCells(int plane, int word) {
        return stepped[plane * SHORT_ROWS + 1 + word] & (word < FIRST_SHORT_WORD ? THREE_ROWS : TWO_ROWS);
    }

    /** Lays out the band with this generation's west columns, and leaves its east columns in their place. */
    private void exchangeColumns(int plane, int time, long[] west) {
        int first = (2 * plane + time / GENERATIONS_A_WEST_WORD) * BAND;
        int shift = HALO * (time % GENERATIONS_A_WEST_WORD);
        // Spelled out, since the JIT would spend as long on entering and leaving so short a loop as inside it.
        exchangeColumns(plane, 0, west, first, shift);
        exchangeColumns(plane, 1, west, first, shift);
        exchangeColumns(plane, 2, west, first, shift);
        exchangeColumns(plane, 3, west, first, shift);
        exchangeColumns(plane, 4, west, first, shift);
        exchangeColumns(plane, 5, west, first, shift);
    }

    private void exchangeColumns(int plane, int word, long[] west, int first, int shift) {
        long entering = west[first + word] >>> shift & EDGES;
        long cells = steppedCells(plane, word) << 1 | entering;
        west[first + word] ^= (entering ^ (cells >>> SIDE & EDGES)) << shift;
        picture[plane * SHORT_ROWS + HALO + word] = cells;
    }

    /** Puts above each field of the band the two rows that precede it, and leaves the south rows for the north ones. */
    private void exchangeRows(int plane, int time, long[] north) {
        int top = plane * SHORT_ROWS;
        long entering = north[plane * SIDE + time];
        picture[top] = (entering & FIELD) | picture[top + BAND] << FIELD_BITS;
        picture[top + 1] = entering >>> FIELD_BITS | picture[top + BAND + 1] << FIELD_BITS;
        long upper = picture[top + FIRST_SHORT_WORD] >>> (2 * FIELD_BITS);
        long lower = picture[top + FIRST_SHORT_WORD + 1] >>> (2 * FIELD_BITS);
        north[plane * SIDE + time] = upper | lower << FIELD_BITS;
    }
}
