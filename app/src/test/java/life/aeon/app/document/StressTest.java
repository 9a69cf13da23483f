package life.aeon.app.document;

import static life.aeon.app.document.Fixtures.AEON;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.util.concurrent.Uninterruptibles;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.ui.Viewport;
import life.aeon.app.edit.Edits;
import life.aeon.app.render.Palette;
import life.aeon.app.render.Picture;
import life.aeon.testkit.NaiveStepper;
import org.junit.jupiter.api.Test;

/** Random use of one document, on little memory and many threads, while another thread draws it and takes a census. */
class StressTest {
    private static final int MOVES = 150;
    private static final List<String> RULES = List.of("B3/S23", "B36/S23", "B3/S23-a4i", "B36/S125");

    private final Random random = new Random(8);
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private final EngineOptions options = new EngineOptions(EngineOptions.AUTO, 1 << 20, 16);
    private final Deque<Universe> undoable = new ArrayDeque<>();
    private Universe expected = Fixtures.universe(Fixtures.R_PENTOMINO);
    private final Document document = Fixtures.open(AEON.withEngineOptions(options), expected, failures::add);

    @Test
    void everyStateIsTheNaiveSteppers() {
        AtomicBoolean finished = new AtomicBoolean();
        CompletableFuture<Void> onlooker = CompletableFuture.runAsync(() -> lookOn(finished));
        try (document) {
            for (int move = 0; move < MOVES; move++) {
                move();
                assertEquals(expected, Fixtures.settled(document), "after move " + move);
            }
        } finally {
            finished.set(true);
        }
        onlooker.join();
        assertEquals(List.of(), failures);
    }

    private void lookOn(AtomicBoolean finished) {
        var analyst = AEON.analyst();
        while (!finished.get()) {
            Universe seen = document.universe();
            Picture.of(seen, Viewport.of(200, 200).withZoom(-1), Palette.DARK);
            analyst.census(seen, Progress.NONE);
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(5));
        }
    }

    private void move() {
        switch (random.nextInt(7)) {
            case 0 -> draw();
            case 1 -> jump(false);
            case 2 -> jump(true);
            case 3 -> runFreely();
            case 4 -> {
                var rule = AEON.rule(RULES.get(random.nextInt(RULES.size())));
                document.edit("Rule", Edits.changeRule(rule));
                expect(expected.withRule(rule));
            }
            case 5 -> {
                List<EngineProvider> able = AEON.extensions(EngineProvider.class).stream()
                        .filter(engine -> RULES.stream().map(AEON::rule).allMatch(engine::supports))
                        .toList();
                document.setEngineOptions(options.withEngineId(
                        able.get(random.nextInt(able.size())).id()));
            }
            default -> {
                // So little memory may have cost the oldest steps of undo.
                if (document.undoName().isPresent()) {
                    document.undo();
                    expected = undoable.pop();
                }
            }
        }
    }

    private void expect(Universe next) {
        if (!next.equals(expected)) {
            undoable.push(expected);
            expected = next;
        }
    }

    private void draw() {
        Pattern stroke = Soups.fill(Box.of(random.nextInt(80) - 40, random.nextInt(80) - 40, 12, 12), 40, 1, random);
        document.edit("Draw", Edits.paint(stroke, 1));
        expect(expected.withPattern(expected.pattern().or(stroke)));
    }

    private void jump(boolean cancelling) {
        int generations = 1 + random.nextInt(40);
        document.goTo("Go", BigInteger.valueOf(generations)::add);
        if (cancelling) {
            LockSupport.parkNanos(random.nextInt(500_000));
            document.cancel();
        }
        boolean stayed = Fixtures.settled(document).generation().equals(expected.generation());
        expect(NaiveStepper.advance(expected, cancelling && stayed ? 0 : generations));
    }

    private void runFreely() {
        document.setSpeed(Speed.of(BigInteger.valueOf(1 + random.nextInt(4))));
        document.setRunning(true);
        Fixtures.await(
                "a step",
                () -> !failures.isEmpty() || !document.universe().generation().equals(expected.generation()));
        document.setRunning(false);
        BigInteger reached = Fixtures.settled(document).generation();
        expect(NaiveStepper.advance(
                expected, reached.subtract(expected.generation()).intValueExact()));
    }
}
