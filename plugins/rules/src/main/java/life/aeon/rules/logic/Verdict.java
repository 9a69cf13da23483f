package life.aeon.rules.logic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Signal;

/**
 * A small circuit for a two-state rule. Most rules depend on little but the number of live neighbours, so it counts
 * them with adders, finds one more wire for the arrangements that defy their count, and searches for the function of
 * those few wires. A rule that has little to do with counts is minimised directly.
 */
public final class Verdict {
    private static final int COUNT_BREADTH = 8;
    private static final int SHAPE_BREADTH = 2;

    /** Symmetric shapes cost too many gates to improve on a circuit smaller than this. */
    private static final int SHAPES_REPAY_FROM = 36;

    private final Literal result;

    private Verdict(Literal result) {
        this.result = result;
    }

    /** Takes a few milliseconds. */
    public static Verdict of(Transitions rule) {
        Goal exceptions = exceptions(rule);
        if (exceptions.ones() == 0) {
            return fromFewWires(rule, new Cells().centreAndCount(rule.neighboursRead()));
        }
        Verdict patched = patched(rule, exceptions, false);
        if (!rule.isIsotropic()) {
            return smaller(patched, direct(rule));
        }
        return Gates.count(patched.circuit()) < SHAPES_REPAY_FROM
                ? patched
                : smaller(patched, patched(rule, exceptions, true));
    }

    /** Whether each cell is on in the next generation, given which cells count as live. */
    public Signal given(Signal live) {
        Signal signal = result.wire().signal(live, new HashMap<>());
        return result.inverted() ? signal.not() : signal;
    }

    /** The two-state step. */
    public Circuit circuit() {
        return Circuit.of(List.of(given(Signal.plane(0))));
    }

    private static Verdict smaller(Verdict a, Verdict b) {
        return Gates.count(b.circuit()) < Gates.count(a.circuit()) ? b : a;
    }

    /** Among neighbourhoods of one centre and count that disagree, on for the minority and off for the others. */
    private static Goal exceptions(Transitions rule) {
        int counted = rule.neighboursRead();
        int[][] votes = new int[2 * 9][2];
        for (int cells = 0; cells < Transitions.NEIGHBOURHOODS; cells++) {
            votes[group(cells, counted)][rule.isOn(cells) ? 1 : 0]++;
        }
        Goal exceptions = new Goal(Cells.WORDS);
        for (int cells = 0; cells < Transitions.NEIGHBOURHOODS; cells++) {
            int[] vote = votes[group(cells, counted)];
            if (vote[0] != 0 && vote[1] != 0) {
                exceptions.require(cells, rule.isOn(cells) == (vote[1] <= vote[0]));
            }
        }
        return exceptions;
    }

    private static int group(int cells, int counted) {
        return 2 * Integer.bitCount(cells & counted) + ((cells & Transitions.CENTRE) == 0 ? 0 : 1);
    }

    private static Verdict patched(Transitions rule, Goal exceptions, boolean symmetric) {
        Cells cells = new Cells();
        List<Wire> wires = new ArrayList<>(cells.centreAndCount(rule.neighboursRead()));
        wires.forEach(Cells::pay);
        Pool pool = new Pool();
        wires.forEach(pool::add);
        cells.all().forEach(pool::add);
        if (symmetric) {
            cells.symmetricShapes().forEach(pool::add);
        } else {
            pool.addGates(cells.all(), cells.all());
        }
        pool.addGates(wires, wires);
        wires.add(new Minimiser(pool.wires()).solve(exceptions, SHAPE_BREADTH).wire());
        return fromFewWires(rule, wires);
    }

    private static Verdict direct(Transitions rule) {
        Cells cells = new Cells();
        Pool pool = new Pool();
        cells.all().forEach(pool::add);
        pool.addGates(cells.all(), cells.all());
        Goal goal = new Goal(Cells.WORDS);
        for (int sample = 0; sample < Transitions.NEIGHBOURHOODS; sample++) {
            goal.require(sample, rule.isOn(sample));
        }
        return new Verdict(new Minimiser(pool.wires()).solve(goal, SHAPE_BREADTH));
    }

    /** The rule as a function of at most six wires that determine it. Their joint values are the 64 samples. */
    private static Verdict fromFewWires(Transitions rule, List<Wire> wires) {
        Goal goal = new Goal(1);
        for (int cells = 0; cells < Transitions.NEIGHBOURHOODS; cells++) {
            int sample = 0;
            for (int i = 0; i < wires.size(); i++) {
                sample |= wires.get(i).value(cells) ? 1 << i : 0;
            }
            goal.require(sample, rule.isOn(cells));
        }
        Pool pool = new Pool();
        for (int i = 0; i < wires.size(); i++) {
            pool.add(wires.get(i).alias(new long[] {Cells.stripe(i) & (goal.on[0] | goal.off[0])}));
        }
        List<Wire> inputs = List.copyOf(pool.wires());
        pool.addGates(pool.addGates(inputs, inputs), inputs);
        return new Verdict(new Minimiser(pool.wires()).solve(goal, COUNT_BREADTH));
    }
}
