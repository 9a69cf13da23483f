package life.aeon.engine.kernel;

/**
 * Advances up to eight independent strips of cells, each 64 wide, by one generation. A strip is a lane of a vector,
 * so no value crosses between lanes and one description serves every vector width. Stateless and thread-safe.
 *
 * <p>Row r of plane p of strip s is the word at {@code (r * planes + p) * LANES + s}, and bit x is column x. Cells
 * beyond a strip's sides count as dead, so its outermost columns go wrong at one cell a generation.
 */
public interface Kernel {
    int LANES = 8;

    /**
     * Writes rows {@code firstRow} up to but excluding {@code endRow} of {@code target}, reading those rows of
     * {@code source} and one more on each side. The arrays differ.
     *
     * @param lanes how many strips are in use; the rest of those target rows may be overwritten with anything
     */
    void step(long[] source, long[] target, int firstRow, int endRow, int lanes);
}
