package life.aeon.app.document;

import static life.aeon.app.document.Fixtures.AEON;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.util.concurrent.Uninterruptibles;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import life.aeon.api.Universe;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.rule.Rule;
import life.aeon.api.ui.Viewport;
import life.aeon.app.edit.Edits;
import life.aeon.app.render.Palette;
import life.aeon.app.render.Picture;
import life.aeon.testkit.NaiveStepper;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random use of one document, on little memory and many threads, while another thread draws it and takes a census.
 * {@code -Daeon.seeds=500} makes a longer trial.
 */
class StressTest {
    private static final int MOVES = 60;
    private static final Box STAGE = Box.of(-40, -40, 80, 80);
    private static final int MOST_GENERATIONS = 40;

    /** Copies lie too far apart to meet, and each at its own offset within a leaf, so that they share no nodes. */
    private static final int COPY_SPACING = (1 << 20) + 1;

    /**
     * The document holds a square of copies of one small universe, so the engines have enough work to run out of
     * memory and to share among threads while the naive stepper follows a single copy.
     */
    private record Scene(int copiesASide, List<String> rules) {}

    private static final List<Scene> SCENES = List.of(
            new Scene(16, List.of("B3/S23", "B36/S23", "B3/S23-a4i")),
            new Scene(4, List.of("B3/S23", "B013468/S02", "B2/S34H", "345/2/4", "LifeHistory", "B3/S23/A9")),
            new Scene(
                    1,
                    List.of(
                            "B3/S23",
                            "B3/S23:T70,37",
                            "B36/S23:K33*,64",
                            "B017/S1:P30,30",
                            "345/2/4:S40",
                            "R2,C0,S6-9,B7-8,NM")));

    /** One copy as it should be, and as it was just after the last edit. */
    private record State(Universe now, Universe edited) {}

    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private final Deque<State> undoable = new ArrayDeque<>();
    private final Deque<State> redoable = new ArrayDeque<>();

    /** What the onlooker has seen during the present move. */
    private final Set<Universe> seen = new LinkedHashSet<>();

    private Random random;
    private Scene scene;
    private Document document;
    private State expected;
    private volatile boolean finished;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("aeon.seeds", SCENES.size()));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyStateIsTheNaiveSteppers(int seed) {
        random = new Random(seed);
        scene = SCENES.get(seed % SCENES.size());
        Universe start = new Universe(Soups.fill(STAGE, 35, 1, random), AEON.rule("B3/S23"));
        expected = new State(start, start);
        document = Fixtures.open(AEON.withEngineOptions(optionsFor(start.rule())), copies(start), failures::add);
        CompletableFuture<Void> onlooker = CompletableFuture.runAsync(this::lookOn);
        try {
            for (int count = 0; count < MOVES; count++) {
                Universe before = expected.now;
                move();
                check(before, "move " + count + " under " + document.engineOptions());
            }
        } finally {
            finished = true;
            document.close();
        }
        onlooker.join();
    }

    /** Whatever was on show in the course of a move is its end, or lies on the run from its beginning. */
    private void check(Universe before, String move) {
        Universe end = Fixtures.settled(document);
        assertEquals(List.of(), failures, move);
        assertEquals(copies(expected.now), end, move);
        synchronized (seen) {
            seen.remove(end);
            for (Universe shown : seen) {
                assertEquals(copies(naiveTo(before, shown.generation())), shown, "during " + move);
            }
            seen.clear();
        }
    }

    private void lookOn() {
        Analyst analyst = AEON.analyst();
        while (!finished) {
            Universe shown;
            synchronized (seen) {
                shown = document.universe();
                seen.add(shown);
            }
            Picture.of(shown, Viewport.of(200, 200), Palette.DARK);
            try {
                BigInteger unresolved = analyst.census(shown, () -> finished).unresolved();
                assertTrue(unresolved.compareTo(shown.pattern().population()) <= 0);
            } catch (CancellationException over) {
                return;
            }
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(2));
        }
    }

    private void move() {
        if (!expected.now
                .pattern()
                .minus(expected.now.pattern().crop(STAGE.grow(BigInteger.valueOf(60))))
                .isEmpty()) {
            trim();
            return;
        }
        switch (random.nextInt(10)) {
            case 0, 1 -> draw();
            case 2, 3 -> jump();
            case 4 -> runFreely();
            case 5 -> goBack();
            case 6 -> changeRule();
            case 7 -> document.setEngineOptions(optionsFor(expected.now.rule()));
            case 8 -> revisit(document.undoName().isPresent(), document::undo, undoable, redoable);
            default -> revisit(document.redoName().isPresent(), document::redo, redoable, undoable);
        }
    }

    private void draw() {
        Box area = Box.of(random.nextInt(60) - 40, random.nextInt(60) - 40, 20, 20);
        Pattern stroke = Soups.fill(area, 40, 1, random);
        int state =
                random.nextInt(3) > 0 ? 1 : random.nextInt(expected.now.rule().states());
        document.edit("Draw", Edits.paint(copies(stroke), state));
        if (!isCancelled()) {
            Pattern rest = expected.now.pattern().minus(stroke);
            expectEdit(expected.now.withPattern(state == 0 ? rest : rest.or(stroke.mapStates(live -> state))));
        }
    }

    /** Keeps the naive stepper quick. */
    private void trim() {
        Universe trimmed = expected.now.withPattern(expected.now.pattern().crop(STAGE));
        document.edit("Trim", Edits.of(_ -> copies(trimmed)));
        expectEdit(trimmed);
    }

    private void jump() {
        int generations = 1 + random.nextInt(MOST_GENERATIONS);
        document.goTo("Go", BigInteger.valueOf(generations)::add);
        if (!isCancelled()) {
            expectRun(NaiveStepper.advance(expected.now, generations));
        }
    }

    private void goBack() {
        BigInteger first = expected.edited.generation();
        int span = expected.now.generation().subtract(first).intValueExact();
        BigInteger target = first.add(BigInteger.valueOf(random.nextInt(span + 1)));
        document.goTo("Back", now -> target);
        if (!isCancelled()) {
            expectRun(naiveTo(expected.edited, target));
        }
    }

    /** Sometimes cancels what has just been asked for, and says whether that came in time. */
    private boolean isCancelled() {
        if (random.nextInt(3) > 0) {
            return false;
        }
        LockSupport.parkNanos(1L << random.nextInt(25));
        document.cancel();
        return Fixtures.settled(document).equals(copies(expected.now));
    }

    private void runFreely() {
        document.setSpeed(Speed.of(BigInteger.valueOf(1 + random.nextInt(8))));
        BigInteger enough = expected.now.generation().add(BigInteger.valueOf(random.nextInt(12)));
        document.setRunning(true);
        Fixtures.await(
                "some steps",
                () -> !failures.isEmpty() || document.universe().generation().compareTo(enough) > 0);
        document.cancel();
        expectRun(naiveTo(expected.now, Fixtures.settled(document).generation()));
    }

    private void changeRule() {
        Rule rule = AEON.rule(scene.rules.get(random.nextInt(scene.rules.size())));
        document.edit("Rule", Edits.changeRule(rule));
        Pattern adopted = rule.adopt(expected.now.pattern(), expected.now.rule());
        expectEdit(expected.now
                .withRule(rule)
                .withPattern(adopted.mapStates(state -> Math.min(state, rule.states() - 1))));
        keepEngineAble();
    }

    /** So little memory may have cost the oldest steps of undo, so the document says whether there is one. */
    private void revisit(boolean possible, Runnable action, Deque<State> from, Deque<State> to) {
        if (possible) {
            action.run();
            to.push(expected);
            expected = from.pop();
            keepEngineAble();
        }
    }

    private void keepEngineAble() {
        Rule rule = expected.now.rule();
        if (!AEON.extension(
                        EngineProvider.class, "engine", document.engineOptions().engineId())
                .supports(rule)) {
            document.setEngineOptions(optionsFor(rule));
        }
    }

    private EngineOptions optionsFor(Rule rule) {
        List<String> able = AEON.extensions(EngineProvider.class).stream()
                .filter(engine -> engine.supports(rule))
                .map(EngineProvider::id)
                .sorted()
                .toList();
        String id = able.get(random.nextInt(able.size()));
        // These two hold every live tile at once, and refuse a budget that is too small for that.
        boolean flat = id.equals("tiles") || id.equals("grid");
        return new EngineOptions(id, flat ? 32 << 20 : 1 << 20, 2 + random.nextInt(15));
    }

    private void expectEdit(Universe result) {
        Universe clipped = result.withPattern(result.rule().topology().clip(result.pattern()));
        expect(new State(clipped, clipped));
    }

    private void expectRun(Universe reached) {
        expect(new State(reached, expected.edited));
    }

    private void expect(State next) {
        if (!next.now.equals(expected.now)) {
            undoable.push(expected);
            redoable.clear();
            expected = next;
        }
    }

    private static Universe naiveTo(Universe from, BigInteger generation) {
        return NaiveStepper.advance(from, generation.subtract(from.generation()).intValueExact());
    }

    private Universe copies(Universe one) {
        return one.withPattern(copies(one.pattern()));
    }

    private Pattern copies(Pattern one) {
        Pattern all = one;
        for (long done = 1; done < scene.copiesASide; done *= 2) {
            all = all.or(all.translate(done * COPY_SPACING, 0));
            all = all.or(all.translate(0, done * COPY_SPACING));
        }
        return all;
    }
}
