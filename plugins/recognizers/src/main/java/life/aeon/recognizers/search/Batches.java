package life.aeon.recognizers.search;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.DeepStack;
import life.aeon.api.rule.Rule;
import life.aeon.api.search.Seeds;
import life.aeon.api.search.SoupSymmetry;

/** Runs a search's soups on a pool of threads, and hands over their tallies in order. */
final class Batches implements AutoCloseable {
    private static final int SOUPS = 128;

    /** A rule under which this many soups of one batch never settle cannot be searched. */
    private static final int MOST_UNSETTLED = SOUPS / 8;

    /** Enough that the other threads stay busy while one follows a soup that takes a thousand times as long. */
    private static final int QUEUED_PER_THREAD = 64;

    private static final long PATIENCE_MILLIS = 50;

    private final Aeon aeon;
    private final Rule rule;
    private final SoupSymmetry symmetry;
    private final Seeds seeds;
    private final KnownShapes known = new KnownShapes();
    private final ExecutorService pool;
    private final Queue<Future<Tally>> pending = new ArrayDeque<>();
    private final Queue<SoupRunner> runners = new ConcurrentLinkedQueue<>();

    @SuppressWarnings("ThreadLocalUsage") // The threads end with this object.
    private final ThreadLocal<SoupRunner> runner = ThreadLocal.withInitial(this::newRunner);

    private long nextSoup;
    private volatile boolean closed;

    Batches(Aeon aeon, Rule rule, SoupSymmetry symmetry, Seeds seeds) {
        this.aeon = aeon;
        this.rule = rule;
        this.symmetry = symmetry;
        this.seeds = seeds;
        nextSoup = seeds.first();
        pool = Executors.newFixedThreadPool(
                aeon.engineOptions().threads(), work -> DeepStack.newThread("aeon-soup-search", work));
    }

    private SoupRunner newRunner() {
        SoupRunner fresh = new SoupRunner(aeon, rule, known, () -> closed);
        runners.add(fresh);
        return fresh;
    }

    /** The next batch, of which there must be one, unless it takes more than a moment. */
    Optional<Tally> poll() {
        while (nextSoup < seeds.end()
                && pending.size() / QUEUED_PER_THREAD < aeon.engineOptions().threads()) {
            Seeds batch = new Seeds(seeds.root(), nextSoup, Math.min(SOUPS, seeds.end() - nextSoup));
            pending.add(pool.submit(() -> run(batch)));
            nextSoup = batch.end();
        }
        try {
            Tally tally = pending.element().get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
            pending.remove();
            return Optional.of(tally);
        } catch (TimeoutException stillRunning) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            Throwable cause = e.getCause();
            if (cause != null) {
                Throwables.throwIfUnchecked(cause);
            }
            throw new IllegalStateException(e);
        }
    }

    private Tally run(Seeds batch) {
        SoupRunner own = runner.get();
        Tally tally = new Tally();
        int unsettled = 0;
        for (long index = batch.first(); index < batch.end(); index++) {
            Ash ash = own.run(symmetry.soup(batch.seed(index)));
            tally.add(index, ash);
            if (ash.ranAway() && ++unsettled == MOST_UNSETTLED) {
                throw new AeonException("soups do not settle under " + rule.name() + ": " + unsettled + " of the "
                        + (index - batch.first() + 1) + " from " + batch.seed(batch.first()) + " on never did");
            }
        }
        return tally;
    }

    @Override
    public void close() {
        closed = true;
        pool.shutdownNow();
        Uninterruptibles.awaitTerminationUninterruptibly(pool);
        runners.forEach(SoupRunner::close);
    }
}
