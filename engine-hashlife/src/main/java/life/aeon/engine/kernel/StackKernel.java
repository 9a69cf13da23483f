package life.aeon.engine.kernel;

/**
 * Advances one tall strip of cells, 64 wide. A vector holds consecutive rows, so strips of any
 * heights can be stacked and stepped together, and rows move in and out without being transposed. Thread-safe.
 *
 * <p>Row r of plane p is the word at {@code p * PLANE_WORDS + r}, and bit x is column x. As with a {@link Kernel}, the
 * outermost cells go wrong at one cell a generation.
 */
public interface StackKernel {
    /** The tallest stack. Two of one plane fit easily in the nearest cache. */
    int ROWS = 480;

    /** Vector code works in blocks of up to this many rows, so it may read and write nearly that many too far. */
    int BLOCK = 8;

    int PLANE_WORDS = ROWS + BLOCK;

    /**
     * Makes one or more generations, the first from {@code source} into {@code target}, the second back again, and so
     * on. Each writes the rows from 1 up to but excluding {@code rows - 1}, and perhaps some more.
     *
     * @param rows from 3 to {@link #ROWS}. The arrays differ, and hold whole planes; vector code may not check.
     */
    void step(long[] source, long[] target, int rows, int generations);
}
