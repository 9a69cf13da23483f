package life.aeon.rules.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Offset;
import life.aeon.api.rule.Signal;
import life.aeon.rules.logic.StatePlanes;
import life.aeon.rules.logic.Transitions;
import life.aeon.rules.logic.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Finds the two-state rule inside a table such as WireWorld, in which a neighbour matters only as live or dead, and a
 * cell's next state follows from its own and from one verdict on its neighbours. Such a table needs few gates.
 */
final class DisguisedRule {
    private final Diagram diagram;
    private final BitSet liveStates;

    /** By a cell's state, its next state when the verdict is off and when it is on. */
    private final int[][] outcomes;

    /** For dead cells and for live ones, the neighbourhoods whose verdict is on; null until some state needs one. */
    private final @Nullable BitSet[] verdicts = new BitSet[2];

    private DisguisedRule(Diagram diagram, BitSet liveStates) {
        this.diagram = diagram;
        this.liveStates = liveStates;
        outcomes = new int[diagram.states()][2];
    }

    static Optional<Circuit> circuit(Diagram diagram, List<Set<Decision>> layers) {
        BitSet live = new BitSet();
        for (int depth = 0; depth < layers.size(); depth++) {
            Offset input = diagram.inputs().get(depth);
            for (Decision node : input.dx() == 0 && input.dy() == 0 ? Set.<Decision>of() : layers.get(depth)) {
                if (!splitsAlike(node, live)) {
                    return Optional.empty();
                }
            }
        }
        DisguisedRule rule = new DisguisedRule(diagram, live);
        for (int state = 0; state < diagram.states(); state++) {
            if (!rule.fits(state)) {
                return Optional.empty();
            }
        }
        return Optional.of(rule.circuit());
    }

    /** Whether the node ignores its cell or tells only live from dead. The first to look defines what is live. */
    private static boolean splitsAlike(Decision node, BitSet live) {
        BitSet unlikeZero = new BitSet();
        for (int run = 1; run < node.ends.length; run++) {
            if (node.children[run].id != node.children[run % 2].id) {
                return false;
            }
            unlikeZero.set(node.ends[run - 1], node.ends[run], run % 2 == 1);
        }
        if (live.isEmpty()) {
            live.or(unlikeZero);
        }
        return unlikeZero.isEmpty() || unlikeZero.equals(live);
    }

    private boolean fits(int state) {
        int alone = next(state, 0);
        int other = alone;
        BitSet on = new BitSet();
        for (int cells = 0; cells < Transitions.NEIGHBOURHOODS; cells++) {
            int next = next(state, cells);
            if (next != alone) {
                if (other != alone && other != next) {
                    return false;
                }
                other = next;
                on.set(cells);
            }
        }
        // Read as survival, a live cell's verdict is the familiar one and costs the least.
        int side = liveStates.get(state) ? 1 : 0;
        boolean survivesAlone = side == 1 && liveStates.get(alone);
        outcomes[state] = survivesAlone ? new int[] {other, alone} : new int[] {alone, other};
        if (on.isEmpty()) {
            return true;
        }
        if (survivesAlone) {
            on.flip(0, Transitions.NEIGHBOURHOODS);
        }
        if (verdicts[side] == null) {
            verdicts[side] = on;
        }
        return on.equals(verdicts[side]);
    }

    private int next(int state, int cells) {
        int live = Math.max(0, liveStates.nextSetBit(0));
        return diagram.next((dx, dy) -> dx == 0 && dy == 0 ? state : Transitions.cell(cells, dx, dy) * live);
    }

    private Circuit circuit() {
        StatePlanes cell = new StatePlanes(diagram.states());
        Signal verdict = Verdict.of(Transitions.of(this::isOn)).given(cell.where(liveStates::get));
        List<Signal> next = new ArrayList<>();
        for (int plane = 0; plane < cell.planes(); plane++) {
            int bit = 1 << plane;
            Signal responds = cell.where(state -> ((outcomes[state][0] ^ outcomes[state][1]) & bit) != 0);
            next.add(cell.where(state -> (outcomes[state][0] & bit) != 0).xor(responds.and(verdict)));
        }
        return Circuit.of(next);
    }

    private boolean isOn(int cells) {
        BitSet on = verdicts[(cells & Transitions.CENTRE) == 0 ? 0 : 1];
        return on != null && on.get(cells);
    }
}
