package life.aeon.api.rule;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.List;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Pattern;

/** A cellular automaton: its states, its step and the surface on which it runs. Immutable. */
public final class Rule {
    private final String name;
    private final int states;
    private final List<Step> steps;
    private final Topology topology;

    private Rule(String name, int states, List<Step> steps, Topology topology) {
        checkArgument(states >= 2 && states <= Pattern.MAX_STATE + 1, "a rule has 2 to 256 states");
        checkArgument(steps.size() == 1 || steps.size() == 2, "a rule has one step, or one for each parity");
        this.name = name;
        this.states = states;
        this.steps = steps;
        this.topology = topology;
    }

    /**
     * A rule on the unbounded plane.
     *
     * @param steps one step; or two, taken from even and from odd generations
     */
    public static Rule of(String name, int states, Step... steps) {
        return new Rule(name, states, List.of(steps), Topology.UNBOUNDED);
    }

    /** The canonical spelling, with the topology's suffix. */
    public String name() {
        return name;
    }

    public int states() {
        return states;
    }

    /** The bits that a state needs. */
    public int planes() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(states - 1);
    }

    /** One step; or two, taken from even and from odd generations. */
    public List<Step> steps() {
        return steps;
    }

    /** The step that leads from this generation to the next. */
    public Step stepFrom(BigInteger generation) {
        return steps.get(generation.testBit(0) ? steps.size() - 1 : 0);
    }

    /** How many cells away a cell can affect another in one generation. */
    public int range() {
        return Math.max(steps.get(0).range(), steps.get(steps.size() - 1).range());
    }

    public Topology topology() {
        return topology;
    }

    /** Refuses a pattern that has a state which this rule lacks. */
    public void checkStates(Pattern pattern) {
        if (1 << pattern.root().planes() > states && pattern.maxState() >= states) {
            throw new AeonException("the pattern has state " + pattern.maxState() + ", but " + name
                    + " has only states 0 to " + (states - 1));
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
