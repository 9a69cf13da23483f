package life.aeon.engine.hashlife;

import life.aeon.api.pattern.Leaf;
import life.aeon.api.rule.Rule;
import life.aeon.engine.kernel.CellRule;

/** Leaves of 4 by 4 cells, a byte each in reading order, for rules that are stepped one cell at a time. */
final class ByteLeaves implements LeafFormat {
    private static final int LEVEL = 2;
    private static final int SIDE = 1 << LEVEL;
    private static final int CELLS = SIDE * SIDE;
    private static final int WORDS = CELLS / Long.BYTES;
    private static final int QUAD_SIDE = 2 * SIDE;
    private static final int MARGIN = SIDE / 2;

    private final CellRule[] rulesByParity;

    ByteLeaves(Rule rule) {
        rulesByParity = CellRule.byParity(rule, QUAD_SIDE);
    }

    @Override
    public int level() {
        return LEVEL;
    }

    @Override
    public int words() {
        return WORDS;
    }

    private static int stateAt(long[] cells, int from, int cell) {
        return (int) (cells[from + cell / Long.BYTES] >>> (Byte.SIZE * (cell % Long.BYTES))) & 0xFF;
    }

    private static void setState(long[] cells, int from, int cell, int state) {
        int shift = Byte.SIZE * (cell % Long.BYTES);
        int word = from + cell / Long.BYTES;
        cells[word] = (cells[word] & ~(0xFFL << shift)) | (long) state << shift;
    }

    @Override
    public void pack(Leaf leaf, int x, int y, long[] cells) {
        for (int cell = 0; cell < CELLS; cell++) {
            setState(cells, 0, cell, leaf.state(x + cell % SIDE, y + cell / SIDE));
        }
    }

    @Override
    public void unpack(long[] cells, int from, int[] rows, int x, int y) {
        for (int cell = 0; cell < CELLS; cell++) {
            for (int state = stateAt(cells, from, cell); state != 0; state &= state - 1) {
                rows[Integer.numberOfTrailingZeros(state) * Leaf.SIDE + y + cell / SIDE] |= 1 << (x + cell % SIDE);
            }
        }
    }

    @Override
    public Stepper newStepper() {
        return new Picture();
    }

    /** One quad of leaves at a time, a byte for each cell. */
    private final class Picture implements Stepper {
        private byte[] current = new byte[QUAD_SIDE * QUAD_SIDE];
        private byte[] spare = new byte[current.length];
        private long[] middles = {};

        @Override
        public long[] advance(Leaves leaves, Batch quads, int generations, int parity) {
            if (middles.length < quads.count * WORDS) {
                middles = new long[2 * quads.count * WORDS];
            }
            for (int i = 0; i < quads.count; i++) {
                load(leaves, Quads.west(quads.north(i)), 0);
                load(leaves, Quads.east(quads.north(i)), SIDE);
                load(leaves, Quads.west(quads.south(i)), SIDE * QUAD_SIDE);
                load(leaves, Quads.east(quads.south(i)), SIDE * QUAD_SIDE + SIDE);
                for (int done = 0; done < generations; done++) {
                    step(rulesByParity[parity + done & 1], MARGIN - (generations - 1 - done));
                }
                saveMiddle(i * WORDS);
            }
            return middles;
        }

        private void load(Leaves leaves, int id, int corner) {
            long[] page = leaves.pageOf(id);
            int from = leaves.startOf(id);
            for (int cell = 0; cell < CELLS; cell++) {
                current[corner + cell / SIDE * QUAD_SIDE + cell % SIDE] = (byte) stateAt(page, from, cell);
            }
        }

        private void step(CellRule rule, int margin) {
            byte[] next = spare;
            for (int y = margin; y < QUAD_SIDE - margin; y++) {
                for (int index = y * QUAD_SIDE + margin; index < (y + 1) * QUAD_SIDE - margin; index++) {
                    next[index] = (byte) rule.next(current, index);
                }
            }
            spare = current;
            current = next;
        }

        private void saveMiddle(int to) {
            for (int cell = 0; cell < CELLS; cell++) {
                int index = (MARGIN + cell / SIDE) * QUAD_SIDE + MARGIN + cell % SIDE;
                setState(middles, to, cell, Byte.toUnsignedInt(current[index]));
            }
        }
    }
}
