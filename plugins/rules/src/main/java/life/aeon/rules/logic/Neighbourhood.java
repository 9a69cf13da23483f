package life.aeon.rules.logic;

import life.aeon.api.rule.Lattice;
import life.aeon.api.rule.Signal;

/** Which of the eight nearest cells are neighbours. */
public enum Neighbourhood {
    MOORE(0b111_101_111, ""),
    HEXAGONAL(0b110_101_011, "H"),
    VON_NEUMANN(0b010_101_010, "V");

    private final int mask;
    private final String letter;

    Neighbourhood(int mask, String letter) {
        this.mask = mask;
        this.letter = letter;
    }

    /** The neighbours, numbered as in {@link Transitions}. */
    public int mask() {
        return mask;
    }

    public int size() {
        return Integer.bitCount(mask);
    }

    /** What ends the name of a rule with this neighbourhood. */
    public String letter() {
        return letter;
    }

    public Lattice lattice() {
        return this == HEXAGONAL ? Lattice.HEXAGONAL : Lattice.SQUARE;
    }

    /** Set where the signal is set in the cell itself or in any neighbour. */
    public Signal near(Signal signal) {
        Signal withWest = signal.or(signal.at(-1, 0));
        Signal row = withWest.or(signal.at(1, 0));
        Signal above = this == MOORE ? row : this == HEXAGONAL ? withWest : signal;
        Signal below = this == HEXAGONAL ? signal.or(signal.at(1, 0)) : above;
        return row.or(above.at(0, -1)).or(below.at(0, 1));
    }
}
