package life.aeon.recognizers;

import java.util.BitSet;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Surroundings;

/** Tells the marks that only decorate a pattern from those, such as LifeHistory's walls, that change what it does. */
final class Marks {
    private static final int CENTRE = 4;
    private static final int NORTH = 1;

    private Marks() {}

    /** Whether the pattern has a state under which the plain rule would get the future wrong. */
    static boolean interfere(Universe universe) {
        Rule rule = universe.rule();
        if (!rule.isMarked()) {
            return false;
        }
        BitSet live = new BitSet();
        for (int state = 1; state < rule.states(); state++) {
            live.set(state, !rule.toPlain(Pattern.EMPTY.withCell(0, 0, state)).isEmpty());
        }
        BitSet interfering = new BitSet();
        int highest = universe.pattern().maxState();
        for (int state = 2; state <= highest; state++) {
            interfering.set(state, differs(rule, live, state, CENTRE) || differs(rule, live, state, NORTH));
        }
        return !interfering.isEmpty()
                && !universe.pattern()
                        .mapStates(state -> interfering.get(state) ? 1 : 0)
                        .isEmpty();
    }

    /** Tries the state at one place, among every arrangement of plain cells. */
    private static boolean differs(Rule rule, BitSet live, int state, int place) {
        for (int picture = 0; picture < 1 << 9; picture++) {
            int bits = picture;
            Surroundings marked = (dx, dy) -> {
                int cell = 3 * (dy + 1) + dx + 1;
                return cell == place ? state : bits >> cell & 1;
            };
            Surroundings plain = (dx, dy) -> live.get(marked.state(dx, dy)) ? 1 : 0;
            if (live.get(rule.steps().getFirst().next(marked))
                    != (rule.plain().steps().getFirst().next(plain) == 1)) {
                return true;
            }
        }
        return false;
    }
}
