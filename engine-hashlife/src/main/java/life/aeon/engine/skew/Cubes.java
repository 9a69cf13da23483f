package life.aeon.engine.skew;

import life.aeon.api.pattern.Leaf;
import life.aeon.api.rule.Rule;
import life.aeon.engine.kernel.Kernels;

/**
 * The smallest cubes, which are stepped by brute force, and the layout of their faces. A north face includes the two
 * columns to the cube's west, so that the corner needs no face of its own. Confined to one thread.
 */
interface Cubes {
    static Cubes forRule(Rule rule) {
        return Kernels.isCompiled(rule) ? new PlaneCubes(rule) : new ByteCubes(rule);
    }

    /** At most the level of a pattern's leaves. */
    int level();

    /** The words that a face on this {@link Side} takes, most for the north. They are all 0 when it is blank. */
    int words(int side);

    /** Packs the square at (x, y) of a pattern's leaf as a bottom face. */
    void pack(Leaf leaf, int x, int y, long[] bottom);

    /** Adds a bottom face to the rows of a pattern's leaf, at (x, y). */
    void unpack(long[] bottom, int[] rows, int x, int y);

    /**
     * Replaces each input face by the opposite output.
     *
     * @param generations at most the cube's side
     * @param parity of the generation from which the first step is taken
     */
    void advance(long[] bottom, long[] west, long[] north, int generations, int parity);
}
