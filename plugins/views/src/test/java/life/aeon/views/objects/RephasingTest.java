package life.aeon.views.objects;

import static life.aeon.views.Life.AEON;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.Symmetry;
import life.aeon.views.Life;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RephasingTest {
    @ParameterizedTest
    @ValueSource(strings = {"block", "pulsar", "glider", "LWSS", "Sir Robin", "2-engine Cordership", "traffic light"})
    void backwardsUndoesForwardsAndNothingElseMoves(String name) {
        Pattern bystander = Life.cells("R-pentomino", -200, 0);
        Universe start = Life.named(name);
        Universe scene = start.withPattern(start.pattern().or(bystander));

        Rephasing on = Rephasing.of(AEON, scene, start.pattern(), true, Progress.NONE);
        assertEquals(Life.after(start, 1).pattern().or(bystander), on.result().pattern());
        assertEquals(
                scene,
                Rephasing.of(AEON, on.result(), on.moved(), false, Progress.NONE)
                        .result());
    }

    @Test
    void aSalvoAboutToCollideRewindsEachWayAtAnyCoordinate() {
        Pattern glider = Life.cells("glider", 0, 0);
        Pattern salvo = glider.or(glider.transform(Symmetry.HALF_TURN).translate(-30, -30));
        BigInteger far = BigInteger.TEN.pow(40).negate();
        Universe later = Life.after(Life.of(salvo.translate(far, far)), 9);
        for (int step = 0; step < 9; step++) {
            later = Rephasing.of(AEON, later, later.pattern(), false, Progress.NONE)
                    .result();
        }
        assertEquals(salvo.translate(far, far), later.pattern());
    }

    @Test
    void marksStayWhereTheyAre() {
        Universe marked = Life.parse("LifeHistory", ".A5.D$2.A$3A!");
        Rephasing back = Rephasing.of(AEON, marked, marked.pattern(), false, Progress.NONE);
        assertEquals(4, back.result().pattern().state(7, 0));
        assertEquals(
                marked.rule().toPlain(marked.pattern()),
                Life.after(Life.of(back.moved()), 1).pattern());
    }

    @Test
    void refusesWhatDoesNotRepeat() {
        Universe acorn = Life.named("acorn");
        assertRefused("only still lifes", acorn, acorn.pattern(), false);
    }

    @Test
    void refusesToOverwriteOtherCells() {
        Pattern blinker = Life.parse("B3/S23", "3o!").pattern();
        assertRefused("on top of other cells", Life.of(blinker.withCell(1, 1, 1)), blinker, true);
    }

    private static void assertRefused(String reason, Universe universe, Pattern region, boolean forwards) {
        String message = assertThrows(
                        AeonException.class, () -> Rephasing.of(AEON, universe, region, forwards, Progress.NONE))
                .getMessage();
        assertTrue(message.contains(reason), message);
    }
}
