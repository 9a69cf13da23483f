package life.aeon.engine.hashlife;

import java.math.BigInteger;

/**
 * How far an advance takes a quad of each level.
 *
 * <p>A quad of level k determines its middle half for 2^(k-2) generations, its full step. A jump of N generations
 * takes it N mod 2^(k-2): first by a full step of the level below if that bit of N is set, then by the rest. So any N
 * needs one descent of the tree, not one for each bit.
 */
sealed interface Stride {
    /** Each level's full step. */
    Stride FULL = new Full();

    /** No generations at all. */
    Stride NONE = new Jump(BigInteger.ZERO, 0, Tags.CENTRE);

    /** No generations either, but by way of every leaf, which sorts a pattern into layers. */
    Stride SORTING = new Jump(BigInteger.ZERO, 0, Tags.SORTING);

    /** The stride of the first half of the time, at the level below. This stride itself serves the second half. */
    Stride firstHalf(int level);

    boolean isZero(int level);

    /** For the levels at which that is a small number. */
    int generations(int level);

    /** The parity of the generation from which the first step is taken. */
    int parity();

    /** The implementation of {@link #FULL}. */
    final class Full implements Stride {
        private Full() {}

        @Override
        public Stride firstHalf(int level) {
            return this;
        }

        @Override
        public boolean isZero(int level) {
            return false;
        }

        @Override
        public int generations(int level) {
            return 1 << (level - 2);
        }

        @Override
        public int parity() {
            return 0;
        }
    }

    /** A given number of generations. Only a jump of 1 may start from an odd one, since full steps assume even. */
    record Jump(BigInteger count, int parity, int tag) implements Stride {
        @Override
        public Stride firstHalf(int level) {
            return count.testBit(level - 3) ? FULL : NONE;
        }

        @Override
        public boolean isZero(int level) {
            return count.signum() == 0 ? tag == Tags.CENTRE : count.getLowestSetBit() >= level - 2;
        }

        @Override
        public int generations(int level) {
            return count.intValue() & (1 << (level - 2)) - 1;
        }
    }
}
