package life.aeon.engine.hashlife;

import life.aeon.api.pattern.Leaf;

/** The store's nodes, one at a time, for use between attempts. */
final class StoredNodes implements NodeTable {
    private final Store store;
    private final Interner interner;
    private final Runnable makeRoom;
    private final Batch single = new Batch();
    private final long[] leafWords;

    /** {@code makeRoom} enlarges whichever table is full, and leaves ids as they are. */
    StoredNodes(Store store, Interner interner, Runnable makeRoom) {
        this.store = store;
        this.interner = interner;
        this.makeRoom = makeRoom;
        leafWords = new long[store.format.words()];
    }

    @Override
    public int leafLevel() {
        return store.format.level();
    }

    @Override
    public int addLeaf(Leaf leaf, int x, int y) {
        store.format.pack(leaf, x, y, leafWords);
        return intern(true);
    }

    @Override
    public void unpackLeaf(int id, int[] rows, int x, int y) {
        store.format.unpack(store.leaves.pageOf(id), store.leaves.startOf(id), rows, x, y);
    }

    @Override
    public int join(int nw, int ne, int sw, int se) {
        single.reset(1).setQuad(0, Quads.row(nw, ne), Quads.row(sw, se));
        return intern(false);
    }

    private int intern(boolean leaf) {
        while (true) {
            try {
                return (leaf ? interner.leaves(leafWords, single.reset(1)) : interner.branches(single))[0];
            } catch (Interruption full) {
                makeRoom.run();
            }
        }
    }

    @Override
    public int child(int id, int quadrant) {
        return Quads.pick(store.branches[id + (quadrant >> 1)], quadrant & 1);
    }
}
