package life.aeon.rules.logic;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import life.aeon.rules.logic.Wire.Op;
import org.jspecify.annotations.Nullable;

/** Gathers the candidate wires for a {@link Minimiser}. */
final class Pool {
    private final List<Wire> wires = new ArrayList<>();
    private final Set<Wire> members = new HashSet<>();
    private final Set<Object> functions = new HashSet<>();

    List<Wire> wires() {
        return wires;
    }

    /** Adds a wire and whatever it is made of. */
    void add(@Nullable Wire wire) {
        if (wire != null && members.add(wire)) {
            if (wire.second != null) {
                add(wire.first);
                add(wire.second);
            }
            functions.add(function(wire));
            wires.add(wire);
        }
    }

    /** Adds and returns each new function that is one gate over a wire from each list. The lists may be one. */
    List<Wire> addGates(List<Wire> these, List<Wire> those) {
        int start = wires.size();
        for (Wire a : these) {
            for (Wire b : those) {
                if (a == b) {
                    break;
                }
                offer(a.and(b));
                offer(a.or(b));
                offer(a.xor(b));
                offer(a.gate(Op.AND_NOT, b));
                offer(b.gate(Op.AND_NOT, a));
            }
        }
        return new ArrayList<>(wires.subList(start, wires.size()));
    }

    private void offer(Wire wire) {
        if (functions.add(function(wire))) {
            wires.add(wire);
        }
    }

    /** The multiplier, being odd, loses nothing, and spreads words whose halves are alike over a hash table. */
    private static Object function(Wire wire) {
        return wire.values.length == 1
                ? Long.valueOf(wire.values[0] * 0x9E3779B97F4A7C15L)
                : LongBuffer.wrap(wire.values);
    }
}
