package life.aeon.views.inspector;

import static life.aeon.views.Life.AEON;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.recognition.Effort;
import life.aeon.views.Life;
import org.junit.jupiter.api.Test;

class InspectionTest {
    @Test
    void reportsThePublishedFiguresOfThePulsar() {
        assertSays(
                inspect(Life.named("pulsar")),
                "Period: 3",
                "Population: 48 to 72, mean 58.67",
                "Heat: 42.67",
                "Rotor: 64 cells",
                "Stator: 24 cells");
    }

    @Test
    void reportsWhatAGunEmitsAndAMethuselahLeaves() {
        assertSays(inspect(Life.named("Gosper glider gun")), "Emits in each period\n  glider: 1");
        assertSays(inspect(Life.named("R-pentomino")), "Lifespan: 1,103 generations", "Leaves\n  block: 8");
    }

    @Test
    void aShipFarFromTheOriginIsFilmedForOnePeriod() {
        Universe ship = Life.named("LWSS");
        BigInteger far = BigInteger.TWO.pow(200);
        Film film =
                inspect(ship.withPattern(ship.pattern().translate(far, far))).film();
        assertEquals(4, film.frames().size());
        assertEquals(0.5, Math.abs(film.driftX() + film.driftY()));
    }

    @Test
    void aGunsFilmLoopsWithoutASeam() {
        Film film = inspect(Life.named("Gosper glider gun")).film();
        Box stage = film.stage();
        assertEquals(
                film.frames().get(0).pattern().crop(stage),
                Life.after(film.frames().get(29), 1).pattern().crop(stage));
    }

    private static Inspection inspect(Universe universe) {
        return Inspection.of(AEON, universe, Effort.DEFAULT, Progress.NONE);
    }

    private static void assertSays(Inspection inspection, String... lines) {
        for (String line : lines) {
            assertTrue(inspection.toText().contains(line), inspection.toText());
        }
    }
}
