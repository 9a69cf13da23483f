package life.aeon.recognizers.separation;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.rule.Offset;
import life.aeon.api.rule.Step;
import life.aeon.recognizers.separation.Partition.Constraint;
import life.aeon.recognizers.shape.Patch;
import life.aeon.recognizers.shape.Rect;

/**
 * Splits something periodic whose islands can be shared among sets that each evolve alone as they did together.
 *
 * <p>A cell that is live in the next generation touches one island only. So a set of islands evolves as before unless
 * it causes a birth in a dead cell that lies between islands, and each such cell constrains the few islands around it.
 */
final class PseudoObjects {
    private final Orbit orbit;
    private final Forms forms;
    private final Islands islands;

    private PseudoObjects(Orbit orbit, Forms forms) {
        this.orbit = orbit;
        this.forms = forms;
        islands = new Islands(orbit, forms.geometry.neighbours());
    }

    /** The objects that a census counts: often just the one given. */
    static List<PlacedObject> split(PlacedObject whole, Forms forms) {
        List<PlacedObject> parts = whole.orbit.parts;
        if (parts == null) {
            parts = new PseudoObjects(whole.orbit, forms).parts();
            whole.orbit.parts = parts;
        }
        return parts.isEmpty()
                ? List.of(whole)
                : parts.stream().map(whole::place).toList();
    }

    /** Empty if the orbit is one object. */
    private List<PlacedObject> parts() {
        int count = islands.count();
        int[] setOf = count == 1 ? null : Partition.find(count, constraints());
        if (setOf == null) {
            return List.of();
        }
        Map<Integer, PatternBuilder> sets = new TreeMap<>();
        orbit.at(0)
                .patch()
                .forEachCell(
                        (x, y, state) -> sets.computeIfAbsent(setOf[islands.at(0, x, y)], _ -> new PatternBuilder())
                                .set(x, y, state));
        List<PlacedObject> parts = new ArrayList<>();
        for (PatternBuilder cells : sets.values()) {
            PlacedObject part = forms.probe(forms.pose(Patch.of(cells.build()), 0), orbit.period());
            if (part == null) {
                return List.of();
            }
            parts.addAll(split(part, forms));
        }
        return List.copyOf(parts);
    }

    private Collection<Constraint> constraints() {
        Map<List<Integer>, Constraint> constraints = new LinkedHashMap<>();
        for (int phase = 0; phase < orbit.period(); phase++) {
            Rect area = orbit.at(phase).bounds().grow(forms.rule.range());
            for (long y = area.top(); y < area.bottom(); y++) {
                for (long x = area.left(); x < area.right(); x++) {
                    List<Integer> around = islandsAround(phase, x, y);
                    if (around.size() > 1 && around.size() <= Constraint.MAX_ISLANDS) {
                        constraints.merge(around, constraint(around, phase, x, y), Constraint::and);
                    }
                }
            }
        }
        return constraints.values();
    }

    private List<Integer> islandsAround(int phase, long x, long y) {
        TreeSet<Integer> around = new TreeSet<>();
        for (Offset offset : forms.geometry.neighbours()) {
            int island = islands.at(phase, x + offset.dx(), y + offset.dy());
            if (island != Islands.DEAD) {
                around.add(island);
            }
        }
        return List.copyOf(around);
    }

    private Constraint constraint(List<Integer> around, int phase, long x, long y) {
        Patch cells = orbit.at(phase).patch();
        Step step = forms.rule.steps().get(forms.parity(phase));
        long forbidden = 0;
        for (int subset = 1; subset < (1 << around.size()) - 1; subset++) {
            int kept = subset;
            int next = step.next((dx, dy) -> {
                int member = around.indexOf(islands.at(phase, x + dx, y + dy));
                return member >= 0 && (kept >> member & 1) != 0 ? cells.state(x + dx, y + dy) : 0;
            });
            forbidden |= next == 0 ? 0 : 1L << subset;
        }
        return new Constraint(around, forbidden);
    }
}
