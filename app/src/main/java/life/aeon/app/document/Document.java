package life.aeon.app.document;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Universe;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineStats;
import life.aeon.api.ui.Selection;
import life.aeon.app.document.RunLoop.Kind;
import org.jspecify.annotations.Nullable;

/**
 * An open pattern. Any thread may call it, and no call waits: changes are made in order on the document's own thread,
 * and each either appears whole in {@link #moment} or, if it fails or is cancelled, not at all.
 */
public final class Document implements AutoCloseable {
    /** Hears from the document, on any thread. */
    public interface Listener {
        void changed();

        void failed(Throwable failure);
    }

    /** A run that has cost more than this is kept as carefully as an edit. */
    private static final Duration COSTLY_RUN = Duration.ofSeconds(30);

    /** When accelerating, the step doubles after this many steps. */
    private static final int STEPS_PER_DOUBLING = 8;

    private static final int MOST_WAITING = 16;

    private final Listener listener;
    private final RunLoop loop = new RunLoop(new LoopOwner());
    private final History history = new History();
    private final Timeline timeline;

    private volatile Moment moment;
    private volatile @Nullable Selection selection;
    private volatile String name;
    private volatile @Nullable Path file;
    private volatile @Nullable Object savedRevision;
    private volatile EngineOptions engineOptions;
    private volatile Speed speed = Speed.DEFAULT;
    private volatile boolean accelerating;
    private volatile boolean countingAges;
    private volatile @Nullable SoupShow show;

    /** The steps of one run are undone together. */
    private volatile Object run = new Object();

    private Document(Aeon aeon, String name, @Nullable Path file, Universe universe, Listener listener) {
        this.name = name;
        this.file = file;
        this.listener = listener;
        engineOptions = aeon.engineOptions();
        timeline = new Timeline(aeon);
        moment = Moment.opening(universe);
        savedRevision = moment.revision();
    }

    public static Document open(Aeon aeon, String name, @Nullable Path file, Universe universe, Listener listener) {
        Document document = new Document(aeon, name, file, universe, listener);
        document.loop.setStepsPerSecond(Speed.DEFAULT.stepsPerSecond());
        document.loop.start();
        return document;
    }

    public Moment moment() {
        return moment;
    }

    public Universe universe() {
        return moment.universe();
    }

    public String name() {
        return name;
    }

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** Whether closing would lose an edit, or a run that took long. */
    public boolean isModified() {
        return !moment.revision().equals(savedRevision)
                || (show == null && timeline.cost().compareTo(COSTLY_RUN) > 0);
    }

    public void markSaved(Moment saved, Path to) {
        savedRevision = saved.revision();
        file = to;
        name = String.valueOf(to.getFileName());
        timeline.forgetCost();
        listener.changed();
    }

    /** For a document that is in no file as it stands. */
    public void markUnsaved() {
        savedRevision = null;
        listener.changed();
    }

    public Optional<Selection> selection() {
        return Optional.ofNullable(selection);
    }

    /** Selects at once or, if edits are waiting that need the present selection, after them. */
    public void select(@Nullable Selection region) {
        if (loop.isEditing()) {
            loop.submit(Kind.ERRAND, "Selecting", job -> selection = region);
        } else {
            selection = region;
            listener.changed();
        }
    }

    /** Runs on the document's thread once the changes asked for so far have been made. */
    public void whenCurrent(Runnable action) {
        loop.submit(Kind.ERRAND, "Waiting", job -> action.run());
    }

    /** Makes one step of undo; or part of one, if the step before came with the same gesture. */
    public void edit(String editName, @Nullable Object gesture, Edit edit) {
        loop.submit(Kind.EDIT, editName, job -> {
            Moment before = moment;
            Selection selected = selection;
            Draft after = edit.apply(new Draft(before.universe(), selected), timeline.simulator(), job);
            Universe result = after.universe();
            result.rule().checkStates(result.pattern());
            Universe clipped = result.withPattern(result.rule().topology().clip(result.pattern()));
            job.checkCancelled();
            if (!clipped.equals(before.universe())) {
                commit(editName, gesture, before.edited(clipped, timeline.undoCapacity()));
            }
            selection = after.selection();
        });
    }

    public void edit(String editName, Edit edit) {
        edit(editName, null, edit);
    }

    private void commit(String stepName, @Nullable Object gesture, Moment next) {
        timeline.observe(next);
        synchronized (history) {
            history.add(new History.Entry(stepName, moment, selection), gesture, timeline.undoCapacity());
            moment = next;
        }
    }

    public void undo() {
        revisit(history::undo);
    }

    public void redo() {
        revisit(history::redo);
    }

    private void revisit(BiFunction<Moment, @Nullable Selection, Optional<History.Entry>> move) {
        setRunning(false);
        loop.job().filter(Job::isNoticeable).ifPresent(slow -> loop.dropJourneys());
        loop.submit(Kind.EDIT, "Undoing", job -> {
            synchronized (history) {
                move.apply(moment, selection).ifPresent(entry -> {
                    moment = entry.moment();
                    selection = entry.selection();
                });
            }
        });
    }

    public Optional<String> undoName() {
        synchronized (history) {
            return history.undoName();
        }
    }

    public Optional<String> redoName() {
        synchronized (history) {
            return history.redoName();
        }
    }

    /** Stops the run and goes to the generation that follows from the present one. */
    public void goTo(String title, UnaryOperator<BigInteger> target) {
        travel(title, null, job -> {
            BigInteger generation = target.apply(moment.generation());
            return generation.compareTo(moment.generation()) >= 0
                    ? forward(generation.subtract(moment.generation()), job)
                    : timeline.seek(moment, generation, job);
        });
    }

    /** Stops the run and returns to the pattern as it was before it first ran. */
    public void reset() {
        if (accelerating) {
            setSpeed(Speed.DEFAULT);
        }
        travel("Reset", null, job -> timeline.seek(moment, moment.earliest(), job));
    }

    /** Shows a generation of the timeline, edits and all, in place of whatever the gesture was on its way to. */
    public void scrubTo(BigInteger generation, Object gesture) {
        loop.dropJourneys();
        travel("Scrub", gesture, job -> timeline.seek(moment, generation, job));
    }

    public void runUntil(String title, Goal goal) {
        travel(
                title,
                null,
                job -> moment.ranTo(timeline.timed(() -> goal.reach(universe(), timeline.simulator(), job))));
    }

    private void travel(String title, @Nullable Object gesture, Function<Job, Moment> journey) {
        setRunning(false);
        loop.submit(Kind.JOURNEY, title, job -> {
            Moment reached = journey.apply(job);
            if (!reached.generation().equals(moment.generation())) {
                commit(title, gesture, reached);
            }
        });
    }

    private Moment forward(BigInteger generations, Job job) {
        Moment next = timeline.advance(moment, generations, job);
        boolean ages = countingAges
                && generations.equals(BigInteger.ONE)
                && !universe().rule().appearance().statesAreAges();
        return ages ? next.agedFrom(moment) : next;
    }

    public boolean isRunning() {
        return loop.isRunning();
    }

    /** Whether the run's steps are following one another with no pause. */
    public boolean isRunningFlatOut() {
        return loop.isFlatOut();
    }

    public void setRunning(boolean running) {
        if (running && !isRunning()) {
            run = new Object();
        }
        loop.setRunning(running);
        listener.changed();
    }

    /** Stops the run, and abandons whatever has been asked for and not finished. */
    public void cancel() {
        loop.cancel();
        listener.changed();
    }

    /** Whether anything but the run is waiting or going on. */
    public boolean isBusy() {
        return loop.isBusy();
    }

    /** Whether few requests are waiting. A key that repeats should ask no more until it is so. */
    public boolean isKeepingUp() {
        return loop.waiting() < MOST_WAITING;
    }

    public Optional<Job> job() {
        return loop.job();
    }

    public Speed speed() {
        return speed;
    }

    public void setSpeed(Speed newSpeed) {
        boolean smallerStep = newSpeed.step().compareTo(speed.step()) < 0;
        speed = newSpeed;
        loop.setStepsPerSecond(newSpeed.stepsPerSecond());
        if (smallerStep) {
            loop.interruptStep();
        }
        listener.changed();
    }

    public boolean isAccelerating() {
        return accelerating;
    }

    /** Makes the run double its step again and again. */
    public void setAccelerating(boolean accelerate) {
        accelerating = accelerate;
        listener.changed();
    }

    /** Whether single steps keep count of how long each cell has lived. */
    public void setCountingAges(boolean count) {
        countingAges = count;
    }

    public Optional<SoupShow> show() {
        return Optional.ofNullable(show);
    }

    /** Lets a show replace the pattern, for as long as the user leaves it unedited. */
    public void setShow(SoupShow newShow) {
        show = newShow;
    }

    /** Out of sight, a document holds no engine unless it is on a journey, and its run waits. */
    public void setInFront(boolean front) {
        loop.setInFront(front);
    }

    public EngineOptions engineOptions() {
        return engineOptions;
    }

    public void setEngineOptions(EngineOptions options) {
        engineOptions = options;
        loop.submit(Kind.ERRAND, "Changing the engine", job -> timeline.use(options));
    }

    public Optional<EngineStats> engineStats() {
        return timeline.simulator().stats();
    }

    @Override
    public void close() {
        loop.close();
    }

    private final class LoopOwner implements RunLoop.Owner {
        private int steps;

        @Override
        public void step(Job job) {
            SoupShow playing = show;
            if (playing != null && moment.revision().equals(savedRevision) && playing.isOver(universe())) {
                moment = Moment.opening(playing.nextSoup());
                savedRevision = moment.revision();
                return;
            }
            commit("Run", run, forward(speed.step(), job));
            if (accelerating && ++steps % STEPS_PER_DOUBLING == 0) {
                setSpeed(speed.faster());
            }
        }

        @Override
        public void failed(Throwable failure) {
            if (!(failure instanceof AeonException)) {
                // An engine that failed in a way of its own may be in any state.
                rest();
            }
            listener.failed(failure);
        }

        @Override
        public void changed() {
            listener.changed();
        }

        @Override
        public void rest() {
            timeline.simulator().close();
        }
    }
}
