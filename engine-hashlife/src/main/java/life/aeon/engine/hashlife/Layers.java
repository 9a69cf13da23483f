package life.aeon.engine.hashlife;

import life.aeon.api.pattern.Leaf;

/**
 * A pattern as two layers of cells: the ships that head north or west, and everything else. A batch of n layered quads
 * holds 2n plain ones, the main layers first, and so does an array of results.
 *
 * <p>The memo holds single quads and values, so a pair is packed into one by way of ordinary branches. Where the
 * second layer is empty, which is most places, the first stands for itself.
 */
final class Layers {
    static final int BASE_LEVEL = Leaf.LEVEL + 1;

    /** The south row of a packed pair of quads. It is in no real quad, since id 1 is never handed out. */
    private static final long PAIRED_QUADS = Quads.row(1, 1);

    /** Marks a value as the id of a branch whose north row is a pair of results. */
    private static final int PAIRED_RESULTS = 1 << Quads.ID_BITS;

    private Layers() {}

    static Batch packQuads(Worker worker, Batch layers) {
        int count = layers.count / 2;
        Batch paired = worker.batch(layers.count);
        int pairs = 0;
        for (int i = 0; i < count; i++) {
            if (!layers.isEmpty(count + i)) {
                paired.setQuad(pairs++, layers.north(i), layers.south(i));
                paired.setQuad(pairs++, layers.north(count + i), layers.south(count + i));
            }
        }
        paired.count = pairs;
        int[] ids = pairs == 0 ? paired.values : worker.interner.branches(paired);
        Batch packed = worker.batch(count);
        for (int i = 0, next = 0; i < count; i++) {
            if (layers.isEmpty(count + i)) {
                packed.setQuad(i, layers.north(i), layers.south(i));
            } else {
                packed.setQuad(i, Quads.row(ids[next], ids[next + 1]), PAIRED_QUADS);
                next += 2;
            }
        }
        return packed;
    }

    static Batch unpackQuads(Worker worker, Batch packed) {
        long[] branches = worker.store.branches;
        int count = packed.count;
        Batch layers = worker.batch(2 * count);
        for (int i = 0; i < count; i++) {
            if (packed.south(i) == PAIRED_QUADS) {
                layers.setQuadOf(i, branches, Quads.west(packed.north(i)));
                layers.setQuadOf(count + i, branches, Quads.east(packed.north(i)));
            } else {
                layers.setQuad(i, packed.north(i), packed.south(i));
                layers.setQuad(count + i, 0, 0);
            }
        }
        return layers;
    }

    static int[] packResults(Worker worker, int[] layers, int count) {
        Batch paired = worker.batch(count);
        for (int i = 0; i < count; i++) {
            paired.setQuad(i, layers[count + i] == Quads.EMPTY ? 0 : Quads.row(layers[i], layers[count + i]), 0);
        }
        int[] packed = worker.interner.branches(paired);
        for (int i = 0; i < count; i++) {
            packed[i] = packed[i] == Quads.EMPTY ? layers[i] : packed[i] | PAIRED_RESULTS;
        }
        return packed;
    }

    static int[] unpackResults(Worker worker, int[] packed, int count, int[] layers) {
        long[] branches = worker.store.branches;
        for (int i = 0; i < count; i++) {
            long pair = packed[i] < PAIRED_RESULTS ? packed[i] : branches[packed[i] - PAIRED_RESULTS];
            layers[i] = Quads.west(pair);
            layers[count + i] = Quads.east(pair);
        }
        return layers;
    }
}
