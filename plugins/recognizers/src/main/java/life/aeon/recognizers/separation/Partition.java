package life.aeon.recognizers.separation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import life.aeon.recognizers.shape.DisjointSets;
import org.jspecify.annotations.Nullable;

/** Shares islands among two or more sets, so that no set holds a combination that a constraint forbids. */
final class Partition {
    /** Still lifes never need more, by the four-colour theorem. */
    private static final int MAX_SETS = 4;

    /** Past either limit the islands are left as one object. */
    private static final int MAX_SEARCHED_ISLANDS = 1000;

    private static final int MAX_TRIALS = 1 << 20;

    private static final int UNSET = -1;

    /**
     * The islands around one dead cell.
     *
     * @param forbidden bit s is set if the islands whose indices are the bits of s, without the rest, cause a birth
     */
    record Constraint(List<Integer> islands, long forbidden) {
        static final int MAX_ISLANDS = 6;

        Constraint and(Constraint sameIslands) {
            return new Constraint(islands, forbidden | sameIslands.forbidden);
        }

        /** True too while any of its islands has no set. */
        boolean allows(int[] setOf) {
            boolean allowed = true;
            for (int island : islands) {
                if (setOf[island] == UNSET) {
                    return true;
                }
                int subset = 0;
                for (int index = 0; index < islands.size(); index++) {
                    subset |= setOf[islands.get(index)] == setOf[island] ? 1 << index : 0;
                }
                allowed &= (forbidden >> subset & 1) == 0;
            }
            return allowed;
        }
    }

    private final List<List<Constraint>> constraintsOf = new ArrayList<>();

    /** Each island after one that constrains it, so that a wrong choice shows early. */
    private final List<Integer> order = new ArrayList<>(List.of(0));

    private final int[] setOf;
    private int trials;

    private Partition(int islands, List<Constraint> constraints) {
        setOf = new int[islands];
        Arrays.fill(setOf, UNSET);
        for (int island = 0; island < islands; island++) {
            constraintsOf.add(new ArrayList<>());
        }
        for (Constraint constraint : constraints) {
            constraint.islands.forEach(island -> constraintsOf.get(island).add(constraint));
        }
        for (int next = 0; next < order.size(); next++) {
            for (Constraint constraint : constraintsOf.get(order.get(next))) {
                constraint.islands.stream()
                        .filter(island -> !order.contains(island))
                        .forEach(order::add);
            }
        }
    }

    /** The set of each island, or null if they belong together. A set may split again. */
    static int @Nullable [] find(int islands, Collection<Constraint> constraints) {
        List<Constraint> binding =
                constraints.stream().filter(each -> each.forbidden != 0).toList();
        int[] apart = IntStream.range(0, islands).toArray();
        if (binding.stream().allMatch(each -> each.allows(apart))) {
            return apart;
        }
        DisjointSets linked = new DisjointSets(islands);
        binding.forEach(each -> each.islands.forEach(island -> linked.join(island, each.islands.get(0))));
        int[] unlinked = linked.number();
        if (Arrays.stream(unlinked).anyMatch(set -> set != 0)) {
            return unlinked;
        }
        if (islands > MAX_SEARCHED_ISLANDS) {
            return null;
        }
        Partition search = new Partition(islands, binding);
        for (int sets = 2; sets <= MAX_SETS; sets++) {
            if (search.assign(0, 0, sets)) {
                return search.setOf;
            }
        }
        return null;
    }

    private boolean assign(int position, int used, int sets) {
        if (position == order.size()) {
            return used > 1;
        }
        int island = order.get(position);
        for (int set = 0; set < Math.min(used + 1, sets) && trials++ < MAX_TRIALS; set++) {
            setOf[island] = set;
            if (constraintsOf.get(island).stream().allMatch(each -> each.allows(setOf))
                    && assign(position + 1, Math.max(used, set + 1), sets)) {
                return true;
            }
        }
        setOf[island] = UNSET;
        return false;
    }
}
