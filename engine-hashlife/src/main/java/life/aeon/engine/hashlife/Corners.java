package life.aeon.engine.hashlife;

import java.lang.invoke.VarHandle;

/**
 * The first half of a plain full step. Four of a quad's nine sub-squares are its own quadrants. Those are branches,
 * whose full steps the store also keeps by id, so only the other five need looking up.
 */
final class Corners {
    private static final int INNER = 5;

    private Corners() {}

    /** For each quad, the four quads that its nine sub-squares make after their full step. */
    static Batch fourHalfway(Worker worker, Advance full, int sublevel, Batch quads) {
        Batch subsquares = worker.batch(9 * quads.count);
        Batch four = worker.batch(4 * quads.count);
        int[] unknown = four.values;
        quads.quadrantTag = full.tag(sublevel);
        listSubsquares(worker.store, quads, subsquares, unknown);
        int[] halfway = worker.resolve(full, sublevel, subsquares);
        // The fences let a thread follow a step to a node that another thread wrote.
        VarHandle.releaseFence();
        for (int k = INNER * quads.count; k < subsquares.count; k++) {
            worker.store.steps[unknown[k - INNER * quads.count] >> 1] = halfway[k] + 1;
        }
        fourOfNine(worker.store.steps, quads, halfway, four.quads);
        VarHandle.acquireFence();
        return four;
    }

    /** Lists the inner sub-squares of every quad, and then the quadrants whose step is unknown, with their ids. */
    private static void listSubsquares(Store store, Batch quads, Batch subsquares, int[] unknown) {
        long[] branches = store.branches;
        int[] steps = store.steps;
        long[] inner = subsquares.quads;
        int unknownCount = 0;
        for (int i = 0; i < quads.count; i++) {
            int nw = Quads.west(quads.north(i));
            int ne = Quads.east(quads.north(i));
            int sw = Quads.west(quads.south(i));
            int se = Quads.east(quads.south(i));
            long upperMiddle = Quads.between(branches[nw + 1], branches[ne + 1]);
            long lowerMiddle = Quads.between(branches[sw], branches[se]);
            int at = 2 * INNER * i;
            inner[at] = Quads.between(branches[nw], branches[ne]);
            inner[at + 1] = upperMiddle;
            inner[at + 2] = branches[nw + 1];
            inner[at + 3] = branches[sw];
            inner[at + 4] = upperMiddle;
            inner[at + 5] = lowerMiddle;
            inner[at + 6] = branches[ne + 1];
            inner[at + 7] = branches[se];
            inner[at + 8] = lowerMiddle;
            inner[at + 9] = Quads.between(branches[sw + 1], branches[se + 1]);
            unknownCount = addIfUnknown(steps, nw, unknown, unknownCount);
            unknownCount = addIfUnknown(steps, ne, unknown, unknownCount);
            unknownCount = addIfUnknown(steps, sw, unknown, unknownCount);
            unknownCount = addIfUnknown(steps, se, unknown, unknownCount);
        }
        subsquares.count = INNER * quads.count + unknownCount;
        for (int k = 0; k < unknownCount; k++) {
            subsquares.setQuadOf(INNER * quads.count + k, branches, unknown[k]);
        }
    }

    private static int addIfUnknown(int[] steps, int id, int[] unknown, int count) {
        unknown[count] = id;
        return count + (stepOf(steps, id) >>> 31);
    }

    /** It is -1 if unknown. */
    private static int stepOf(int[] steps, int id) {
        return steps[id >> 1] - 1;
    }

    private static void fourOfNine(int[] steps, Batch quads, int[] inner, long[] four) {
        for (int i = 0; i < quads.count; i++) {
            int from = INNER * i;
            int to = 8 * i;
            long middleWest = Quads.row(inner[from + 1], inner[from + 2]);
            long middleEast = Quads.row(inner[from + 2], inner[from + 3]);
            four[to] = Quads.row(stepOf(steps, Quads.west(quads.north(i))), inner[from]);
            four[to + 1] = middleWest;
            four[to + 2] = Quads.row(inner[from], stepOf(steps, Quads.east(quads.north(i))));
            four[to + 3] = middleEast;
            four[to + 4] = middleWest;
            four[to + 5] = Quads.row(stepOf(steps, Quads.west(quads.south(i))), inner[from + 4]);
            four[to + 6] = middleEast;
            four[to + 7] = Quads.row(inner[from + 4], stepOf(steps, Quads.east(quads.south(i))));
        }
    }

    /** Visits, as memo entries, the known steps of the quadrants of a batch that came through here. */
    static void forEachStep(Store store, Batch quads, Memo.Visitor visitor) {
        int tag = quads.quadrantTag;
        for (int quadrant = 0; tag != Batch.NOT_LOOKED_UP && quadrant < 4 * quads.count; quadrant++) {
            int id = Quads.pick(quads.quads[quadrant >> 1], quadrant & 1);
            if (id != Quads.EMPTY && stepOf(store.steps, id) >= 0) {
                long north = store.branches[id] | Tags.north(tag);
                visitor.visit(north, store.branches[id + 1] | Tags.south(tag), stepOf(store.steps, id) + 1);
            }
        }
    }
}
