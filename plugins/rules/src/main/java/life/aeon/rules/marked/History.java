package life.aeon.rules.marked;

import java.util.List;
import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Signal;
import life.aeon.rules.logic.Neighbourhood;
import life.aeon.rules.logic.Verdict;

/** Trails, marked sites and walls. Odd states are live. */
public final class History extends Marking {
    static final List<State> STATES = List.of(
            new State("dead", 0, false),
            new State("alive", 0x2FD04A, true),
            new State("trail", 0x2540A8, false),
            new State("marked, alive", 0xD8F5D8, true),
            new State("marked, dead", 0xE5342E, false),
            new State("alive since the start", 0xF2D62E, true),
            new State("wall", 0x737373, false));

    public History() {
        super(STATES);
    }

    /** A birth takes 0 and 2 to 1, and 4 to 3. A death takes 1 to 2, and 3 and 5 to 4. */
    @Override
    public Circuit circuit(Verdict verdict, Neighbourhood neighbourhood) {
        Signal live = Signal.plane(0);
        Signal twos = Signal.plane(1);
        Signal fours = Signal.plane(2);
        Signal wall = twos.and(fours);
        Signal blocked = wall.or(live.and(neighbourhood.near(wall)));
        Signal nextLive = verdict.given(live).and(blocked.not());
        Signal marked = fours.or(live.and(twos));
        Signal changes = live.xor(nextLive);
        return Circuit.of(
                List.of(nextLive, changes.choose(marked.xor(live), twos), changes.choose(marked.and(live), fours)));
    }
}
