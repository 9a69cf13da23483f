package life.aeon.recognizers.identify;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.function.Function;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Motion;

/** Finds and checks the period of a whole pattern, by jumping. Every answer is proved by comparing cells. */
final class Periods {
    /** A claimed period is searched for factors up to here; what is left is treated as one factor. */
    private static final int MAX_TRIAL_FACTOR = 1 << 20;

    /** A tip that comes back this often without the whole, as a still life does, is no guide. */
    private static final int MAX_FALSE_LEADS = 3;

    private final Timeline timeline;
    private final boolean mayMove;
    private final boolean triangular;

    /**
     * Periods along one timeline.
     *
     * @param mayMove whether cells that come back elsewhere count, which they do where shifts are symmetries
     */
    Periods(Timeline timeline, boolean mayMove, boolean triangular) {
        this.timeline = timeline;
        this.mayMove = mayMove;
        this.triangular = triangular;
    }

    /** As {@link #search}, for a limit low enough that a piece of a large pattern can visit every generation. */
    Optional<Motion> searchShort(BigInteger from, long limit) {
        Optional<Tip> guide = Tip.of(timeline, from, limit);
        if (guide.isPresent()) {
            try (Tip tip = guide.get()) {
                PrimitiveIterator.OfLong leads = tip.possiblePeriods().iterator();
                for (int tried = 0; tried < MAX_FALSE_LEADS; tried++) {
                    if (!leads.hasNext()) {
                        return Optional.empty();
                    }
                    Optional<Motion> motion = check(from, BigInteger.valueOf(leads.nextLong()));
                    if (motion.isPresent()) {
                        return motion;
                    }
                }
            }
        }
        return search(from, limit);
    }

    /**
     * The least period from this age, if it is at most {@code limit}. It remembers the first m generations, then jumps
     * m at a time until it lands on one of them, which takes about twice the square root of the limit.
     */
    Optional<Motion> search(BigInteger from, long limit) {
        long stride = Long.highestOneBit((long) Math.sqrt((double) limit));
        Map<List<Object>, Long> early = new HashMap<>();
        Set<BigInteger> populations = new HashSet<>();
        for (long lag = 0; lag < limit + stride; lag += lag < stride ? 1 : stride) {
            BigInteger age = from.add(BigInteger.valueOf(lag));
            Pattern cells = timeline.at(age);
            if (cells.isEmpty()) {
                break;
            }
            if (lag < stride || populations.contains(cells.population())) {
                List<Object> signature = signature(cells, age);
                Long earlier = early.get(signature);
                if (earlier != null) {
                    return check(from, BigInteger.valueOf(lag - earlier));
                }
                if (lag < stride) {
                    early.put(signature, lag);
                    populations.add(cells.population());
                }
            }
        }
        return Optional.empty();
    }

    private List<Object> signature(Pattern cells, BigInteger age) {
        Box bounds = cells.bounds().orElseThrow();
        return List.of(
                cells.population(),
                Fingerprint.of(cells),
                mayMove ? List.of(bounds.width(), bounds.height()) : bounds,
                timeline.rule().steps().size() > 1 && age.testBit(0),
                triangular && bounds.left().add(bounds.top()).testBit(0));
    }

    /** The motion, if the cells at this age are there again so much later. */
    Optional<Motion> check(BigInteger from, BigInteger period) {
        if (timeline.rule().steps().size() > 1 && period.testBit(0)) {
            return Optional.empty();
        }
        Pattern before = timeline.at(from);
        return shift(before, timeline.at(from.add(period)), period)
                .filter(motion -> mayMove || !motion.moves())
                .filter(motion -> !triangular || !motion.dx().add(motion.dy()).testBit(0));
    }

    /** The motion that takes some live cells to others, if they are the same but for their place. */
    static Optional<Motion> shift(Pattern before, Pattern after, BigInteger period) {
        if (before.isEmpty() || !before.equalsUpToTranslation(after)) {
            return Optional.empty();
        }
        Box from = before.bounds().orElseThrow();
        Box to = after.bounds().orElseThrow();
        return Optional.of(
                new Motion(period, to.left().subtract(from.left()), to.top().subtract(from.top())));
    }

    /** Divides a proved period by each prime for as long as the check still passes. */
    static <T> T least(T proved, Function<T, Motion> motionOf, Function<BigInteger, Optional<T>> check) {
        Motion motion = motionOf.apply(proved);
        // A shorter period divides the displacement too.
        for (BigInteger factor : primeFactors(motion.period().gcd(motion.dx()).gcd(motion.dy()))) {
            while (motion.period().gcd(motion.dx()).gcd(motion.dy()).mod(factor).signum() == 0) {
                Optional<T> shorter = check.apply(motion.period().divide(factor));
                if (shorter.isEmpty()) {
                    break;
                }
                proved = shorter.get();
                motion = motionOf.apply(proved);
            }
        }
        return proved;
    }

    /** Each one once. */
    static List<BigInteger> primeFactors(BigInteger number) {
        List<BigInteger> factors = new ArrayList<>();
        BigInteger rest = number;
        for (long trial = 2;
                trial <= MAX_TRIAL_FACTOR && rest.compareTo(BigInteger.valueOf(trial * trial)) >= 0;
                trial++) {
            BigInteger factor = BigInteger.valueOf(trial);
            if (rest.mod(factor).signum() == 0) {
                factors.add(factor);
                while (rest.mod(factor).signum() == 0) {
                    rest = rest.divide(factor);
                }
            }
        }
        if (!rest.equals(BigInteger.ONE)) {
            factors.add(rest);
        }
        return factors;
    }

    static BigInteger lcm(BigInteger first, BigInteger second) {
        return first.divide(first.gcd(second)).multiply(second);
    }
}
