package life.aeon.app.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A document's thread. It does requests in order and, when there are none, takes the steps of the run. Any request
 * interrupts a step, which is then taken afresh; so nothing waits behind a giant step.
 */
final class RunLoop {
    /** The document's side of the loop. All of it is called on the loop's thread, with no lock held. */
    interface Owner {
        void step(Job job);

        void failed(Throwable failure);

        /** A request or a step has ended. */
        void changed();

        /** Nothing is running or waiting, and the document is out of sight or closed. */
        void rest();
    }

    enum Kind {
        /** A move in time. One that is keeping the user waiting lets an edit go first, and then starts again. */
        JOURNEY,
        /** Acts on what the user sees. */
        EDIT,
        /** As an edit, but survives {@link #cancel}. */
        ERRAND
    }

    private record Request(Kind kind, String title, Consumer<Job> work) {}

    private final Owner owner;
    private final Deque<Request> requests = new ArrayDeque<>();
    private final Request step;
    private final Request rest;

    private @Nullable Request current;
    private @Nullable Job job;

    /** Whether the current request, if it is cancelled, was only giving way. */
    private boolean resumable;

    private boolean running;
    private boolean inFront = true;
    private boolean pausedForPace = true;
    private boolean rested;
    private boolean closed;
    private long intervalNanos;
    private long lastStepNanos = System.nanoTime();

    RunLoop(Owner owner) {
        this.owner = owner;
        step = new Request(Kind.JOURNEY, "Running", owner::step);
        rest = new Request(Kind.ERRAND, "Freeing memory", _ -> owner.rest());
    }

    void start() {
        Workers.newThread("aeon-document", this::work).start();
    }

    synchronized void submit(Kind kind, String title, Consumer<Job> work) {
        requests.add(new Request(kind, title, work));
        interruptStep();
        giveWayToEdits();
        notifyAll();
    }

    private void giveWayToEdits() {
        if (job != null && current != null && current.kind == Kind.JOURNEY && isEditing()) {
            job.cancelOnceNoticeable();
        }
    }

    /** Drops the journeys that are waiting, and the present one unless it is quick. */
    synchronized void dropJourneys() {
        requests.removeIf(request -> request.kind == Kind.JOURNEY);
        resumable = false;
        if (job != null && current != null && current.kind == Kind.JOURNEY) {
            job.cancelOnceNoticeable();
        }
    }

    /** Stops the run, and drops every journey and edit that has not finished. */
    synchronized void cancel() {
        requests.removeIf(request -> request.kind != Kind.ERRAND);
        if (job != null && current != null && current.kind != Kind.ERRAND) {
            job.cancel();
        }
        resumable = false;
        running = false;
    }

    synchronized void setRunning(boolean run) {
        running = run;
        if (!run) {
            interruptStep();
        }
        notifyAll();
    }

    synchronized void interruptStep() {
        if (job != null && step.equals(current)) {
            job.cancel();
        }
    }

    synchronized boolean isRunning() {
        return running;
    }

    synchronized boolean isFlatOut() {
        boolean overdue = step.equals(current) && System.nanoTime() - lastStepNanos > intervalNanos;
        return running && (overdue || !pausedForPace);
    }

    synchronized void setStepsPerSecond(int rate) {
        intervalNanos = TimeUnit.SECONDS.toNanos(1) / rate;
        notifyAll();
    }

    /** Out of sight, the run waits, but requests go on. */
    synchronized void setInFront(boolean front) {
        inFront = front;
        if (!front) {
            interruptStep();
        }
        notifyAll();
    }

    /** Whether a request is waiting or being done. */
    synchronized boolean isBusy() {
        return !requests.isEmpty() || (current != null && !current.equals(step) && !current.equals(rest));
    }

    synchronized int waiting() {
        return requests.size();
    }

    /** Whether an edit is yet to finish. */
    synchronized boolean isEditing() {
        return (current != null && current.kind != Kind.JOURNEY && !current.equals(rest))
                || requests.stream().anyMatch(request -> request.kind != Kind.JOURNEY);
    }

    synchronized Optional<Job> job() {
        return Optional.ofNullable(job);
    }

    synchronized void close() {
        cancel();
        closed = true;
        notifyAll();
    }

    private void work() {
        try {
            for (Request request = next(); request != null; request = next()) {
                perform(request, job().orElseThrow());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            owner.rest();
        }
    }

    private void perform(Request request, Job progress) {
        try {
            request.work.accept(progress);
        } catch (CancellationException e) {
            resumeLater(request);
        } catch (RuntimeException | Error failure) {
            if (request.equals(step)) {
                setRunning(false);
            }
            owner.failed(failure);
        } finally {
            synchronized (this) {
                current = null;
                job = null;
            }
            owner.changed();
        }
    }

    /** The edits that it gave way to go first, and the journeys keep their order. */
    private synchronized void resumeLater(Request request) {
        if (resumable) {
            List<Request> edits = requests.stream()
                    .filter(waiting -> waiting.kind != Kind.JOURNEY)
                    .toList();
            requests.removeIf(waiting -> waiting.kind != Kind.JOURNEY);
            requests.addFirst(request);
            edits.reversed().forEach(requests::addFirst);
        }
    }

    private synchronized @Nullable Request next() throws InterruptedException {
        pausedForPace = false;
        while (!closed || !requests.isEmpty()) {
            long now = System.nanoTime();
            long untilStep = lastStepNanos + intervalNanos - now;
            if (!requests.isEmpty()) {
                return begin(requests.remove());
            } else if (!inFront && !rested) {
                return begin(rest);
            } else if (!running || !inFront) {
                wait();
            } else if (untilStep > 0) {
                pausedForPace = true;
                TimeUnit.NANOSECONDS.timedWait(this, untilStep);
            } else {
                // Keeping to the schedule, where it is not far behind, stops the rate from sagging.
                lastStepNanos = -untilStep < intervalNanos ? now + untilStep : now;
                return begin(step);
            }
        }
        return null;
    }

    private Request begin(Request request) {
        current = request;
        job = new Job(request.title);
        rested = request.equals(rest);
        resumable = request.kind == Kind.JOURNEY && !request.equals(step);
        giveWayToEdits();
        return request;
    }
}
