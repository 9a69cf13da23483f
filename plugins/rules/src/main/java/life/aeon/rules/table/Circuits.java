package life.aeon.rules.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Offset;
import life.aeon.api.rule.Signal;
import life.aeon.api.rule.Step;
import life.aeon.rules.logic.Gates;
import life.aeon.rules.logic.StatePlanes;

/** Turns a diagram into gates, where few enough will do to beat a look-up for every cell. */
final class Circuits {
    private static final int MAX_GATES = 150;

    private final Diagram diagram;
    private final StatePlanes cell;
    private final Map<Decision, List<Signal>> made = new HashMap<>();

    private Circuits(Diagram diagram) {
        this.diagram = diagram;
        cell = new StatePlanes(diagram.states());
    }

    static Step stepOf(Diagram diagram) {
        List<Set<Decision>> layers = diagram.layers();
        Optional<Circuit> circuit = DisguisedRule.circuit(diagram, layers);
        if (circuit.isEmpty() && choices(layers) <= MAX_GATES) {
            circuit = Optional.of(Circuit.of(new Circuits(diagram).planes(diagram.root(), 0)));
        }
        return circuit.isPresent() && Gates.count(circuit.get()) <= MAX_GATES ? circuit.get() : diagram.toTree();
    }

    /** Each costs a gate at least. */
    private static int choices(List<Set<Decision>> layers) {
        int choices = 0;
        for (Set<Decision> layer : layers) {
            for (Decision node : layer) {
                choices += node.children.length == 1 ? 0 : new LinkedHashSet<>(List.of(node.children)).size() - 1;
            }
        }
        return choices;
    }

    /** The bits of the result that a node leads to. */
    private List<Signal> planes(Decision node, int depth) {
        List<Signal> planes = made.get(node);
        if (planes == null) {
            planes = node.isResult() ? constant(node.id) : choice(node, depth);
            made.put(node, planes);
        }
        return planes;
    }

    private List<Signal> constant(int state) {
        List<Signal> planes = new ArrayList<>();
        for (int plane = 0; plane < cell.planes(); plane++) {
            planes.add((state >> plane & 1) == 0 ? Signal.FALSE : Signal.TRUE);
        }
        return planes;
    }

    private List<Signal> choice(Decision node, int depth) {
        Offset input = diagram.inputs().get(depth);
        List<Decision> children = List.copyOf(new LinkedHashSet<>(List.of(node.children)));
        List<Signal> planes = new ArrayList<>(planes(children.get(0), depth + 1));
        for (Decision child : children.subList(1, children.size())) {
            Signal taken = cell.where(state -> node.child(state).equals(child)).at(input.dx(), input.dy());
            List<Signal> ofChild = planes(child, depth + 1);
            for (int plane = 0; plane < planes.size(); plane++) {
                planes.set(plane, taken.choose(ofChild.get(plane), planes.get(plane)));
            }
        }
        return planes;
    }
}
