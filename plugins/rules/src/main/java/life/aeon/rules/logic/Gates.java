package life.aeon.rules.logic;

import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Circuit.Op;

/** The measure of a circuit's size. */
public final class Gates {
    private Gates() {}

    /** The gates of two inputs. Moves between rows are free, and processors fold negations into other gates. */
    public static int count(Circuit circuit) {
        int count = 0;
        for (Circuit.Gate gate : circuit.gates()) {
            count += gate.op() == Op.AND || gate.op() == Op.OR || gate.op() == Op.XOR ? 1 : 0;
        }
        return count;
    }
}
