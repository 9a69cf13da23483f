package life.aeon.api.rule;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Pattern;
import org.jspecify.annotations.Nullable;

/** A cellular automaton: its states, its step and the surface on which it runs. Immutable. */
public final class Rule {
    private final String baseName;
    private final int states;
    private final List<Step> steps;
    private final Topology topology;
    private final Extras extras;

    /** What plays no part in stepping. */
    private record Extras(
            Appearance appearance,
            @Nullable String definition,
            @Nullable Marks marks,
            List<String> markedNames) {}

    private record Marks(Rule plain, BitSet liveStates) {}

    private Rule(String baseName, int states, List<Step> steps, Topology topology, Extras extras) {
        checkArgument(states >= 2 && states <= Pattern.MAX_STATE + 1, "a rule has 2 to 256 states");
        checkArgument(steps.size() == 1 || steps.size() == 2, "a rule has one step, or one for each parity");
        this.baseName = baseName;
        this.states = states;
        this.steps = steps;
        this.topology = topology;
        this.extras = extras;
    }

    /**
     * A rule on the unbounded plane.
     *
     * @param steps one step; or two, taken from even and from odd generations
     */
    public static Rule of(String name, int states, Step... steps) {
        return new Rule(
                name, states, List.of(steps), Topology.UNBOUNDED, new Extras(Appearance.PLAIN, null, null, List.of()));
    }

    /**
     * This rule on another surface. A {@link NeighbourCount} needs a plane or a torus, and widens any side that is
     * less than twice its range.
     */
    public Rule on(Topology grid) {
        if (steps.getFirst() instanceof NeighbourCount) {
            if (grid.kind() != Topology.Kind.PLANE && grid.kind() != Topology.Kind.TORUS) {
                throw new AeonException("a long-range rule runs only on a plane (:P) or a torus (:T)");
            }
            grid = new Topology(grid.kind(), widened(grid.width()), widened(grid.height()), grid.seam(), grid.shift());
        }
        return new Rule(baseName, states, steps, grid, extras);
    }

    private int widened(int side) {
        return side == 0 ? 0 : Math.max(side, 2 * range());
    }

    public Rule withAppearance(Appearance appearance) {
        return with(new Extras(appearance, extras.definition, extras.marks, extras.markedNames));
    }

    /** Attaches the text of the {@code .rule} file that defines this rule, with its line endings made uniform. */
    public Rule withDefinition(String text) {
        String tidy = String.join("\n", text.lines().toList()).stripTrailing() + "\n";
        return with(new Extras(extras.appearance, tidy, extras.marks, extras.markedNames));
    }

    /** Declares this rule a two-state rule with marks added. State 1 must be among the states that are live in it. */
    public Rule withPlain(Rule plain, BitSet liveStates) {
        Marks marks = new Marks(plain, (BitSet) liveStates.clone());
        return with(new Extras(extras.appearance, extras.definition, marks, extras.markedNames));
    }

    /** Names the rules that add marks to this one. */
    public Rule withMarkedNames(List<String> names) {
        return with(new Extras(extras.appearance, extras.definition, extras.marks, List.copyOf(names)));
    }

    private Rule with(Extras newExtras) {
        return new Rule(baseName, states, steps, topology, newExtras);
    }

    /** The canonical spelling, with the topology's suffix. */
    public String name() {
        return baseName + topology.suffix();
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
        return Math.max(steps.getFirst().range(), steps.getLast().range());
    }

    public Topology topology() {
        return topology;
    }

    public Appearance appearance() {
        return extras.appearance;
    }

    /** The text of the {@code .rule} file that this rule came from, from its {@code @RULE} line on. */
    public Optional<String> definition() {
        return Optional.ofNullable(extras.definition);
    }

    /** Whether this rule is a two-state one with marking states added, as LifeHistory is. */
    public boolean isMarked() {
        return extras.marks != null;
    }

    /** This rule without its marking states, on the same grid. Any other rule is its own plain rule. */
    public Rule plain() {
        Marks marks = extras.marks;
        return marks == null ? this : marks.plain.on(topology);
    }

    /** The cells as the {@linkplain #plain plain rule} sees them. */
    public Pattern toPlain(Pattern pattern) {
        Marks marks = extras.marks;
        return marks == null ? pattern : pattern.mapStates(state -> marks.liveStates.get(state) ? 1 : 0);
    }

    /** The full names of the rules that add marks to the plain rule, such as LifeHistory; often none. */
    public List<String> markedNames() {
        return plain().extras.markedNames.stream()
                .map(name -> name + topology.suffix())
                .toList();
    }

    /**
     * Converts a pattern of another rule to this one. Marks and ages go unless they mean the same here. Nothing else
     * changes, so the result may still fail {@link #checkStates}, or reach beyond this rule's grid.
     */
    public Pattern adopt(Pattern pattern, Rule from) {
        if (from.appearance().statesAreAges() && !appearance().statesAreAges()) {
            return pattern.mapStates(age -> 1);
        }
        Marks own = extras.marks;
        Marks theirs = from.extras.marks;
        boolean sameMarks = own != null
                && theirs != null
                && own.liveStates.get(0, from.states).equals(theirs.liveStates);
        return sameMarks ? pattern : from.toPlain(pattern);
    }

    /** Refuses a pattern that has a state which this rule lacks. */
    public void checkStates(Pattern pattern) {
        if (1 << pattern.root().planes() > states && pattern.maxState() >= states) {
            throw new AeonException("the pattern has state " + pattern.maxState() + ", but " + name()
                    + " has only states 0 to " + (states - 1));
        }
    }

    /** Rules are equal when their names, grids, steps and definitions are. */
    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Rule other
                && name().equals(other.name())
                && states == other.states
                && steps.equals(other.steps)
                && definition().equals(other.definition());
    }

    @Override
    public int hashCode() {
        return name().hashCode();
    }

    @Override
    public String toString() {
        return name();
    }
}
