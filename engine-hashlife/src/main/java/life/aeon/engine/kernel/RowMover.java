package life.aeon.engine.kernel;

/**
 * Moves rows between tiles and the stack of a {@link StackKernel}. A tile's row has {@link #MARGIN} blank bits at each
 * end, which on the stack hold the neighbours' cells. Thread-safe. Vector code may not check indices.
 */
public interface RowMover {
    int MARGIN = 6;
    int WIDTH = Long.SIZE - 2 * MARGIN;
    long INTERIOR = ((1L << WIDTH) - 1) << MARGIN;

    /** Stacks the rows from {@code from} up to {@code to}, at least one. It may go on to the end of a block. */
    void gather(long[] west, long[] centre, long[] east, int from, int to, long[] stack, int at);

    /**
     * Overwrites whole blocks of a tile's rows, from 8 to 64 in all, with those on the stack. It leaves the columns that
     * changed in {@code stack[at]}.
     *
     * @return the rows that changed, with the first row written as bit 0
     */
    long scatter(long[] stack, int at, long[] tile, int from, int to);
}
