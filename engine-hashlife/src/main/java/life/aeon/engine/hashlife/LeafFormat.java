package life.aeon.engine.hashlife;

import life.aeon.api.pattern.Leaf;
import life.aeon.api.rule.Rule;
import life.aeon.engine.kernel.Kernels;

/**
 * How the engine holds and advances its smallest squares. Brute force pays up to the size at which it costs as much as
 * a few cache misses, so compiled rules get large leaves and rules that go cell by cell get small ones.
 */
interface LeafFormat {
    static LeafFormat forRule(Rule rule) {
        return Kernels.isCompiled(rule) ? new PlaneLeaves(rule) : new ByteLeaves(rule);
    }

    /** At most the level of a pattern's leaves. */
    int level();

    /** The even number of words that a leaf takes. They are all 0 when it is blank. */
    int words();

    /** Packs the square at (x, y) of a pattern's leaf into the first words of {@code cells}. */
    void pack(Leaf leaf, int x, int y, long[] cells);

    /** Adds the leaf whose words start at {@code from} to the rows of a pattern's leaf, at (x, y). */
    void unpack(long[] cells, int from, int[] rows, int x, int y);

    Stepper newStepper();

    /** The base case of the recursion. Confined to one thread. */
    interface Stepper {
        /**
         * The leaf in the middle of each quad of leaves after some generations, at most half a leaf's side.
         *
         * @param parity of the generation from which the first step is taken
         * @return the leaves' words one after another, valid until the next call
         */
        long[] advance(Leaves leaves, Batch quads, int generations, int parity);
    }
}
