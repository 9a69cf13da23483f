package life.aeon.engine.hashlife;

import life.aeon.api.pattern.Leaf;

/** An engine's quadtree nodes, as {@link Transfer} sees them. Equal nodes have one id, and empty ones have id 0. */
public interface NodeTable {
    /** At most the level of a pattern's leaves. */
    int leafLevel();

    /** The id of the square at (x, y) of a pattern's leaf. */
    int addLeaf(Leaf leaf, int x, int y);

    /** Adds a leaf's cells to the rows of a pattern's leaf, at (x, y). */
    void unpackLeaf(int id, int[] rows, int x, int y);

    int join(int nw, int ne, int sw, int se);

    int child(int id, int quadrant);
}
