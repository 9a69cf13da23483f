package life.aeon.engine.skew;

/**
 * The three ways that a face can lie, named after a cube's inputs; the opposite outputs lie likewise. The columns of a
 * west face's quadtree run north to south and those of a north face west to east. The rows of both are early, then
 * late.
 */
final class Side {
    static final int BOTTOM = 0;
    static final int WEST = 1;
    static final int NORTH = 2;
    static final int COUNT = 3;

    private Side() {}
}
