package life.aeon.rules.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.aeon.api.AeonException;

/** Makes and combines the nodes of one rule's decision diagram, within limits on memory and time. */
final class Decisions {
    private static final int MAX_NODES = 1_000_000;
    private static final long MAX_STORED_RUNS = 12_000_000;
    private static final long MAX_WORK = 40_000_000;

    /** Slots in the memo of {@link #orElse}, which forgets on a collision. */
    private static final int MEMO_BITS = 15;

    private final int states;
    private final Decision[] results;
    private final Map<Decision, Decision> nodes = new HashMap<>();
    private final long[] memoKeys = new long[1 << MEMO_BITS];
    private final Decision[] memoValues = new Decision[1 << MEMO_BITS];
    private long storedRuns;
    private long work;

    Decisions(int states) {
        this.states = states;
        results = new Decision[states];
        for (int state = 0; state < states; state++) {
            results[state] = new Decision(state, new int[0], new Decision[0]);
        }
    }

    Decision result(int state) {
        return results[state];
    }

    /** The node that leads from each state to its entry. */
    Decision branch(Decision[] byState) {
        Runs runs = new Runs(states);
        for (int state = 0; state < states; state++) {
            runs.add(state + 1, byState[state]);
        }
        return runs.node();
    }

    /** The node that leads to {@code then} from the given states, and matches no other. */
    Decision when(BitSet given, Decision then) {
        Runs runs = new Runs(Math.min(states, 2 * given.cardinality() + 1));
        for (int state = 0; state < states; ) {
            boolean inside = given.get(state);
            int end = inside ? given.nextClearBit(state) : given.nextSetBit(state);
            state = end < 0 ? states : end;
            runs.add(state, inside ? then : Decision.NONE);
        }
        return runs.node();
    }

    /** Decides as {@code first} does wherever that matches, and as {@code second} elsewhere. */
    Decision orElse(Decision first, Decision second) {
        if (first.total || second.id < 0 || first.id == second.id) {
            return first;
        }
        if (first.id < 0) {
            return second;
        }
        long key = (long) first.id << Integer.SIZE | second.id;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - MEMO_BITS));
        if (memoKeys[slot] == key) {
            return memoValues[slot];
        }
        Runs runs = new Runs(first.ends.length + second.ends.length);
        for (int i = 0, j = 0; i < first.ends.length; ) {
            int end = Math.min(first.ends[i], second.ends[j]);
            runs.add(end, orElse(first.children[i], second.children[j]));
            i += first.ends[i] == end ? 1 : 0;
            j += second.ends[j] == end ? 1 : 0;
        }
        memoKeys[slot] = key;
        memoValues[slot] = runs.node();
        return memoValues[slot];
    }

    /** The first of the nodes that matches. Halving keeps the nodes made on the way few. */
    Decision firstOf(List<Decision> choices) {
        int half = choices.size() / 2;
        if (half == 0) {
            return choices.isEmpty() ? Decision.NONE : choices.get(0);
        }
        return orElse(firstOf(choices.subList(0, half)), firstOf(choices.subList(half, choices.size())));
    }

    static AeonException tooLarge() {
        return new AeonException("the table expands beyond the limit on a rule's size");
    }

    /** A node being made, from its first state to its last. */
    private final class Runs {
        private final int[] ends;
        private final Decision[] children;
        private int count;

        Runs(int most) {
            ends = new int[most];
            children = new Decision[most];
            work += most;
        }

        void add(int end, Decision child) {
            if (count == 0 || children[count - 1].id != child.id) {
                children[count++] = child;
            }
            ends[count - 1] = end;
        }

        Decision node() {
            if (work > MAX_WORK || nodes.size() > MAX_NODES || storedRuns > MAX_STORED_RUNS) {
                throw tooLarge();
            }
            if (count == 1 && children[0].id < 0) {
                return Decision.NONE;
            }
            Decision node =
                    new Decision(states + nodes.size(), Arrays.copyOf(ends, count), Arrays.copyOf(children, count));
            Decision known = nodes.putIfAbsent(node, node);
            if (known != null) {
                return known;
            }
            storedRuns += count;
            return node;
        }
    }
}
