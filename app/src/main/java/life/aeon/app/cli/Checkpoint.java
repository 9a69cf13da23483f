package life.aeon.app.cli;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import life.aeon.api.AeonException;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;

/**
 * Keeps a run's progress on disk. An engine has a state to save only between jumps, so the run is cut into jumps of a
 * power of two, as long as they can be while each still takes only a part of the interval.
 */
final class Checkpoint {
    private final CheckpointFile file;
    private final long intervalNanos;
    private final Universe start;
    private final Session session;
    private BigInteger savedGeneration;
    private long savedNanos = System.nanoTime();
    private int jumpExponent;
    private int finishedExponent;
    private boolean hasOverreached;

    Checkpoint(Path path, Duration interval, Universe start, Session session) {
        this.file = new CheckpointFile(path, start, session.aeon().files());
        this.intervalNanos = interval.toNanos();
        this.start = start;
        this.session = session;
        savedGeneration = start.generation();
    }

    /** Where to run from: the saved state if there is one, or else the start. */
    Universe resume(BigInteger target) {
        Universe from = file.read(session.progress("Resuming")).orElse(start);
        if (from.generation().compareTo(target) > 0) {
            throw new AeonException(file + " is already at generation " + from.generation() + ", past the target");
        }
        if (!from.generation().equals(savedGeneration)) {
            session.tell("resuming from generation " + from.generation());
        }
        savedGeneration = from.generation();
        session.finishBeforeExit();
        return from;
    }

    /** Advances to {@code stop}, saving at intervals and when cancelled. */
    void advance(Engine engine, BigInteger stop, Journey journey) {
        try {
            while (!engine.generation().equals(stop)) {
                jump(engine, stop, journey);
                if (System.nanoTime() - savedNanos >= intervalNanos) {
                    saveOrTell(stateOf(engine));
                }
            }
        } catch (CancellationException e) {
            saveOrTell(stateOf(engine));
            session.tell("stopped; the same command resumes from generation " + savedGeneration);
            throw e;
        }
    }

    private void jump(Engine engine, BigInteger stop, Journey journey) {
        BigInteger full = engine.generation().add(BigInteger.ONE.shiftLeft(jumpExponent));
        // An engine asks too often whether it is cancelled for the answer to be read from a clock.
        CompletableFuture<Boolean> overdue = new CompletableFuture<>();
        if (jumpExponent > finishedExponent) {
            overdue.completeOnTimeout(true, 2 * intervalNanos, TimeUnit.NANOSECONDS);
        }
        long began = System.nanoTime();
        try {
            journey.advance(engine, full.min(stop), overdue::isDone);
            if (full.compareTo(stop) <= 0) {
                adapt(System.nanoTime() - began);
            }
        } catch (CancellationException e) {
            journey.progress().checkCancelled();
            hasOverreached = true;
            jumpExponent = finishedExponent;
        } finally {
            overdue.complete(true);
        }
    }

    /** While jumps take no time the exponent itself grows geometrically, or 2^10000 would need 10,000 of them. */
    private void adapt(long tookNanos) {
        finishedExponent = jumpExponent;
        if (tookNanos < intervalNanos / 100 && !hasOverreached) {
            jumpExponent += Math.max(2, jumpExponent / 4);
        } else if (tookNanos < intervalNanos / 4) {
            jumpExponent++;
        } else if (tookNanos > intervalNanos && jumpExponent > 0) {
            jumpExponent--;
        }
    }

    private Universe stateOf(Engine engine) {
        return start.withPattern(engine.snapshot()).withGeneration(engine.generation());
    }

    /** A full disk does not end a long run: the earlier checkpoint stays, and the next interval brings another try. */
    void saveOrTell(Universe state) {
        try {
            if (!state.generation().equals(savedGeneration)) {
                file.write(state);
                savedGeneration = state.generation();
            }
        } catch (AeonException e) {
            session.tell("no checkpoint was saved: " + e.getMessage());
        }
        savedNanos = System.nanoTime();
    }
}
