package life.aeon.rules.range;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import life.aeon.api.AeonException;
import life.aeon.api.rule.Appearance;
import life.aeon.api.rule.Lattice;
import life.aeon.api.rule.NeighbourCount;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Step;
import life.aeon.rules.logic.Fading;
import life.aeon.rules.logic.Transitions;
import life.aeon.rules.logic.Verdict;

/** A stencil with the counts on which cells are born and survive. */
record CountRule(Stencil stencil, BitSet births, BitSet survivals) {
    Rule named(String name) {
        Step[] steps = onDeadBackground().stream().map(CountRule::step).toArray(Step[]::new);
        return Rule.of(name, stencil.stateWeights().length, steps)
                .withAppearance(Appearance.PLAIN.withLattice(stencil.lattice()));
    }

    /** As {@link Transitions#onDeadBackground}, in terms of counts. */
    private List<CountRule> onDeadBackground() {
        int total = Arrays.stream(stencil.weights()).sum();
        int whenEmpty = total * stencil.stateWeights()[0];
        if (whenEmpty < 0 || !births.get(whenEmpty)) {
            return List.of(this);
        }
        boolean negative = Arrays.stream(stencil.weights()).anyMatch(weight -> weight < 0);
        if (stencil.stateWeights().length > 2 || negative || !countsOnlyLiveCells()) {
            throw new AeonException("birth in empty space needs two states, no state weights and no negative weight");
        }
        return survivals.get(total)
                ? List.of(readingComplement(total).complemented(total))
                : List.of(complemented(total), readingComplement(total));
    }

    private boolean countsOnlyLiveCells() {
        return stencil.stateWeights()[1] == 1
                && Arrays.stream(stencil.stateWeights()).sum() == 1;
    }

    private CountRule complemented(int total) {
        return new CountRule(stencil, others(births, total), others(survivals, total));
    }

    private static BitSet others(BitSet counts, int total) {
        BitSet others = (BitSet) counts.clone();
        others.flip(0, total + 1);
        return others;
    }

    private CountRule readingComplement(int total) {
        return new CountRule(stencil, reversed(survivals, total), reversed(births, total));
    }

    private static BitSet reversed(BitSet counts, int total) {
        BitSet reversed = new BitSet();
        counts.get(0, total + 1).stream().forEach(count -> reversed.set(total - count));
        return reversed;
    }

    /** At range 1 the rule is a circuit, which every engine runs. */
    private Step step() {
        boolean triangular = stencil.lattice() == Lattice.TRIANGULAR;
        NeighbourCount step = new NeighbourCount(
                stencil.reach(), stencil.weights(), triangular, births, survivals, stencil.stateWeights());
        if (step.range() > 1 || triangular || !countsOnlyLiveCells()) {
            return step;
        }
        Transitions table = Transitions.of(cells -> step.next((dx, dy) -> Transitions.cell(cells, dx, dy)) == 1);
        return Fading.circuit(Verdict.of(table), stencil.stateWeights().length);
    }
}
