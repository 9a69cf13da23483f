package life.aeon.api.rule;

/** The shape that a rule's cells stand for. Patterns are always stored on the square grid. */
public enum Lattice {
    SQUARE,
    /** A cell's neighbours are its eight nearest but NE and SW: draw each row half a cell west of the row above. */
    HEXAGONAL,
    /** {@linkplain Topology#isOddCell Odd cells} point up, and the others down. */
    TRIANGULAR
}
