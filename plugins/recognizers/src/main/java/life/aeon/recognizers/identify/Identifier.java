package life.aeon.recognizers.identify;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.recognition.Effort;
import life.aeon.api.recognition.Identification;
import life.aeon.api.rule.Topology;
import life.aeon.recognizers.census.Grids;
import life.aeon.recognizers.census.Surveyor;
import life.aeon.recognizers.find.Finders;

/** Identifies and settles whole patterns under one plain rule, within an effort. */
public final class Identifier {
    private static final BigInteger MAX_GENERATIONS = BigInteger.ONE.shiftLeft(60);
    private static final long MAX_CENTRED_POPULATION = 100_000;

    private final Aeon aeon;
    private final Surveyor surveyor;
    private final Namer namer;

    /** Cancels the work when its time is up, and reports the share of that time used. */
    private static final class Deadline implements Progress {
        private static final long REPORT_NANOS = 50_000_000;

        private final Progress user;
        private final long startNanos = System.nanoTime();
        private final double allowedNanos;
        private volatile long reportedNanos;
        private volatile boolean lifted;

        Deadline(Progress user, Duration time) {
            this.user = user;
            allowedNanos = time.getSeconds() * 1e9 + time.getNano();
        }

        @Override
        public boolean isCancelled() {
            long elapsed = System.nanoTime() - startNanos;
            if (elapsed - reportedNanos > REPORT_NANOS) {
                reportedNanos = elapsed;
                user.report(Math.min(1, elapsed / allowedNanos));
            }
            return user.isCancelled() || (!lifted && elapsed > allowedNanos);
        }
    }

    public Identifier(Aeon aeon, Surveyor surveyor, Finders finders) {
        this.aeon = aeon;
        this.surveyor = surveyor;
        namer = new Namer(aeon, surveyor, finders);
    }

    public Identification identify(Universe universe, List<String> notes, Effort effort, Progress progress) {
        Deadline deadline = new Deadline(progress, effort.time());
        try (Timeline timeline = new Timeline(aeon, clearOfSeams(universe), deadline)) {
            Verdict verdict = investigate(timeline, effort, deadline);
            return new Description(timeline, namer, notes).of(verdict);
        }
    }

    public Optional<Identification> verify(
            Universe universe, List<String> notes, BigInteger period, Progress progress) {
        if (period.signum() <= 0) {
            throw new AeonException("a period is at least 1");
        }
        try (Timeline timeline = new Timeline(aeon, clearOfSeams(universe), progress)) {
            return new Investigation(timeline, surveyor)
                    .verify(period)
                    .map(new Description(timeline, namer, notes)::of);
        }
    }

    /** The universe at the first generation from which it has settled. */
    public Optional<Universe> settle(Universe universe, Effort effort, Progress progress) {
        Deadline deadline = new Deadline(progress, effort.time());
        try (Timeline timeline = new Timeline(aeon, universe, deadline)) {
            Verdict verdict = investigate(timeline, effort, deadline);
            if (verdict instanceof Verdict.Settles settles) {
                return Optional.of(timeline.universeAt(settles.age()));
            }
            return verdict instanceof Verdict.Periodic ? Optional.of(universe) : Optional.empty();
        }
    }

    /** The time limit is on the search. Describing what it found has limits of its own. */
    private Verdict investigate(Timeline timeline, Effort effort, Deadline deadline) {
        Investigation investigation = new Investigation(timeline, surveyor);
        try {
            return investigation.run(effort.generations().min(MAX_GENERATIONS).longValueExact());
        } catch (CancellationException e) {
            deadline.user.checkCancelled();
            return investigation.giveUp("The time ran out after " + investigation.age() + " generations.");
        } finally {
            deadline.lifted = true;
        }
    }

    /** On a torus, an object that lies across the edges is the same object as one that does not. */
    private Universe clearOfSeams(Universe universe) {
        Topology grid = universe.rule().topology();
        long population = universe.pattern().root().saturatedPopulation();
        return Grids.wraps(grid)
                        && !surveyor.geometry().triangular()
                        && population > 0
                        && population <= MAX_CENTRED_POPULATION
                ? universe.withPattern(Grids.centred(universe.pattern(), grid))
                : universe;
    }
}
