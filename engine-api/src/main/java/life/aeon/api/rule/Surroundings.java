package life.aeon.api.rule;

/** The cells around the one being updated. */
@FunctionalInterface
public interface Surroundings {
    /** The state of the cell dx to the east and dy to the south; (0, 0) is the cell itself. */
    int state(int dx, int dy);

    /** Whether x + y is odd for this cell, which makes it an upward triangle on a triangular lattice. */
    default boolean isOddCell() {
        return false;
    }
}
