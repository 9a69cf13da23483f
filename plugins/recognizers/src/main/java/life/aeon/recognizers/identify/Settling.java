package life.aeon.recognizers.identify;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.recognizers.census.Surveyor;
import life.aeon.recognizers.separation.Depth;
import life.aeon.recognizers.separation.PlacedObject;

/** A moment at which a pattern is nothing but periodic objects, and what follows from their straight-line motion. */
final class Settling {
    private final Timeline timeline;
    private final Surveyor surveyor;
    private final BigInteger age;
    private final Pattern cells;

    /** Placed from the root of {@link #cells}, and timed from {@link #age}. */
    private final List<PlacedObject> objects;

    private Settling(Timeline timeline, Surveyor surveyor, BigInteger age, Pattern cells, List<PlacedObject> objects) {
        this.timeline = timeline;
        this.surveyor = surveyor;
        this.age = age;
        this.cells = cells;
        this.objects = objects;
    }

    /** Absent if any cell is unresolved at this age, or the pattern is too large to separate in one piece. */
    static Optional<Settling> at(BigInteger age, Depth depth, Timeline timeline, Surveyor surveyor) {
        Universe universe = timeline.universeAt(age);
        Pattern cells = universe.pattern();
        if (!Surveyor.fitsInOnePiece(cells)) {
            return Optional.empty();
        }
        List<PlacedObject> objects = surveyor.withSeparator(separator -> separator.separate(
                Pattern.of(cells.root(), BigInteger.ZERO, BigInteger.ZERO),
                universe.generation().longValue(),
                depth,
                timeline.progress()));
        return population(objects, 0) == cells.root().saturatedPopulation()
                ? Optional.of(new Settling(timeline, surveyor, age, cells, objects))
                : Optional.empty();
    }

    private static long population(List<PlacedObject> objects, long time) {
        return objects.stream()
                .mapToLong(object -> object.cellsAt(time).population())
                .sum();
    }

    /** How many generations from now some objects meet; absent if none ever do. */
    OptionalLong meeting() {
        return meeting(objects);
    }

    private OptionalLong meeting(List<PlacedObject> seen) {
        return surveyor.withSeparator(separator -> separator.meeting(seen, timeline.progress()));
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
            OptionalLong brush = time == 0
                    ? OptionalLong.empty()
                    : meeting(
                            objects.stream().map(object -> object.seenAt(time)).toList());
            if (brush.isEmpty()) {
                return joined;
            }
            earliest = joined.add(BigInteger.valueOf(brush.getAsLong() + 1));
        }
    }

    private boolean isJustTheObjects(BigInteger then) {
        long time = then.subtract(age).longValueExact();
        Pattern actual = timeline.at(then);
        if (actual.root().saturatedPopulation() != population(objects, time)) {
            return false;
        }
        PatternBuilder expected = new PatternBuilder();
        objects.forEach(object -> object.cellsAt(time).forEachCell(expected::set));
        return expected.build().translate(cells.rootLeft(), cells.rootTop()).equals(actual);
    }

    /** The generations after which every object is in the same phase again, if they all have one velocity. */
    Optional<BigInteger> commonPeriod() {
        return objects.stream().allMatch(objects.get(0)::keepsPaceWith)
                ? objects.stream().map(object -> object.motion().period()).reduce(Periods::lcm)
                : Optional.empty();
    }
}
