package life.aeon.recognizers.identify;

import static java.util.stream.Collectors.groupingBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import life.aeon.api.Progress;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.recognizers.census.Surveyor;
import life.aeon.recognizers.shape.Patch;
import life.aeon.recognizers.shape.Runs;
import life.aeon.recognizers.shape.Shape;

/** What differs between two moments, once every island that has moved by exactly (dx, dy) is cancelled. */
record Change(BigInteger dx, BigInteger dy, Pattern lost, Pattern gained) {
    private static final int MAX_CANDIDATES = 3;

    /** The context that is kept around the differences when a pattern is too large to take apart. */
    private static final BigInteger CONTEXT = BigInteger.valueOf(256);

    private record Shift(long dx, long dy) {}

    /** The changes under the likeliest displacements of a mechanism. In a huge pattern, only a fixed one is tried. */
    static List<Change> candidates(Pattern before, Pattern after, Progress progress) {
        if (!Surveyor.fitsInOnePiece(after)) {
            Box changed = before.differences(after).bounds().orElse(Box.of(0, 0, 1, 1));
            before = before.crop(changed.grow(CONTEXT));
            after = after.crop(changed.grow(CONTEXT));
        }
        Pattern both = before.or(after);
        if (before.isEmpty() || !Surveyor.fitsInOnePiece(both)) {
            return List.of();
        }
        List<Patch> earlier = islands(before, both);
        List<Patch> later = islands(after, both);
        List<Change> changes = new ArrayList<>();
        // An island too vast for a bitmap is missing from the lists, and may be the very thing that grows.
        if (population(earlier) + population(later)
                == before.population().add(after.population()).longValueExact()) {
            for (Shift shift : shifts(earlier, later)) {
                progress.checkCancelled();
                changes.add(new Change(
                        BigInteger.valueOf(shift.dx),
                        BigInteger.valueOf(shift.dy),
                        unmatched(earlier, later, shift.dx, shift.dy),
                        unmatched(later, earlier, -shift.dx, -shift.dy)));
            }
        }
        return List.copyOf(changes);
    }

    private static List<Patch> islands(Pattern cells, Pattern frame) {
        return Runs.of(cells.translate(
                        frame.rootLeft().negate(), frame.rootTop().negate()))
                .pieces(1);
    }

    private static long population(List<Patch> islands) {
        return islands.stream().mapToLong(Patch::population).sum();
    }

    /** A shape that is as common later as earlier is no output. Each votes for the way that its first instance went. */
    private static List<Shift> shifts(List<Patch> earlier, List<Patch> later) {
        Map<Shape, List<Patch>> laterByShape = later.stream().collect(groupingBy(Patch::shape));
        Map<Shift, Integer> votes = new HashMap<>(Map.of(new Shift(0, 0), 0));
        earlier.stream().collect(groupingBy(Patch::shape)).forEach((shape, instances) -> {
            List<Patch> moved = laterByShape.getOrDefault(shape, List.of());
            if (moved.size() == instances.size()) {
                Shift shift = new Shift(
                        moved.get(0).x() - instances.get(0).x(),
                        moved.get(0).y() - instances.get(0).y());
                votes.merge(shift, shape.population(), Integer::sum);
            }
        });
        int most = Collections.max(votes.values());
        return votes.entrySet().stream()
                .filter(entry -> entry.getValue() >= most / 4)
                .sorted(Map.Entry.<Shift, Integer>comparingByValue()
                        .reversed()
                        .thenComparing(
                                Map.Entry::getKey,
                                Comparator.comparingLong(Shift::dx).thenComparingLong(Shift::dy)))
                .limit(MAX_CANDIDATES)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Pattern unmatched(List<Patch> islands, List<Patch> others, long dx, long dy) {
        Set<Patch> present = new HashSet<>(others);
        PatternBuilder cells = new PatternBuilder();
        for (Patch island : islands) {
            if (!present.contains(island.translate(dx, dy))) {
                island.forEachCell(cells::set);
            }
        }
        return cells.build();
    }
}
