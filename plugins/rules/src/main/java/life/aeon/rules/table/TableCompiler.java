package life.aeon.rules.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import life.aeon.api.rule.Offset;
import org.jspecify.annotations.Nullable;

/** Folds a table's transitions, in all their symmetric forms, into one diagram that reads the centre first. */
final class TableCompiler {
    private final Decisions decisions;

    private TableCompiler(int states) {
        decisions = new Decisions(states);
    }

    static Diagram compile(int states, Layout layout, String symmetry, List<Transition> transitions) {
        TableCompiler compiler = new TableCompiler(states);
        List<int[]> arrangements = layout.arrangements(symmetry);
        List<Decision> choices = new ArrayList<>();
        for (Transition transition : transitions) {
            Decision neighbours = symmetry.equals(Layout.PERMUTE)
                    ? compiler.inAnyOrder(transition)
                    : compiler.inAnyOf(arrangements, transition);
            choices.add(compiler.decisions.when(transition.centre(), neighbours));
        }
        choices.add(compiler.unchanged(states, layout.ring().size()));
        List<Offset> inputs = new ArrayList<>(List.of(Layout.CENTRE));
        inputs.addAll(layout.ring());
        return new Diagram(states, inputs, compiler.decisions.firstOf(choices), layout.lattice());
    }

    private Decision unchanged(int states, int neighbours) {
        BitSet any = new BitSet();
        any.set(0, states);
        Decision[] byCentre = new Decision[states];
        for (int state = 0; state < states; state++) {
            byCentre[state] = decisions.result(state);
            for (int i = 0; i < neighbours; i++) {
                byCentre[state] = decisions.when(any, byCentre[state]);
            }
        }
        return decisions.branch(byCentre);
    }

    private Decision inAnyOf(List<int[]> arrangements, Transition transition) {
        List<Decision> chains = new ArrayList<>();
        for (int[] listed : arrangements) {
            Decision chain = decisions.result(transition.result());
            for (int place = listed.length - 1; place >= 0; place--) {
                chain = decisions.when(transition.neighbours().get(listed[place]), chain);
            }
            chains.add(chain);
        }
        return decisions.firstOf(chains);
    }

    /** Works on subsets of the listed neighbours, of which there are 256 at most, and never on their 40,320 orders. */
    private Decision inAnyOrder(Transition transition) {
        @Nullable
        Decision[] bySubset = new Decision[1 << transition.neighbours().size()];
        bySubset[0] = decisions.result(transition.result());
        return matching(bySubset.length - 1, transition.neighbours(), bySubset);
    }

    private Decision matching(int subset, List<BitSet> neighbours, @Nullable Decision[] bySubset) {
        Decision node = bySubset[subset];
        if (node == null) {
            node = Decision.NONE;
            List<BitSet> tried = new ArrayList<>();
            for (int rest = subset; rest != 0; rest &= rest - 1) {
                BitSet next = neighbours.get(Integer.numberOfTrailingZeros(rest));
                if (!tried.contains(next)) {
                    tried.add(next);
                    Decision others = matching(subset ^ Integer.lowestOneBit(rest), neighbours, bySubset);
                    node = decisions.orElse(node, decisions.when(next, others));
                }
            }
            bySubset[subset] = node;
        }
        return node;
    }
}
