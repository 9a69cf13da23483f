package life.aeon.rules.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A node of a decision diagram: it reads one cell and leads, by runs of states, to nodes that read the next. Nodes
 * come from {@link Decisions}, so two that decide alike are the same object.
 */
final class Decision {
    /** Where no transition matches, at any depth. */
    static final Decision NONE = new Decision(-1, new int[0], new Decision[0]);

    /** A result's id is its state. */
    final int id;

    /** Run i covers the states from the previous end up to but excluding {@code ends[i]}. */
    final int[] ends;

    final Decision[] children;

    /** Whether every path from here reaches a result. */
    final boolean total;

    private final int hash;

    Decision(int id, int[] ends, Decision[] children) {
        this.id = id;
        this.ends = ends;
        this.children = children;
        boolean allTotal = id >= 0;
        int mixed = ends.length == 0 ? id : 0;
        for (int run = 0; run < ends.length; run++) {
            allTotal &= children[run].total;
            mixed = (Integer.rotateLeft(mixed, 13) + (children[run].id << Byte.SIZE) + ends[run]) * 0x9E3779B1;
        }
        total = allTotal;
        hash = mixed;
    }

    boolean isResult() {
        return ends.length == 0;
    }

    Decision child(int state) {
        int found = Arrays.binarySearch(ends, state + 1);
        return children[found < 0 ? ~found : found];
    }

    @Override
    public boolean equals(@Nullable Object object) {
        if (!(object instanceof Decision other) || !Arrays.equals(ends, other.ends)) {
            return false;
        }
        for (int run = 0; run < ends.length; run++) {
            if (children[run].id != other.children[run].id) {
                return false;
            }
        }
        return !isResult() || id == other.id;
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
