package life.aeon.app.document;

import static life.aeon.app.document.Fixtures.AEON;
import static life.aeon.app.document.Fixtures.ENDLESS_CHAOS;
import static life.aeon.app.document.Fixtures.GLIDER;
import static life.aeon.app.document.Fixtures.R_PENTOMINO;
import static life.aeon.app.document.Fixtures.await;
import static life.aeon.app.document.Fixtures.cells;
import static life.aeon.app.document.Fixtures.universe;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.app.edit.Edits;
import life.aeon.testkit.NaiveStepper;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DocumentTest {
    private static final BigInteger GOOGOL = BigInteger.TEN.pow(100);
    private static final Pattern BLOCK = cells("2o$2o!").translate(-100, 100);

    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private Document document;

    private Universe open(Universe start) {
        document = Fixtures.open(AEON, start, failures::add);
        return start;
    }

    @AfterEach
    void close() {
        document.close();
        assertEquals(List.of(), failures);
    }

    private Universe settled() {
        return Fixtures.settled(document);
    }

    /** Waits for the arrival, since the next edit would overtake a jump that happened to be slow. */
    private void goTo(long generation) {
        document.goTo("Go", now -> BigInteger.valueOf(generation));
        settled();
    }

    private void awaitSlowJob() {
        await(
                "the engine is hard at work",
                () -> document.job().filter(Job::isNoticeable).isPresent());
    }

    @Test
    void undoAndRedoCrossEditsAndRunsAlike() {
        Universe start = open(universe(GLIDER));
        goTo(8);
        document.edit("Draw", Edits.paint(BLOCK, 1));
        Universe edited = settled();
        assertEquals(start.pattern().translate(2, 2).or(BLOCK), edited.pattern());
        assertTrue(document.isModified());

        document.undo();
        assertEquals(NaiveStepper.advance(start, 8), settled());
        assertFalse(document.isModified());
        document.undo();
        assertEquals(start, settled());
        document.redo();
        document.redo();
        assertEquals(edited, settled());
    }

    @Test
    void aWholeRunIsOneStepOfUndo() {
        Universe start = open(universe(GLIDER));
        document.setSpeed(Speed.of(BigInteger.ONE));
        document.setRunning(true);
        await("it runs", () -> document.universe().generation().intValue() > 3);
        document.undo();
        assertEquals(start, settled());
        assertFalse(document.isRunning());
    }

    @Test
    void goesBackFromAstronomicalGenerations() {
        Universe start = open(universe(GLIDER));
        document.goTo("Go", now -> GOOGOL);
        document.goTo("Go", now -> now.subtract(BigInteger.valueOf(100)));
        BigInteger distance = GOOGOL.shiftRight(2).subtract(BigInteger.valueOf(25));
        assertEquals(start.pattern().translate(distance, distance), settled().pattern());
    }

    @Test
    void refusesToGoBeforeTheFilesOwnGeneration() {
        Universe start = open(universe(GLIDER).withGeneration(BigInteger.TEN));
        goTo(9);
        assertEquals(start, settled());
        assertTrue(failures.removeFirst().getMessage().contains("starts at generation 10"));
    }

    @Test
    void scrubbingKeepsEditsButRunningPastThemDoesNot() {
        Universe start = open(universe(R_PENTOMINO));
        goTo(20);
        document.edit("Draw", Edits.paint(BLOCK, 1));
        goTo(40);
        document.scrubTo(BigInteger.TEN, "drag");
        settled();
        document.scrubTo(BigInteger.valueOf(30), "drag");
        assertEquals(
                NaiveStepper.advance(start, 30).pattern().or(BLOCK), settled().pattern());
        goTo(10);
        goTo(30);
        assertEquals(NaiveStepper.advance(start, 30), settled());
    }

    @Test
    void resetKeepsWhatWasDrawnAtTheStartAndTheComments() {
        Universe start = open(universe(GLIDER));
        document.edit("Draw", Edits.paint(BLOCK, 1));
        goTo(40);
        document.edit("Comment", Edits.of(universe -> universe.withComments(List.of("later"))));
        document.reset();
        assertEquals(start.withPattern(start.pattern().or(BLOCK)).withComments(List.of("later")), settled());
    }

    @Test
    void aCancelledJumpMovesNothing() {
        Universe start = open(universe(ENDLESS_CHAOS));
        document.goTo("Go", now -> GOOGOL);
        awaitSlowJob();
        document.cancel();
        assertEquals(start, settled());
        assertEquals(Optional.empty(), document.undoName());
        goTo(5);
        assertEquals(NaiveStepper.advance(start, 5), settled());
    }

    @Test
    void anEditOvertakesAGiantStepOrJumpWhichThenGoesOn() {
        Universe start = open(universe(ENDLESS_CHAOS));
        document.goTo("Go", now -> GOOGOL);
        awaitSlowJob();
        document.edit("Erase", Edits.paint(start.pattern(), 0));
        assertEquals(start.withPattern(Pattern.EMPTY).withGeneration(GOOGOL), settled());

        document.edit("Draw", Edits.paint(start.pattern(), 1));
        document.setSpeed(Speed.of(GOOGOL));
        document.setRunning(true);
        awaitSlowJob();
        document.edit("Erase", Edits.paint(start.pattern(), 0));
        await("the run goes on", () -> document.universe().generation().compareTo(GOOGOL) > 0);
    }

    @Test
    void aJumpThatGivesWayToAnEditStaysAheadOfLaterJumps() {
        Universe start = open(universe(ENDLESS_CHAOS));
        document.goTo("Go", now -> GOOGOL);
        awaitSlowJob();
        document.goTo("Step", BigInteger.ONE::add);
        document.edit("Erase", Edits.paint(start.pattern(), 0));
        assertEquals(GOOGOL.add(BigInteger.ONE), settled().generation());
    }

    @Test
    void anEditThatThrowsAnErrorLeavesTheDocumentWorking() {
        Universe start = open(universe(GLIDER));
        document.edit("Fail", Edits.of(universe -> {
            throw new AssertionError("unreachable");
        }));
        goTo(4);
        assertEquals(NaiveStepper.advance(start, 4), settled());
        assertEquals("unreachable", failures.removeFirst().getMessage());
    }

    @Test
    void nothingLearntOfOneRuleOutlivesIt() {
        Universe start = open(universe(R_PENTOMINO));
        goTo(64);
        document.reset();
        document.edit("Rule", Edits.changeRule(AEON.rule("B36/S23")));
        goTo(64);
        assertEquals(NaiveStepper.advance(start.withRule(AEON.rule("B36/S23")), 64), settled());
    }

    @Test
    void aStepPastTheDeepestTreeStopsTheRunWithAMessage() {
        Universe start = open(universe(GLIDER));
        document.setSpeed(Speed.of(BigInteger.ONE.shiftLeft(20_000)));
        document.setRunning(true);
        await("it fails", () -> !failures.isEmpty());
        assertEquals(start, settled());
        assertFalse(document.isRunning());
        assertTrue(Job.describe(failures.removeFirst()).contains("limit"));
    }

    @Test
    void agesCountedStepByStepAreThoseOfAgeingLife() {
        Universe start = open(universe(R_PENTOMINO));
        document.setCountingAges(true);
        for (int generation = 1; generation <= 35; generation++) {
            goTo(generation);
        }
        Pattern ages = NaiveStepper.advance(start.withRule(AEON.rule("B3/S23/A200")), 35)
                .pattern();
        assertEquals(ages, document.moment().agesOrNewborn());
    }

    @Test
    void aShowStartsAgainWhenTimeIsUpOrFewCellsAreLeft() {
        Universe start = open(universe(GLIDER).withPattern(Pattern.EMPTY));
        AtomicInteger soups = new AtomicInteger();
        Box area = Box.of(0, 0, 40, 40);
        document.setShow(new SoupShow(start.rule(), () -> soups.incrementAndGet() > 0 ? area : null, 3, 10));
        document.setSpeed(Speed.of(BigInteger.ONE));
        document.setRunning(true);
        await("three soups", () -> soups.get() >= 3);
        document.setRunning(false);
        assertTrue(settled().generation().intValue() <= 3);
        assertFalse(settled().pattern().isEmpty());
        assertFalse(document.isModified());
    }

    @Test
    void outOfSightItHoldsNoEngineAndClosedItHoldsNothing() {
        open(universe(R_PENTOMINO));
        goTo(500);
        WeakReference<Pattern> held = new WeakReference<>(settled().pattern());
        assertTrue(document.engineStats().isPresent());
        document.setInFront(false);
        await("the engine is freed", () -> document.engineStats().isEmpty());
        document.close();
        open(universe(GLIDER));
        await("the pattern is freed", () -> {
            System.gc();
            return held.get() == null;
        });
    }
}
