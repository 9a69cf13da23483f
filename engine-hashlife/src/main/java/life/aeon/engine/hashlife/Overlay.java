package life.aeon.engine.hashlife;

/** The cells of two nodes of one level together, asked of the quad whose north row is those two nodes. */
final class Overlay implements Question {
    @Override
    public int tag(int level) {
        return Tags.OVERLAY;
    }

    /** Overlays the two nodes in the north row of each quad, which it may blank. */
    int[] overlay(Worker worker, int level, Batch pairs) {
        int[] alone = worker.batch(pairs.count).values;
        for (int i = 0; i < pairs.count; i++) {
            int first = Quads.west(pairs.north(i));
            int second = Quads.east(pairs.north(i));
            boolean trivial = first == Quads.EMPTY || second == Quads.EMPTY;
            alone[i] = trivial ? first | second : Quads.EMPTY;
            pairs.setQuad(i, trivial ? 0 : pairs.north(i), 0);
        }
        int[] ids = worker.resolve(this, level, pairs);
        for (int i = 0; i < pairs.count; i++) {
            ids[i] |= alone[i];
        }
        return ids;
    }

    @Override
    public int[] compute(Worker worker, int level, Batch pairs) {
        if (level < Layers.BASE_LEVEL) {
            return overlayLeaves(worker, pairs);
        }
        long[] branches = worker.store.branches;
        Batch quadrants = worker.batch(4 * pairs.count);
        for (int half = 0; half < 2 * pairs.count; half++) {
            long first = branches[Quads.west(pairs.north(half / 2)) + half % 2];
            long second = branches[Quads.east(pairs.north(half / 2)) + half % 2];
            quadrants.setQuad(2 * half, Quads.row(Quads.west(first), Quads.west(second)), 0);
            quadrants.setQuad(2 * half + 1, Quads.row(Quads.east(first), Quads.east(second)), 0);
        }
        return worker.join(overlay(worker, level - 1, quadrants), pairs.count);
    }

    private static int[] overlayLeaves(Worker worker, Batch pairs) {
        int words = PlaneLeaves.PLANE_WORDS;
        Leaves leaves = worker.store.leaves;
        long[] cells = new long[pairs.count * words];
        for (int i = 0; i < pairs.count; i++) {
            int first = Quads.west(pairs.north(i));
            int second = Quads.east(pairs.north(i));
            for (int word = 0; word < words; word++) {
                cells[i * words + word] = leaves.pageOf(first)[leaves.startOf(first) + word]
                        | leaves.pageOf(second)[leaves.startOf(second) + word];
            }
        }
        return worker.interner.leaves(cells, worker.batch(pairs.count));
    }
}
