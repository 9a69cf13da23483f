package life.aeon.rules.logic;

import java.util.ArrayList;
import java.util.List;
import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Signal;

/** The step in which only state 1 is live, and a cell that fails to survive passes through the higher states to 0. */
public final class Fading {
    private Fading() {}

    /** Counts the state up in binary, but for the cells that come or stay alive. */
    public static Circuit circuit(Verdict verdict, int states) {
        StatePlanes cell = new StatePlanes(states);
        Signal odd = Signal.plane(0);
        Signal fading = cell.anyFrom(1);
        Signal alive = verdict.given(odd.and(fading.not())).and(fading.not());
        Signal notLast =
                states == 1 << cell.planes() ? Signal.TRUE : cell.isLast().not();
        List<Signal> next = new ArrayList<>();
        Signal evenAndFading = fading.and(odd.not());
        next.add(alive.or(states % 2 == 0 ? evenAndFading : evenAndFading.and(notLast)));
        Signal carry = odd.and(alive.not());
        for (int plane = 1; plane < cell.planes(); plane++) {
            Signal sum = Signal.plane(plane).xor(carry);
            next.add((states >> plane & 1) == 0 ? sum : sum.and(notLast));
            carry = carry.and(Signal.plane(plane));
        }
        return Circuit.of(next);
    }
}
