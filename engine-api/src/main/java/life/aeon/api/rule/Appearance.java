package life.aeon.api.rule;

import java.util.Map;
import java.util.OptionalInt;

/**
 * How a rule would like to be shown. None of it affects how patterns evolve.
 *
 * @param colours 0xRRGGBB by state, chosen for a dark background; the theme colours any state that is left out
 * @param stateNames plain text by state
 * @param statesAreAges whether a cell's state is its age in generations
 */
public record Appearance(
        Lattice lattice, Map<Integer, Integer> colours, Map<Integer, String> stateNames, boolean statesAreAges) {
    public static final Appearance PLAIN = new Appearance(Lattice.SQUARE, Map.of(), Map.of(), false);

    public Appearance {
        colours = Map.copyOf(colours);
        stateNames = Map.copyOf(stateNames);
    }

    public Appearance withLattice(Lattice newLattice) {
        return new Appearance(newLattice, colours, stateNames, statesAreAges);
    }

    public Appearance withColours(Map<Integer, Integer> newColours) {
        return new Appearance(lattice, newColours, stateNames, statesAreAges);
    }

    public Appearance withStateNames(Map<Integer, String> newNames) {
        return new Appearance(lattice, colours, newNames, statesAreAges);
    }

    public OptionalInt colour(int state) {
        Integer colour = colours.get(state);
        return colour == null ? OptionalInt.empty() : OptionalInt.of(colour);
    }

    /** The rule's name for the state, or else "dead", "alive" or "state 2". */
    public String stateName(int state) {
        return stateNames.getOrDefault(state, state == 0 ? "dead" : state == 1 ? "alive" : "state " + state);
    }
}
