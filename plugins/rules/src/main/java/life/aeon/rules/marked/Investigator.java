package life.aeon.rules.marked;

import java.util.ArrayList;
import java.util.List;
import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Signal;
import life.aeon.rules.logic.Neighbourhood;
import life.aeon.rules.logic.StatePlanes;
import life.aeon.rules.logic.Verdict;

/** Fixed and blinking cells that kill, spawn or catalyse. Only states 0 and 1 respond to their neighbours. */
public final class Investigator extends Marking {
    private static final List<State> STATES = List.of(
            new State("dead", 0, false),
            new State("alive", 0x2FD0A8, true),
            new State("killer, on", 0xFF4D4D, false),
            new State("killer, off", 0x8C2626, false),
            new State("constant, on", 0xE0E0E0, false),
            new State("constant, off", 0x666666, false),
            new State("blinking killer, on", 0xFF8F40, false),
            new State("blinking killer, off", 0x8C4A1C, false),
            new State("source, on", 0x6FE04D, false),
            new State("source, off", 0x357322, false),
            new State("clock, on", 0xF2E04D, false),
            new State("clock, off", 0x807522, false),
            new State("blinking source, on", 0xB8F2A0, false),
            new State("blinking source, off", 0x5C7F4D, false),
            new State("inverter", 0xF24DE0, false),
            new State("catalyst", 0x4D9BFF, false),
            new State("killing catalyst", 0x9B6BFF, false),
            new State("live to dead cells", 0x7FDBFF, false),
            new State("live to live cells", 0x2E6680, false),
            new State("blinking, live to dead cells", 0xD9B3FF, false),
            new State("blinking, live to live cells", 0x664D80, false));

    private final StatePlanes cell = new StatePlanes(states());

    public Investigator() {
        super(STATES);
    }

    @Override
    public Circuit circuit(Verdict verdict, Neighbourhood around) {
        Signal liveToDead = cell.isAnyOf(1, 2, 4, 6, 8, 10, 12, 15, 16, 17, 19);
        Signal liveToLive = cell.isAnyOf(1, 2, 4, 6, 8, 10, 12, 15, 16, 18, 20);
        Signal killed = around.near(cell.isAnyOf(2, 3, 6, 7, 14, 16));
        Signal spawned = around.near(cell.isAnyOf(8, 9, 12, 13, 14));
        Signal gated = around.near(cell.isAnyOf(15, 16))
                .and(around.near(cell.isAnyOf(1)).not());
        Signal born = spawned.or(verdict.given(liveToDead).and(gated.not()));
        Signal survives = verdict.given(liveToLive).and(killed.not());

        List<Signal> next = new ArrayList<>();
        for (int plane = 0; plane < cell.planes(); plane++) {
            int bit = 1 << plane;
            next.add(Signal.plane(plane).xor(cell.where(state -> ((state ^ successor(state)) & bit) != 0)));
        }
        next.set(0, cell.anyFrom(1).choose(next.get(0), Signal.plane(0).choose(survives, born)));
        return Circuit.of(next);
    }

    private static int successor(int state) {
        return switch (state) {
            case 6, 10, 12, 19 -> state + 1;
            case 7, 11, 13, 20 -> state - 1;
            default -> state;
        };
    }
}
