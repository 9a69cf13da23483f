package life.aeon.api.rule;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import life.aeon.api.pattern.Leaf;
import org.jspecify.annotations.Nullable;

/**
 * A step of range 1 as Boolean gates over bit planes. Engines compile it to code that updates hundreds of cells an
 * instruction, so this is the fastest description wherever a few hundred gates suffice.
 */
public final class Circuit implements Step {
    /** What a gate computes. */
    public enum Op {
        FALSE,
        /** Bit {@code first} of the cell's state. */
        PLANE,
        /** Gate {@code first} at the cell {@code second} columns to the east. */
        COLUMN,
        /** Gate {@code first} at the cell {@code second} rows to the south. */
        ROW,
        NOT,
        AND,
        OR,
        XOR
    }

    /** One operation. Unless its {@link Op} says otherwise, the operands are the indices of earlier gates. */
    public record Gate(Op op, int first, int second) {}

    private final List<Gate> gates = new ArrayList<>();
    private final List<Integer> outputs = new ArrayList<>();

    private Circuit() {}

    /**
     * The circuit that gives bit p of the next state as {@code nextPlanes.get(p)}. No path through it may move twice
     * along one axis, or by more than one cell.
     */
    public static Circuit of(List<Signal> nextPlanes) {
        checkArgument(!nextPlanes.isEmpty() && nextPlanes.size() <= Leaf.MAX_PLANES, "a state has 1 to 8 bits");
        Circuit circuit = new Circuit();
        Flattener flattener = new Flattener(circuit.gates, nextPlanes.size());
        for (Signal signal : nextPlanes) {
            circuit.outputs.add(flattener.gateOf(signal));
        }
        return circuit;
    }

    /** Every gate, after those that it reads. */
    public List<Gate> gates() {
        return List.copyOf(gates);
    }

    /** For each plane, the gate that gives its next value. */
    public List<Integer> outputs() {
        return List.copyOf(outputs);
    }

    public int planes() {
        return outputs.size();
    }

    @Override
    public int range() {
        return 1;
    }

    /** Evaluates each gate on a picture of the nine cells, three bits a row, of which the centre is the answer. */
    @Override
    public int next(Surroundings cells) {
        int[] planes = new int[planes()];
        for (int cell = 0; cell < 9; cell++) {
            for (int bits = cells.state(cell % 3 - 1, cell / 3 - 1); bits != 0; bits &= bits - 1) {
                planes[Integer.numberOfTrailingZeros(bits)] |= 1 << cell;
            }
        }
        int[] values = new int[gates.size()];
        for (int i = 0; i < values.length; i++) {
            Gate gate = gates.get(i);
            values[i] = switch (gate.op) {
                case FALSE -> 0;
                case PLANE -> planes[gate.first];
                case COLUMN -> Integer.rotateRight(values[gate.first], gate.second);
                case ROW -> Integer.rotateRight(values[gate.first], 3 * gate.second);
                case NOT -> ~values[gate.first];
                case AND -> values[gate.first] & values[gate.second];
                case OR -> values[gate.first] | values[gate.second];
                case XOR -> values[gate.first] ^ values[gate.second];
            };
        }
        int state = 0;
        for (int plane = 0; plane < planes.length; plane++) {
            state |= (values[outputs.get(plane)] >> 4 & 1) << plane;
        }
        return state;
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Circuit other && code().equals(other.code()) && outputs.equals(other.outputs);
    }

    @Override
    public int hashCode() {
        return code().hashCode();
    }

    /** The gates laid flat, since a record's first {@code equals} or {@code hashCode} costs start-up time. */
    private List<Object> code() {
        List<Object> code = new ArrayList<>();
        for (Gate gate : gates) {
            code.addAll(List.of(gate.op, gate.first, gate.second));
        }
        return code;
    }

    /** Numbers the distinct signals of an expression, inputs first. */
    private static final class Flattener {
        private final List<Gate> gates;
        private final int planes;
        private final IdentityHashMap<Signal, Integer> bySignal = new IdentityHashMap<>();
        private final Map<List<Object>, Integer> byShape = new HashMap<>();

        /** For each gate, the axes along which some path to it has moved: 1 for x, 2 for y. */
        private final List<Integer> movedAxes = new ArrayList<>();

        Flattener(List<Gate> gates, int planes) {
            this.gates = gates;
            this.planes = planes;
        }

        int gateOf(Signal signal) {
            Integer known = bySignal.get(signal);
            if (known == null) {
                known = add(signal);
                bySignal.put(signal, known);
            }
            return known;
        }

        private int add(Signal signal) {
            if (signal.inputs.isEmpty()) {
                checkArgument(signal.argument < planes, "the circuit reads a plane that it does not write");
                return number(signal.op, signal.argument, 0, 0);
            }
            int first = gateOf(signal.inputs.get(0));
            if (signal.inputs.size() == 2) {
                int second = gateOf(signal.inputs.get(1));
                int moved = movedAxes.get(first) | movedAxes.get(second);
                return number(signal.op, Math.min(first, second), Math.max(first, second), moved);
            }
            int axis = signal.op == Op.COLUMN ? 1 : signal.op == Op.ROW ? 2 : 0;
            checkArgument(
                    (movedAxes.get(first) & axis) == 0 && Math.abs(signal.argument) <= 1,
                    "a circuit sees only the eight nearest cells");
            return number(signal.op, first, signal.argument, movedAxes.get(first) | axis);
        }

        private int number(Op op, int first, int second, int moved) {
            Integer known = byShape.putIfAbsent(List.of(op, first, second), gates.size());
            if (known != null) {
                return known;
            }
            gates.add(new Gate(op, first, second));
            movedAxes.add(moved);
            return gates.size() - 1;
        }
    }
}
