package life.aeon.recognizers.identify;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Census;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Motion;
import life.aeon.recognizers.census.Surveyor;
import life.aeon.recognizers.separation.Depth;

/**
 * Recognizes guns, puffers and rakes. After a period the mechanism and its recent output are as they were, perhaps moved
 * on, so they cancel. What is left on either side must be nothing but objects, and the surplus is what it emits.
 */
final class Emitters {
    /** In this many generations for each cell of its width, anything bound to collide in a pattern has done so. */
    private static final int CROSSING_TIME = 16;

    /** Enough to prove a spaceship of many pieces and a long period, such as a Cordership. */
    private static final int WORK_PER_CELL = 200;

    private final Timeline timeline;
    private final Surveyor surveyor;

    /**
     * A mechanism seen to repeat.
     *
     * @param fullCycle the generations after which it and the objects that changed are in the same phases again
     */
    record Emitter(Motion motion, List<Census.Row> emits, BigInteger fullCycle) {
        Kind kind() {
            if (!motion.moves()) {
                return Kind.GUN;
            }
            return emits.stream().allMatch(row -> row.motion().moves()) ? Kind.RAKE : Kind.PUFFER;
        }
    }

    Emitters(Timeline timeline, Surveyor surveyor) {
        this.timeline = timeline;
        this.surveyor = surveyor;
    }

    /** The mechanism at this age, if its period divides one of the first few multiples of {@code lag}. */
    Optional<Emitter> find(BigInteger age, BigInteger lag, int multiples) {
        return Stream.iterate(lag, lag::add)
                .limit(multiples)
                .flatMap(period -> check(age, period).stream())
                .findFirst()
                .map(proved -> Periods.least(proved, Emitter::motion, period -> check(age, period)));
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

    /** Two periods must agree, or an object that comes in one and goes in the next would pass for output. */
    private Optional<Emitter> check(BigInteger age, BigInteger period) {
        if (timeline.rule().steps().size() > 1 && period.testBit(0)) {
            return Optional.empty();
        }
        return lap(age, period)
                .filter(first -> lap(age.add(period), period)
                        .filter(second -> second.motion.equals(first.motion)
                                && counts(second.emits).equals(counts(first.emits)))
                        .isPresent());
    }

    private Optional<Emitter> lap(BigInteger age, BigInteger period) {
        Pattern before = timeline.at(age);
        for (Change change : Change.candidates(before, timeline.at(age.add(period)), timeline.progress())) {
            Optional<Emitter> emitter = objects(change.gained(), age)
                    .flatMap(gained -> objects(change.lost(), age)
                            .flatMap(lost -> emitter(lost, gained, new Motion(period, change.dx(), change.dy()))));
            if (emitter.isPresent()) {
                return emitter;
            }
        }
        return Optional.empty();
    }

    private Optional<List<Census.Row>> objects(Pattern cells, BigInteger age) {
        Depth depth = Depth.ASH.withWork(
                Math.min(Depth.THOROUGH.work(), WORK_PER_CELL * cells.root().saturatedPopulation()));
        Census census = surveyor.census(timeline.universeAt(age).withPattern(cells), depth, timeline.progress());
        return census.unresolved().signum() == 0 ? Optional.of(census.rows()) : Optional.empty();
    }

    private static Map<String, BigInteger> counts(List<Census.Row> rows) {
        Map<String, BigInteger> counts = new HashMap<>();
        rows.forEach(row -> counts.put(row.apgcode(), row.count()));
        return counts;
    }

    private static Optional<Emitter> emitter(List<Census.Row> lost, List<Census.Row> gained, Motion motion) {
        Map<String, BigInteger> unmatched = counts(lost);
        List<Census.Row> emits = new ArrayList<>();
        BigInteger fullCycle = motion.period();
        for (Census.Row row : gained) {
            BigInteger gain = row.count().subtract(unmatched.getOrDefault(row.apgcode(), BigInteger.ZERO));
            unmatched.remove(row.apgcode());
            if (gain.signum() < 0
                    || (gain.signum() > 0 && !motion.moves() && !row.motion().moves())) {
                return Optional.empty();
            }
            if (gain.signum() > 0) {
                emits.add(new Census.Row(row.apgcode(), row.name(), gain, row.motion(), row.sample()));
            }
            fullCycle = Periods.lcm(fullCycle, row.motion().period());
        }
        emits.sort(Census.Row.COMMONEST_FIRST);
        return emits.isEmpty() || !unmatched.isEmpty()
                ? Optional.empty()
                : Optional.of(new Emitter(motion, emits, fullCycle));
    }
}
