package life.aeon.rules.table;

import static life.aeon.rules.table.Layout.CENTRE;
import static life.aeon.rules.table.Layout.E;
import static life.aeon.rules.table.Layout.N;
import static life.aeon.rules.table.Layout.NE;
import static life.aeon.rules.table.Layout.NW;
import static life.aeon.rules.table.Layout.S;
import static life.aeon.rules.table.Layout.SE;
import static life.aeon.rules.table.Layout.SW;
import static life.aeon.rules.table.Layout.W;

import java.util.ArrayList;
import java.util.List;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Lattice;
import life.aeon.api.rule.Offset;

/** Reads a {@code @TREE} section. */
final class TreeReader {
    /** A tree of four neighbours reads the last five. */
    private static final List<Offset> ORDER = List.of(NW, NE, SW, SE, N, W, E, S, CENTRE);

    private final Section section;
    private final List<Decision> nodes = new ArrayList<>();
    private final List<Integer> depths = new ArrayList<>();
    private int states;
    private int neighbours;
    private int nodeCount;

    private TreeReader(Section section) {
        this.section = section;
    }

    static Diagram read(Section section) {
        TreeReader reader = new TreeReader(section);
        while (reader.states == 0 || reader.neighbours == 0 || reader.nodeCount == 0) {
            reader.readSetting(section.advance() ? section.words() : List.of());
        }
        return reader.readNodes();
    }

    private void readSetting(List<String> words) {
        switch (words.size() < 2 ? "" : words.get(0)) {
            case "num_states" -> states = section.number(words.get(1), 2, Pattern.MAX_STATE + 1, "a number of states");
            case "num_neighbors" -> neighbours = section.number(words.get(1), 4, 8, "a number of neighbours");
            case "num_nodes" -> nodeCount = section.number(words.get(1), 1, Integer.MAX_VALUE, "a number of nodes");
            default -> throw section.error("a tree begins with num_states, num_neighbors and num_nodes");
        }
        if (neighbours % 4 != 0) {
            throw section.error("a tree has 4 or 8 neighbours");
        }
    }

    private Diagram readNodes() {
        Decisions decisions = new Decisions(states);
        while (section.advance()) {
            readNode(section.words(), decisions);
        }
        if (nodes.size() != nodeCount) {
            throw section.error("the tree has " + nodes.size() + " nodes, but num_nodes is " + nodeCount);
        }
        if (depths.get(nodeCount - 1) != neighbours + 1) {
            throw section.error("the last node must have depth " + (neighbours + 1));
        }
        List<Offset> inputs = ORDER.subList(ORDER.size() - 1 - neighbours, ORDER.size());
        return new Diagram(states, inputs, nodes.get(nodeCount - 1), Lattice.SQUARE);
    }

    private void readNode(List<String> words, Decisions decisions) {
        if (words.size() != states + 1) {
            throw section.error("a node is a depth and " + states + " entries");
        }
        int depth = section.number(words.get(0), 1, neighbours + 1, "a depth");
        Decision[] byState = new Decision[states];
        for (int state = 0; state < states; state++) {
            String word = words.get(state + 1);
            byState[state] =
                    depth == 1 ? decisions.result(section.number(word, 0, states - 1, "a state")) : child(word, depth);
        }
        nodes.add(decisions.branch(byState));
        depths.add(depth);
    }

    private Decision child(String word, int parentDepth) {
        int index = section.number(word, 0, nodes.size() - 1, "an earlier node");
        if (depths.get(index) != parentDepth - 1) {
            throw section.error("node " + index + " does not have depth " + (parentDepth - 1));
        }
        return nodes.get(index);
    }
}
