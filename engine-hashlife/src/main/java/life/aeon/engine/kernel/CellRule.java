package life.aeon.engine.kernel;

import life.aeon.api.rule.DecisionTree;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Step;

/** A step of range 1 applied to one cell of a picture that holds a byte for each cell. Thread-safe. */
public final class CellRule {
    private final Step step;
    private final int rowLength;

    /** A decision tree's table and the distances to its inputs; empty for any other step. */
    private final int[] table;

    private final int[] distances;
    private final int root;

    public CellRule(Step step, int rowLength) {
        this.step = step;
        this.rowLength = rowLength;
        if (step instanceof DecisionTree tree) {
            table = tree.table();
            root = tree.root();
            distances = new int[tree.inputs().size()];
            for (int i = 0; i < distances.length; i++) {
                distances[i] = tree.inputs().get(i).dy() * rowLength
                        + tree.inputs().get(i).dx();
            }
        } else {
            table = new int[0];
            distances = new int[0];
            root = 0;
        }
    }

    /** The rule's step from even generations, and from odd ones. */
    public static CellRule[] byParity(Rule rule, int rowLength) {
        CellRule even = new CellRule(rule.steps().getFirst(), rowLength);
        return new CellRule[] {
            even, rule.steps().size() == 1 ? even : new CellRule(rule.steps().get(1), rowLength)
        };
    }

    /** The next state of the cell at this index, which has neighbours on every side. */
    public int next(byte[] cells, int index) {
        if (table.length == 0) {
            return step.next((dx, dy) -> Byte.toUnsignedInt(cells[index + dy * rowLength + dx]));
        }
        int at = root;
        for (int distance : distances) {
            at = table[at + Byte.toUnsignedInt(cells[index + distance])];
        }
        return at;
    }
}
