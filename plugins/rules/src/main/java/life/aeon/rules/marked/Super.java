package life.aeon.rules.marked;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Signal;
import life.aeon.rules.logic.Neighbourhood;
import life.aeon.rules.logic.StatePlanes;
import life.aeon.rules.logic.Verdict;

/** History's states, more colours of live cell, and labels. Odd states are live. */
public final class Super extends Marking {
    private static final List<State> MORE_STATES = List.of(
            new State("trail stopper, alive", 0xE8A5F0, true),
            new State("trail stopper, dead", 0x7D2E8C, false),
            new State("second colour", 0x35C2F2, true),
            new State("second trail", 0x175570, false),
            new State("third colour", 0xFF9A2E, true),
            new State("third trail", 0x73420F, false),
            new State("no trail 1", 0xF5F5F5, true),
            new State("passing label", 0x8C8C5A, false),
            new State("no trail 2", 0xFF6F91, true),
            new State("erasable label", 0xB8A978, false),
            new State("no trail 3", 0x9BE564, true),
            new State("label 1", 0x9C4F6B, false),
            new State("no trail 4", 0x4DE8C2, true),
            new State("label 2", 0x4F9C6B, false),
            new State("no trail 5", 0x9D8CFF, true),
            new State("label 3", 0x4F6B9C, false),
            new State("no trail 6", 0xFFC9A0, true),
            new State("hidden label", 0x2B2B33, false),
            new State("no trail 7", 0xC6E2FF, true));

    private static final int FIRST_WITHOUT_TRAIL = 13;

    private final StatePlanes cell = new StatePlanes(states());

    public Super() {
        super(Stream.concat(History.STATES.stream(), MORE_STATES.stream()).toList());
    }

    @Override
    public Circuit circuit(Verdict verdict, Neighbourhood around) {
        Signal live = Signal.plane(0);
        Signal wall = cell.isAnyOf(6);
        Signal nearWall = around.near(wall);
        Signal erased = nearWall.and(cell.where(state -> state == 7 || state == 8 || state >= FIRST_WITHOUT_TRAIL));
        Signal nextLive =
                verdict.given(live).and(wall.or(erased).or(live.and(nearWall)).not());
        Signal changes = live.xor(nextLive);
        Signal takesColour = nextLive.and(cell.where(state -> state % 2 == 0 && state != 4 && state != 8));
        List<Signal> colour = birthColour(around);
        List<Signal> unchanged = labels(around);

        List<Signal> next = new ArrayList<>(List.of(nextLive));
        for (int plane = 1; plane < cell.planes(); plane++) {
            int bit = 1 << plane;
            Signal switched = cell.where(
                    state -> (switched(state) & bit) != 0, state -> state % 2 == 1 || state == 4 || state == 8);
            Signal changed = takesColour.choose(colour.get(plane), switched);
            next.add(changes.choose(changed, unchanged.get(plane)).and(erased.not()));
        }
        return Circuit.of(next);
    }

    /** What a live cell dies to, or a marked site is born as. */
    private static int switched(int state) {
        if (state % 2 == 0 || state == 5) {
            return state - 1;
        }
        return state < FIRST_WITHOUT_TRAIL ? state + 1 : 0;
    }

    /** The planes of a cell that is neither born nor dies. Only labels change then. */
    private List<Signal> labels(Neighbourhood around) {
        Signal stirred = around.near(Signal.plane(0).or(cell.isAnyOf(14)));
        Signal near18 = around.near(cell.isAnyOf(18));
        List<Signal> planes = new ArrayList<>();
        for (int plane = 0; plane < cell.planes(); plane++) {
            planes.add(Signal.plane(plane));
        }
        relabel(planes, 14, Signal.TRUE, 0);
        relabel(planes, 16, stirred, 14);
        relabel(planes, 18, around.near(cell.isAnyOf(22)), 22);
        relabel(planes, 20, near18, 18);
        relabel(planes, 22, around.near(cell.isAnyOf(20)), 20);
        relabel(planes, 24, stirred.or(near18), 18);
        return planes;
    }

    private void relabel(List<Signal> planes, int from, Signal condition, int to) {
        Signal applies = cell.isAnyOf(from).and(condition);
        for (int bits = from ^ to; bits != 0; bits &= bits - 1) {
            int plane = Integer.numberOfTrailingZeros(bits);
            planes.set(plane, planes.get(plane).xor(applies));
        }
    }

    /** The planes of a newborn cell: the one colour around it, where the marked cells there allow; else 13 or 1. */
    private List<Signal> birthColour(Neighbourhood around) {
        Signal coloured = cell.where(state -> state % 2 == 1 && state >= 9);
        Signal ordinary = around.near(cell.isAnyOf(1, 5));
        Signal marked = around.near(cell.isAnyOf(3));
        Signal stopper = around.near(cell.isAnyOf(7));
        Signal withTrail = around.near(cell.isAnyOf(9, 11));
        List<Signal> seen = new ArrayList<>(List.of(Signal.TRUE));
        Signal mixed = Signal.FALSE;
        for (int plane = 1; plane < cell.planes(); plane++) {
            seen.add(around.near(coloured.and(Signal.plane(plane))));
            mixed = mixed.or(seen.get(plane)
                    .and(around.near(coloured.and(Signal.plane(plane).not()))));
        }
        Signal anyColour = seen.get(3).or(seen.get(4));
        Signal inherits = anyColour.and(
                mixed.or(ordinary).or(withTrail.choose(marked, stopper)).not());
        Signal withoutTrail =
                anyColour.or(stopper).and(ordinary.or(marked).or(withTrail).not());
        List<Signal> colour = new ArrayList<>();
        for (int plane = 0; plane < cell.planes(); plane++) {
            Signal otherwise = (FIRST_WITHOUT_TRAIL >> plane & 1) == 0 ? Signal.FALSE : withoutTrail;
            colour.add(plane == 0 ? Signal.TRUE : inherits.choose(seen.get(plane), otherwise));
        }
        return colour;
    }
}
