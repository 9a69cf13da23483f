package life.aeon.rules.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import life.aeon.api.rule.DecisionTree;
import life.aeon.api.rule.Lattice;
import life.aeon.api.rule.Offset;
import life.aeon.api.rule.Surroundings;

/** A rule as a reduced decision diagram, every path of which reads the inputs in order and ends in a result. */
record Diagram(int states, List<Offset> inputs, Decision root, Lattice lattice) {
    private static final long MAX_TABLE_ENTRIES = 1 << 24;

    int next(Surroundings cells) {
        Decision at = root;
        for (Offset input : inputs) {
            at = at.child(cells.state(input.dx(), input.dy()));
        }
        return at.id;
    }

    /** For each input, the nodes that read it. */
    List<Set<Decision>> layers() {
        List<Set<Decision>> layers = new ArrayList<>();
        Set<Decision> layer = Set.of(root);
        while (layers.size() < inputs.size()) {
            layers.add(layer);
            Set<Decision> below = new LinkedHashSet<>();
            for (Decision node : layer) {
                below.addAll(List.of(node.children));
            }
            layer = below;
        }
        return layers;
    }

    /** Leaves out any input that never matters. */
    DecisionTree toTree() {
        List<Set<Decision>> layers = layers();
        List<Offset> read = new ArrayList<>();
        Map<Decision, Integer> starts = new HashMap<>();
        for (int depth = 0; depth < inputs.size(); depth++) {
            if (depth == 0 || layers.get(depth).stream().anyMatch(node -> node.ends.length > 1)) {
                read.add(inputs.get(depth));
                for (Decision node : layers.get(depth)) {
                    starts.put(node, starts.size() * states);
                }
            }
        }
        if ((long) starts.size() * states > MAX_TABLE_ENTRIES) {
            throw Decisions.tooLarge();
        }
        int[] table = new int[starts.size() * states];
        starts.forEach((node, start) -> {
            for (int state = 0; state < states; state++) {
                table[start + state] = entry(node.child(state), starts);
            }
        });
        return new DecisionTree(read, table, 0);
    }

    private static int entry(Decision node, Map<Decision, Integer> starts) {
        if (node.isResult()) {
            return node.id;
        }
        Integer start = starts.get(node);
        return start != null ? start : entry(node.children[0], starts);
    }
}
