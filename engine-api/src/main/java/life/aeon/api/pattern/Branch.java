package life.aeon.api.pattern;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.LongMath;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A square made of four quadrants one level down. */
public final class Branch extends Node {
    /** Indexed by level above the leaves, and replaced whole when it grows. */
    private static volatile Branch[] empties = {};

    private final Node nw;
    private final Node ne;
    private final Node sw;
    private final Node se;
    private final long population;

    /** Set only where {@code population} has saturated. */
    private final @Nullable BigInteger hugePopulation;

    private Branch(Node nw, Node ne, Node sw, Node se) {
        super(
                nw.level() + 1,
                Math.max(Math.max(nw.planes(), ne.planes()), Math.max(sw.planes(), se.planes())),
                mix(mix(mix(mix(mix(1, nw.contentHash()), ne.contentHash()), sw.contentHash()), se.contentHash()), 0));
        this.nw = nw;
        this.ne = ne;
        this.sw = sw;
        this.se = se;
        population = LongMath.saturatedAdd(
                LongMath.saturatedAdd(nw.saturatedPopulation(), ne.saturatedPopulation()),
                LongMath.saturatedAdd(sw.saturatedPopulation(), se.saturatedPopulation()));
        hugePopulation = population < Long.MAX_VALUE
                ? null
                : nw.population().add(ne.population()).add(sw.population()).add(se.population());
    }

    /** Joins four nodes of one level. */
    public static Branch of(Node nw, Node ne, Node sw, Node se) {
        int level = nw.level();
        checkArgument(ne.level() == level && sw.level() == level && se.level() == level, "quadrants differ in level");
        checkLevel(level + 1);
        boolean empty = nw.isEmpty() && ne.isEmpty() && sw.isEmpty() && se.isEmpty();
        return empty ? emptyBranch(level + 1) : new Branch(nw, ne, sw, se);
    }

    /** The branch that holds {@code node} in the given {@linkplain #child quadrant} and nothing else. */
    public static Branch around(Node node, int quadrant) {
        Node blank = empty(node.level());
        return of(
                quadrant == 0 ? node : blank,
                quadrant == 1 ? node : blank,
                quadrant == 2 ? node : blank,
                quadrant == 3 ? node : blank);
    }

    static Branch emptyBranch(int level) {
        int index = level - Leaf.LEVEL - 1;
        Branch[] known = empties;
        return index < known.length ? known[index] : extendEmpties(level)[index];
    }

    private static synchronized Branch[] extendEmpties(int level) {
        checkLevel(level);
        Branch[] known = empties;
        if (level - Leaf.LEVEL <= known.length) {
            return known;
        }
        Branch[] extended = Arrays.copyOf(known, Math.min(2 * level, MAX_LEVEL) - Leaf.LEVEL);
        for (int i = known.length; i < extended.length; i++) {
            Node below = i == 0 ? Leaf.EMPTY : extended[i - 1];
            extended[i] = new Branch(below, below, below, below);
        }
        empties = extended;
        return extended;
    }

    public Node nw() {
        return nw;
    }

    public Node ne() {
        return ne;
    }

    public Node sw() {
        return sw;
    }

    public Node se() {
        return se;
    }

    /** Quadrants are numbered in reading order: bit 0 means east, and bit 1 south. */
    public Node child(int quadrant) {
        return switch (quadrant) {
            case 0 -> nw;
            case 1 -> ne;
            case 2 -> sw;
            case 3 -> se;
            default -> throw new IndexOutOfBoundsException(quadrant);
        };
    }

    @Override
    public BigInteger population() {
        return hugePopulation != null ? hugePopulation : BigInteger.valueOf(population);
    }

    @Override
    public long saturatedPopulation() {
        return population;
    }

    @Override
    boolean hasSameContent(Node sameLevel) {
        Branch other = (Branch) sameLevel;
        if (!DeepStack.fits(level())) {
            return DeepStack.call(level(), () -> hasSameContent(other));
        }
        return nw.equals(other.nw) && ne.equals(other.ne) && sw.equals(other.sw) && se.equals(other.se);
    }
}
