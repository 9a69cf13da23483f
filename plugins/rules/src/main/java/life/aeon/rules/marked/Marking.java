package life.aeon.rules.marked;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.aeon.api.rule.Appearance;
import life.aeon.api.rule.Circuit;
import life.aeon.rules.logic.Neighbourhood;
import life.aeon.rules.logic.Verdict;

/** States added to a two-state rule, and how they behave. */
public abstract sealed class Marking permits History, Super, Investigator {
    /** A state as people see it, and whether the plain rule has a live cell in its place. */
    record State(String name, int colour, boolean live) {}

    private final List<State> states;

    Marking(List<State> states) {
        this.states = states;
    }

    public abstract Circuit circuit(Verdict verdict, Neighbourhood neighbourhood);

    public final int states() {
        return states.size();
    }

    public final BitSet liveStates() {
        BitSet live = new BitSet();
        for (int state = 0; state < states(); state++) {
            live.set(state, states.get(state).live);
        }
        return live;
    }

    /** The background keeps the theme's colour. */
    public final Appearance appearance() {
        Map<Integer, Integer> colours = new HashMap<>();
        Map<Integer, String> names = new HashMap<>();
        for (int state = 1; state < states(); state++) {
            colours.put(state, states.get(state).colour);
            names.put(state, states.get(state).name);
        }
        return Appearance.PLAIN.withColours(colours).withStateNames(names);
    }
}
