package life.aeon.recognizers.identify;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.recognition.Census;
import life.aeon.api.recognition.Finding;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Motion;
import life.aeon.recognizers.census.Surveyor;

/**
 * Recognizes guns, puffers and rakes. The mechanism is whatever a census leaves unresolved. It has a period if the cells
 * around it come back, and then what the census has gained is what it emits.
 */
final class Emitters {
    private static final int MAX_PARTS = 20_000;

    /** How far around a moving mechanism the cells must repeat. */
    private static final BigInteger WAKE = BigInteger.valueOf(32);

    /** In this many generations for each cell of its width, anything bound to collide in a pattern has done so. */
    private static final int CROSSING_TIME = 16;

    private final Timeline timeline;
    private final Surveyor surveyor;

    /**
     * A mechanism seen to repeat.
     *
     * @param fullCycle the generations after which it and every object are in the same phases again
     */
    record Emitter(Motion motion, List<Census.Row> emits, BigInteger fullCycle) {
        Kind kind() {
            if (!motion.moves()) {
                return Kind.GUN;
            }
            return emits.stream().allMatch(row -> row.motion().moves()) ? Kind.RAKE : Kind.PUFFER;
        }
    }

    /** The pattern at one age, taken apart. */
    private record Moment(BigInteger age, Pattern cells, Census census, Pattern mechanism) {}

    Emitters(Timeline timeline, Surveyor surveyor) {
        this.timeline = timeline;
        this.surveyor = surveyor;
    }

    /** The mechanism at this age, if its period divides one of the first few multiples of {@code lag}. */
    Optional<Emitter> find(BigInteger age, BigInteger lag, int multiples) {
        return moment(age)
                .flatMap(first -> Stream.iterate(lag, lag::add)
                        .limit(multiples)
                        .flatMap(period -> check(first, period).stream())
                        .findFirst()
                        .map(proved -> Periods.least(proved, Emitter::motion, period -> check(first, period))));
    }

    /** Whether the population still gains the same in each cycle long after the output could have hit anything. */
    boolean persists(BigInteger age, BigInteger cycle) {
        Pattern now = timeline.at(age);
        BigInteger gain = timeline.at(age.add(cycle)).population().subtract(now.population());
        Box bounds = now.bounds().orElseThrow();
        BigInteger wait = bounds.width().max(bounds.height()).multiply(BigInteger.valueOf(CROSSING_TIME));
        BigInteger cycles = wait.divide(cycle).add(BigInteger.TWO);
        return timeline.at(age.add(cycles.multiply(cycle)))
                .population()
                .equals(now.population().add(cycles.multiply(gain)));
    }

    private Optional<Moment> moment(BigInteger age) {
        Census census = surveyor.census(timeline.universeAt(age), timeline.progress());
        List<Finding> parts =
                census.unresolvedParts(timeline.progress()).limit(MAX_PARTS).toList();
        PatternBuilder mechanism = new PatternBuilder();
        parts.forEach(part -> mechanism.add(part.cells()));
        return parts.size() == MAX_PARTS
                ? Optional.empty()
                : Optional.of(new Moment(age, timeline.at(age), census, mechanism.build()));
    }

    private Optional<Emitter> check(Moment first, BigInteger period) {
        if (timeline.rule().steps().size() > 1 && period.testBit(0)) {
            return Optional.empty();
        }
        return moment(first.age.add(period))
                .flatMap(second -> motion(first, second, period)
                        .filter(motion -> repeats(first, second, motion))
                        .flatMap(motion -> emitter(first.census, second.census, motion)));
    }

    /** A loop of gliders between still lifes is at times nothing but objects. */
    private static Optional<Motion> motion(Moment first, Moment second, BigInteger period) {
        return first.mechanism.isEmpty() && second.mechanism.isEmpty()
                ? Optional.of(new Motion(period, BigInteger.ZERO, BigInteger.ZERO))
                : Periods.shift(first.mechanism, second.mechanism, period);
    }

    private boolean repeats(Moment first, Moment second, Motion motion) {
        Optional<Box> zone = motion.moves()
                ? first.mechanism.bounds().map(box -> box.grow(WAKE))
                : Stream.concat(first.mechanism.bounds().stream(), stationaryBounds(first.census))
                        .reduce(Box::union);
        return zone.filter(box -> first.cells
                        .crop(box)
                        .translate(motion.dx(), motion.dy())
                        .equals(second.cells.crop(box.translate(motion.dx(), motion.dy()))))
                .isPresent();
    }

    private Stream<Box> stationaryBounds(Census census) {
        return census.rows().stream()
                .filter(row -> !row.motion().moves())
                .flatMap(row -> census.instances(row.apgcode(), timeline.progress()))
                .limit(MAX_PARTS)
                .map(Finding::bounds);
    }

    private static Optional<Emitter> emitter(Census before, Census after, Motion motion) {
        Map<String, BigInteger> earlier = new HashMap<>();
        before.rows().forEach(row -> earlier.put(row.apgcode(), row.count()));
        List<Census.Row> emits = new ArrayList<>();
        BigInteger fullCycle = motion.period();
        for (Census.Row row : after.rows()) {
            BigInteger gain = row.count().subtract(earlier.getOrDefault(row.apgcode(), BigInteger.ZERO));
            earlier.remove(row.apgcode());
            if (gain.signum() < 0
                    || (gain.signum() > 0 && !motion.moves() && !row.motion().moves())) {
                return Optional.empty();
            }
            if (gain.signum() > 0) {
                emits.add(new Census.Row(row.apgcode(), row.name(), gain, row.motion(), row.sample()));
            }
            fullCycle = Periods.lcm(fullCycle, row.motion().period());
        }
        emits.sort(Comparator.comparing(Census.Row::count).reversed().thenComparing(Census.Row::apgcode));
        return emits.isEmpty() || !earlier.isEmpty()
                ? Optional.empty()
                : Optional.of(new Emitter(motion, emits, fullCycle));
    }
}
