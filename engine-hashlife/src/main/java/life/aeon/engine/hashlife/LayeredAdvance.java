package life.aeon.engine.hashlife;

/**
 * HashLife on {@link Layers}, after Adam P. Goucher's StreamLife. Two streams that pass each other meet in ever new
 * combinations, which defeats the memo. Kept in separate layers, each is only shifted.
 */
final class LayeredAdvance extends Advance {
    private static final Overlay OVERLAY = new Overlay();

    private static final Advance SORTING = Advance.of(Stride.SORTING, LayeredAdvance::new);

    LayeredAdvance(Stride stride) {
        super(stride, Layers.BASE_LEVEL);
    }

    @Override
    public int tag(int level) {
        return Tags.layered(super.tag(level));
    }

    @Override
    int advanceBranch(Worker worker, int level, int id) {
        int surrounded = new Root(id, level).surrounded(worker).id();
        Batch layers =
                sorted(worker, level + 1, worker.store.branches[surrounded], worker.store.branches[surrounded + 1]);
        int[] results = advance(worker, level, layers);
        Batch pair = worker.batch(1);
        pair.setQuad(0, Quads.row(results[0], results[1]), 0);
        return OVERLAY.overlay(worker, level - 1, pair)[0];
    }

    /** The middle half of a plain quad, as a layered one. */
    static Batch sorted(Worker worker, int level, long north, long south) {
        Batch layers = worker.batch(2);
        layers.setQuad(0, north, south);
        layers.setQuad(1, 0, 0);
        int[] ids = SORTING.advance(worker, level, layers);
        Batch middle = worker.batch(2);
        middle.setQuadOf(0, worker.store.branches, ids[0]);
        middle.setQuadOf(1, worker.store.branches, ids[1]);
        return middle;
    }

    @Override
    Batch fourHalfway(Worker worker, int sublevel, Batch layers) {
        return fourOfNine(worker, sublevel, layers);
    }

    @Override
    int[] lookUp(Worker worker, int level, Batch layers) {
        int[] packed = worker.resolve(this, level, Layers.packQuads(worker, layers));
        return Layers.unpackResults(worker, packed, layers.count / 2, layers.values);
    }

    @Override
    public int[] compute(Worker worker, int level, Batch packed) {
        Batch layers = Layers.unpackQuads(worker, packed);
        int[] results;
        if (level == baseLevel) {
            results = Splitter.advance(worker, layers, stride.generations(level));
        } else if (stride instanceof Stride.Full && level >= Coasting.LOWEST_LEVEL) {
            results = coastOrDescend(worker, level, layers);
        } else {
            results = descend(worker, level, layers);
        }
        return Layers.packResults(worker, results, packed.count);
    }

    private int[] coastOrDescend(Worker worker, int level, Batch layers) {
        int[] velocities = Coasting.velocities(worker, level, layers);
        int[] results = Coasting.shift(worker, layers, velocities);
        int busy = 0;
        for (int i = 0; i < layers.count; i++) {
            if (velocities[i] == Coasting.NO_VELOCITY) {
                layers.setQuad(busy++, layers.north(i), layers.south(i));
            }
        }
        if (busy > 0) {
            int total = layers.count;
            layers.count = busy;
            int[] descended = descend(worker, level, layers);
            for (int i = 0, next = 0; i < total; i++) {
                results[i] = velocities[i] == Coasting.NO_VELOCITY ? descended[next++] : results[i];
            }
        }
        return results;
    }
}
