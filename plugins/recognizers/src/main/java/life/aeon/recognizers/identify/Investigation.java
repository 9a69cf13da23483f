package life.aeon.recognizers.identify;

import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.Function;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Motion;
import life.aeon.api.rule.Topology;
import life.aeon.recognizers.census.Grids;
import life.aeon.recognizers.census.Surveyor;
import life.aeon.recognizers.separation.Depth;

/** Follows a pattern to doubling ages, trying at each the tests that are worth their cost there. */
final class Investigation {
    private static final long FIRST_PERIOD_LIMIT = 512;
    private static final long FIRST_HORIZON = 64;
    private static final long LEAST_WORK = 16_000;

    /** Beyond this, remembering the square root of the generations would take too much memory. */
    private static final long LAST_PERIOD_LIMIT = 1L << 40;

    /** The longest lag sought in the populations of single generations. */
    private static final int MAX_LAG = 1 << 13;

    /** A mechanism's period can be this many times that of its population. */
    private static final int MAX_LAG_MULTIPLE = 8;

    /** By this age, a steady gain with no repeating mechanism is taken for linear growth of some other kind. */
    private static final long LINEAR_VERDICT_HORIZON = 1 << 15;

    /** A claimed period is tried for a gun or puffer at ages up to this. */
    private static final BigInteger MAX_RUN_IN = BigInteger.valueOf(1 << 14);

    private final Timeline timeline;
    private final Surveyor surveyor;
    private final Emitters emitters;
    private final PopulationCurve curve = new PopulationCurve();
    private final Periods periods;

    /** For the very start, where a lone spaceship on a torus is still clear of the edges. */
    private final Periods firstPeriods;

    private final boolean separable;
    private BigInteger age = BigInteger.ZERO;

    /** The generations passed over while waiting for a foreseen collision, which cost no effort. */
    private BigInteger skipped = BigInteger.ZERO;

    private BigInteger previousSpan = BigInteger.ZERO;
    private boolean longestLagTried;

    Investigation(Timeline timeline, Surveyor surveyor) {
        this.timeline = timeline;
        this.surveyor = surveyor;
        Topology grid = timeline.rule().topology();
        boolean triangular = surveyor.geometry().triangular();
        emitters = new Emitters(timeline, surveyor);
        periods = new Periods(timeline, !grid.isBounded(), triangular);
        firstPeriods = new Periods(timeline, !grid.isBounded() || Grids.wraps(grid), triangular);
        separable = !grid.isBounded() && !triangular;
    }

    /** Looks up to so many generations ahead. */
    Verdict run(long generations) {
        Optional<Verdict> verdict = firstPeriods
                .searchShort(age, Math.min(FIRST_PERIOD_LIMIT, generations))
                .map(Verdict.Periodic::new);
        long horizon = 0;
        while (verdict.isEmpty()) {
            verdict = examine(horizon);
            if (verdict.isEmpty() && (horizon == generations || curve.hasRunAway())) {
                return giveUp("Nothing was proved in " + age + " generations.");
            }
            horizon = Math.min(Math.max(FIRST_HORIZON, 2 * horizon), generations);
        }
        return verdict.get();
    }

    /** The estimate that the work so far supports. */
    Verdict giveUp(String reason) {
        OptionalDouble order =
                timeline.rule().topology().box().isPresent() ? OptionalDouble.empty() : curve.growthOrder();
        return new Verdict.Open(order, Optional.empty(), reason);
    }

    BigInteger age() {
        return age;
    }

    private Optional<Verdict> examine(long horizon) {
        BigInteger target = skipped.add(BigInteger.valueOf(horizon));
        Pattern cells = timeline.at(target);
        age = target;
        if (cells.isEmpty()) {
            return Optional.of(new Verdict.Settles(timeline.first(
                    BigInteger.ZERO, age, then -> timeline.at(then).isEmpty())));
        }
        if (Long.bitCount(horizon) <= 1) {
            curve.add(cells.population());
        }
        Box bounds = cells.bounds().orElseThrow();
        BigInteger span = bounds.width().max(bounds.height());
        boolean spreading =
                span.subtract(previousSpan).compareTo(span.shiftRight(3).add(BigInteger.valueOf(64))) > 0;
        previousSpan = span;
        return settled(horizon)
                .or(() -> separable && curve.looksLinear() ? emitting(horizon) : Optional.empty())
                .or(() -> isPeriodRound(horizon) && !spreading ? cycling(horizon) : Optional.empty());
    }

    /** On the plane, separation finds most cycles, so the whole is searched more seldom. */
    private boolean isPeriodRound(long horizon) {
        int doublings = Long.numberOfTrailingZeros(horizon);
        return horizon > 0 && (Long.bitCount(horizon) > 1 || !separable || (doublings >= 12 && doublings % 2 == 0));
    }

    /** The work allowed grows with the horizon, so that failing on a large machine costs less than running it. */
    private Optional<Verdict> settled(long horizon) {
        long work = LEAST_WORK
                + Math.min(horizon, Depth.THOROUGH.work())
                + timeline.at(age).root().saturatedPopulation() / 8;
        Depth depth = Depth.THOROUGH.withWork(work);
        Optional<Settling> objects =
                separable && curve.mayHaveSettled() ? Settling.at(age, depth, timeline, surveyor) : Optional.empty();
        if (objects.isEmpty()) {
            return Optional.empty();
        }
        OptionalLong meeting = objects.get().meeting();
        if (meeting.isPresent()) {
            skipped = skipped.add(BigInteger.valueOf(Math.max(0, meeting.getAsLong() - horizon)));
            return Optional.empty();
        }
        BigInteger lifespan = objects.get().lifespan();
        Optional<Verdict> periodic =
                lifespan.signum() == 0 ? objects.get().commonPeriod().flatMap(this::periodic) : Optional.empty();
        return periodic.or(() -> Optional.of(new Verdict.Settles(lifespan)));
    }

    private Optional<Verdict> cycling(long horizon) {
        return periods.search(age, Math.min(horizon, LAST_PERIOD_LIMIT)).map(motion -> {
            BigInteger entry = timeline.first(
                    BigInteger.ZERO,
                    age,
                    then -> periods.check(then, motion.period()).isPresent());
            return entry.signum() == 0 ? new Verdict.Periodic(motion) : new Verdict.Settles(entry);
        });
    }

    private Optional<Verdict> emitting(long horizon) {
        int longest = (int) Math.min(horizon / 12, MAX_LAG);
        if (longestLagTried) {
            longest = MAX_LAG / 8;
        }
        longestLagTried |= longest == MAX_LAG;
        return new PopulationSeries(timeline, age).linearGrowth(longest).flatMap(growth -> {
            BigInteger lag = BigInteger.valueOf(growth.lag());
            Optional<String> code = Optional.of(growth.apgcode());
            Optional<Emitters.Emitter> emitter = emitters.find(age, lag, MAX_LAG_MULTIPLE);
            if ((emitter.isEmpty() && horizon < LINEAR_VERDICT_HORIZON) || !emitters.persists(age, lag)) {
                return Optional.empty();
            }
            return Optional.of(
                    emitter.isPresent()
                            ? new Verdict.Emits(emitter.get(), code)
                            : new Verdict.Open(
                                    OptionalDouble.of(1),
                                    code,
                                    "It gains the same every " + lag + " generations, but no single gun or puffer"
                                            + " accounts for that."));
        });
    }

    /** The verdict if the pattern, or its mechanism, has a period that divides this one. */
    Optional<Verdict> verify(BigInteger period) {
        return periodic(period).or(() -> emitter(period));
    }

    private Optional<Verdict> periodic(BigInteger period) {
        Function<BigInteger, Optional<Motion>> check = claim -> firstPeriods.check(BigInteger.ZERO, claim);
        return check.apply(period).map(motion -> new Verdict.Periodic(Periods.least(motion, same -> same, check)));
    }

    private Optional<Verdict> emitter(BigInteger period) {
        if (!separable || timeline.at(0).root().saturatedPopulation() > Surveyor.MAX_FLAT_POPULATION) {
            return Optional.empty();
        }
        for (BigInteger runIn = period; ; runIn = runIn.shiftLeft(2)) {
            BigInteger then = runIn;
            Optional<Emitters.Emitter> emitter =
                    emitters.find(then, period, 1).filter(found -> emitters.persists(then, found.fullCycle()));
            boolean late = runIn.compareTo(MAX_RUN_IN) >= 0 && !runIn.equals(period);
            if (emitter.isPresent()
                    || late
                    || timeline.at(then).root().saturatedPopulation() > Surveyor.MAX_FLAT_POPULATION) {
                return emitter.map(found -> new Verdict.Emits(found, Optional.empty()));
            }
        }
    }
}
