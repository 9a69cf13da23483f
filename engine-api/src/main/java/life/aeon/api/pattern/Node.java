package life.aeon.api.pattern;

import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicLong;
import life.aeon.api.AeonException;
import org.jspecify.annotations.Nullable;

/**
 * An immutable square of cells with side 2^level. Nodes are equal when their cells are, and both {@code equals} and
 * {@code hashCode} take amortized constant time, so a node is a good key for a memo.
 */
public abstract sealed class Node permits Leaf, Branch {
    /** The deepest tree: room for any pattern after 2^16384 generations. */
    public static final int MAX_LEVEL = 16_500;

    private static final AtomicLong NEXT_CLASS = new AtomicLong(1);

    private final int level;
    private final int stateBits;
    private final long hash;

    /**
     * Nodes that share a non-zero value have been compared and found equal. Without it, comparing two copies of a
     * shared tree would visit every path through them.
     */
    private volatile long provenClass;

    Node(int level, int stateBits, long hash) {
        this.level = level;
        this.stateBits = stateBits;
        this.hash = hash;
    }

    /** The one node of this level that has no live cell. */
    public static Node empty(int level) {
        return level == Leaf.LEVEL ? Leaf.EMPTY : Branch.emptyBranch(level);
    }

    /** Refuses a tree deeper than {@link #MAX_LEVEL}. */
    public static void checkLevel(int level) {
        if (level > MAX_LEVEL) {
            throw new AeonException(
                    "the pattern would be more than 2^" + MAX_LEVEL + " cells across, which is the limit");
        }
    }

    public final int level() {
        return level;
    }

    public final boolean isEmpty() {
        return stateBits == 0;
    }

    /** How many bit planes the highest state here needs: 0 when empty, 1 for two states, at most 8. */
    public final int planes() {
        return stateBits;
    }

    /** The number of cells whose state is not 0. */
    public abstract BigInteger population();

    /** The population without allocating, or {@link Long#MAX_VALUE} if it is at least that. */
    public abstract long saturatedPopulation();

    /** A hash of the cells, the same in every run. */
    public final long contentHash() {
        return hash;
    }

    abstract boolean hasSameContent(Node sameLevel);

    static long mix(long hash, long value) {
        long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }

    @Override
    public final int hashCode() {
        return (int) (hash >>> 32);
    }

    @Override
    public final boolean equals(@Nullable Object object) {
        if (this == object) {
            return true;
        }
        if (!(object instanceof Node other) || hash != other.hash || level != other.level) {
            return false;
        }
        long mine = provenClass;
        long theirs = other.provenClass;
        if (mine != 0 && mine == theirs) {
            return true;
        }
        if (!hasSameContent(other)) {
            return false;
        }
        // The older class wins, so that any number of copies settle on one.
        long shared = mine == 0 || theirs == 0 ? mine | theirs : Math.min(mine, theirs);
        if (shared == 0) {
            shared = NEXT_CLASS.getAndIncrement();
        }
        provenClass = shared;
        other.provenClass = shared;
        return true;
    }
}
