package life.aeon.engine.skew;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.rule.Rule;
import life.aeon.engine.kernel.CellRule;

/**
 * Cubes of side 4, a byte for each cell, for rules that are stepped one cell at a time. A bottom face is a word for
 * each row. So is a west face, with two cells a generation. A north face is two words, of six cells, for each
 * generation.
 */
final class ByteCubes implements Cubes {
    private static final int LEVEL = 2;
    private static final int SIDE = 1 << LEVEL;
    private static final int HALO = 2;
    private static final int HALO_BITS = HALO * Byte.SIZE;
    private static final long HALO_MASK = (1L << HALO_BITS) - 1;

    private final CellRule[] rulesByParity;

    /** A word for each row, the north ones first. */
    private final byte[] picture = new byte[(HALO + SIDE) * Long.BYTES];

    private final ByteBuffer pictureRows = ByteBuffer.wrap(picture).order(ByteOrder.LITTLE_ENDIAN);

    ByteCubes(Rule rule) {
        rulesByParity = CellRule.byParity(rule, Long.BYTES);
    }

    @Override
    public int level() {
        return LEVEL;
    }

    @Override
    public int words(int side) {
        return side == Side.NORTH ? HALO * SIDE : SIDE;
    }

    @Override
    public void pack(Leaf leaf, int x, int y, long[] bottom) {
        for (int row = 0; row < SIDE; row++) {
            bottom[row] = 0;
            for (int column = 0; column < SIDE; column++) {
                bottom[row] |= (long) leaf.state(x + column, y + row) << (column * Byte.SIZE);
            }
        }
    }

    @Override
    public void unpack(long[] bottom, int[] rows, int x, int y) {
        for (int row = 0; row < SIDE; row++) {
            for (long bits = bottom[row]; bits != 0; bits &= bits - 1) {
                int bit = Long.numberOfTrailingZeros(bits);
                rows[bit % Byte.SIZE * Leaf.SIDE + y + row] |= 1 << (x + bit / Byte.SIZE);
            }
        }
    }

    @Override
    public void advance(long[] bottom, long[] west, long[] north, int generations, int parity) {
        for (int time = 0; time < generations; time++) {
            exchangeEdges(time, bottom, west, north);
            CellRule rule = rulesByParity[parity + time & 1];
            for (int row = 0; row < SIDE; row++) {
                long cells = 0;
                for (int column = 0; column < SIDE; column++) {
                    cells |= (long) rule.next(picture, (row + 1) * Long.BYTES + column + 1) << (column * Byte.SIZE);
                }
                bottom[row] = cells;
            }
        }
    }

    /**
     * Lays out the picture with this generation's west and north edges, and leaves the opposite ones in their place.
     */
    private void exchangeEdges(int time, long[] bottom, long[] west, long[] north) {
        int shift = time * HALO_BITS;
        for (int row = 0; row < SIDE; row++) {
            long entering = west[row] >>> shift & HALO_MASK;
            west[row] ^= (entering ^ bottom[row] >>> HALO_BITS) << shift;
            pictureRows.putLong((HALO + row) * Long.BYTES, bottom[row] << HALO_BITS | entering);
        }
        for (int row = 0; row < HALO; row++) {
            pictureRows.putLong(row * Long.BYTES, north[HALO * time + row]);
            north[HALO * time + row] = pictureRows.getLong((SIDE + row) * Long.BYTES);
        }
    }
}
