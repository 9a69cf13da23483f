package life.aeon.recognizers.identify;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.recognition.Motion;
import life.aeon.recognizers.census.Surveyor;
import life.aeon.recognizers.separation.Depth;
import life.aeon.recognizers.separation.PlacedObject;

/** A moment at which a pattern is nothing but periodic objects, and what follows from their straight-line motion. */
final class Settling {
    private final Timeline timeline;
    private final Surveyor surveyor;
    private final BigInteger age;
    private final List<Group> groups;

    /** The objects of one clump, placed from the root of its cells and timed from the age. */
    private record Group(Pattern cells, List<PlacedObject> objects) {
        long populationAt(long time) {
            return objects.stream()
                    .mapToLong(object -> object.cellsAt(time).population())
                    .sum();
        }

        Pattern cellsAt(long time) {
            PatternBuilder placed = new PatternBuilder();
            objects.forEach(object -> object.cellsAt(time).forEachCell(placed::set));
            return placed.build().translate(cells.rootLeft(), cells.rootTop());
        }

        boolean staysClearOf(Group other) {
            Box here = cells.bounds().orElseThrow();
            Box there = other.cells.bounds().orElseThrow();
            List<Motion> others = other.motions();
            return motions().stream()
                    .allMatch(mine -> others.stream()
                            .allMatch(theirs -> Clumps.staysAhead(here, mine, there, theirs)
                                    || Clumps.staysAhead(there, theirs, here, mine)));
        }

        private List<Motion> motions() {
            return objects.stream().map(PlacedObject::motion).distinct().toList();
        }
    }

    private Settling(Timeline timeline, Surveyor surveyor, BigInteger age, List<Group> groups) {
        this.timeline = timeline;
        this.surveyor = surveyor;
        this.age = age;
        this.groups = groups;
    }

    /** Absent if any cell is unresolved at this age, or the pattern is too large and not in clumps that stay apart. */
    static Optional<Settling> at(BigInteger age, Depth depth, Timeline timeline, Surveyor surveyor) {
        Universe universe = timeline.universeAt(age);
        List<Group> groups = new ArrayList<>();
        for (Pattern cells : pieces(universe, age)) {
            if (!Surveyor.fitsInOnePiece(cells)) {
                return Optional.empty();
            }
            Group group = new Group(
                    cells,
                    surveyor.withSeparator(separator -> separator.separate(
                            Pattern.of(cells.root(), BigInteger.ZERO, BigInteger.ZERO),
                            universe.generation().longValue(),
                            depth,
                            timeline.progress())));
            if (group.populationAt(0) != cells.root().saturatedPopulation()
                    || !groups.stream().allMatch(group::staysClearOf)) {
                return Optional.empty();
            }
            groups.add(group);
        }
        return groups.isEmpty() ? Optional.empty() : Optional.of(new Settling(timeline, surveyor, age, groups));
    }

    /** Clumps are taken singly only while no signal can have crossed a gap, since the lifespan looks back in each. */
    private static List<Pattern> pieces(Universe universe, BigInteger age) {
        Pattern cells = universe.pattern();
        BigInteger reach = age.multiply(BigInteger.valueOf(4L * universe.rule().range()));
        return cells.root().level() > Surveyor.MAX_FLAT_LEVEL && reach.compareTo(Clumps.GAP) < 0
                ? Clumps.of(cells)
                : List.of(cells);
    }

    /** How many generations from now some objects meet; absent if none ever do. */
    OptionalLong meeting() {
        return meeting(0);
    }

    private OptionalLong meeting(long from) {
        return groups.stream()
                .map(group -> from == 0
                        ? group.objects
                        : group.objects.stream()
                                .map(object -> object.seenAt(from))
                                .toList())
                .flatMapToLong(seen ->
                        surveyor.withSeparator(separator -> separator.meeting(seen, timeline.progress())).stream())
                .min();
    }

    /**
     * Given that they never meet, the first age from which the pattern is just these objects. That is found by running
     * them backwards, and bisecting for where the true cells join them.
     */
    BigInteger lifespan() {
        BigInteger earliest = BigInteger.ZERO;
        while (true) {
            BigInteger joined = timeline.first(earliest, age, this::isJustTheObjects);
            long time = joined.subtract(age).longValueExact();
            // Objects can brush past each other, make a spark and go on unchanged.
            OptionalLong brush = time == 0 ? OptionalLong.empty() : meeting(time);
            if (brush.isEmpty()) {
                return joined;
            }
            earliest = joined.add(BigInteger.valueOf(brush.getAsLong() + 1));
        }
    }

    private boolean isJustTheObjects(BigInteger then) {
        long time = then.subtract(age).longValueExact();
        Pattern actual = timeline.at(then);
        long population =
                groups.stream().mapToLong(group -> group.populationAt(time)).sum();
        return actual.root().saturatedPopulation() == population
                && groups.stream()
                        .map(group -> group.cellsAt(time))
                        .reduce(Pattern::or)
                        .orElseThrow()
                        .equals(actual);
    }

    /** The generations after which every object is in the same phase again, if they all have one velocity. */
    Optional<BigInteger> commonPeriod() {
        List<PlacedObject> objects =
                groups.stream().flatMap(group -> group.objects.stream()).toList();
        return objects.stream().allMatch(objects.get(0)::keepsPaceWith)
                ? objects.stream().map(object -> object.motion().period()).reduce(Periods::lcm)
                : Optional.empty();
    }
}
