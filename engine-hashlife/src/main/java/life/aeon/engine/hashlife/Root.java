package life.aeon.engine.hashlife;

/** A branch whose middle is the fixed centre of the engine's universe. */
record Root(int id, int level) {
    /**
     * The root after a jump. Nothing travels faster than a cell a generation, so with enough empty space around it the
     * whole pattern stays inside the middle half that an advance returns.
     */
    Root advance(Worker worker, Advance advance, int jumpBits) {
        Root padded = this;
        while (padded.level < paddedLevel(jumpBits)) {
            padded = padded.surrounded(worker);
        }
        return new Root(advance.advanceBranch(worker, padded.level, padded.id), padded.level - 1).trimmed(worker);
    }

    int paddedLevel(int jumpBits) {
        return Math.max(level + 2, jumpBits + 3);
    }

    Root surrounded(Worker worker) {
        long north = worker.store.branches[id];
        long south = worker.store.branches[id + 1];
        Batch quadrants = worker.batch(4);
        quadrants.setQuad(0, 0, Quads.row(Quads.EMPTY, Quads.west(north)));
        quadrants.setQuad(1, 0, Quads.row(Quads.east(north), Quads.EMPTY));
        quadrants.setQuad(2, Quads.row(Quads.EMPTY, Quads.west(south)), 0);
        quadrants.setQuad(3, Quads.row(Quads.east(south), Quads.EMPTY), 0);
        return new Root(worker.join(worker.interner.branches(quadrants), 1)[0], level + 1);
    }

    /** Drops empty borders, down to the smallest branch that can be exported. */
    private Root trimmed(Worker worker) {
        Root root = this;
        while (root.level > Transfer.LOWEST_ROOT_LEVEL && root.hasEmptyBorder(worker.store.branches)) {
            Batch centre = worker.batch(1);
            centre.setQuadOf(0, worker.store.branches, root.id);
            Quads.centres(worker.store.branches, centre.quads, 1, centre.quads);
            root = new Root(worker.interner.branches(centre)[0], root.level - 1);
        }
        return root;
    }

    private boolean hasEmptyBorder(long[] branches) {
        int nw = Quads.west(branches[id]);
        int ne = Quads.east(branches[id]);
        int sw = Quads.west(branches[id + 1]);
        int se = Quads.east(branches[id + 1]);
        long northAndSouth = branches[nw] | branches[ne] | branches[sw + 1] | branches[se + 1];
        int westAndEast = Quads.west(branches[nw + 1] | branches[sw]) | Quads.east(branches[ne + 1] | branches[se]);
        return northAndSouth == 0 && westAndEast == 0;
    }
}
