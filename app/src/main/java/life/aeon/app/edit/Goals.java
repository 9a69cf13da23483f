package life.aeon.app.edit;

import java.math.BigInteger;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.recognition.Effort;
import life.aeon.api.ui.Selection;
import life.aeon.app.document.Goal;
import life.aeon.app.document.Simulator;

/** The things that a document can be run until. */
public final class Goals {
    /** A search gives up after 2 to this power generations. */
    static final int HORIZON_BITS = 64;

    private Goals() {}

    public static Goal dies() {
        return Goals::firstEmpty;
    }

    public static Goal settles() {
        return (from, simulator, progress) -> simulator
                .aeon()
                .analyst()
                .settle(from, Effort.UNLIMITED, progress)
                // The analyst sees through marking states; running there keeps them.
                .map(settled -> simulator.advance(from, settled.generation().subtract(from.generation()), progress))
                .orElseThrow(() -> new AeonException("this pattern never settles"));
    }

    public static Goal changes(Selection region) {
        return (from, simulator, progress) -> new RegionWatch(region, from, simulator).firstChange(progress);
    }

    /** What has died stays dead, so doubling and then halving finds the generation. */
    private static Universe firstEmpty(Universe from, Simulator simulator, Progress progress) {
        if (isDead(from)) {
            return from;
        }
        Universe alive = from;
        for (int bits = 0; bits <= HORIZON_BITS; bits++) {
            Universe later = simulator.advance(alive, BigInteger.ONE.shiftLeft(bits), stage(progress, bits));
            if (isDead(later)) {
                while (--bits >= 0) {
                    Universe middle = simulator.advance(alive, BigInteger.ONE.shiftLeft(bits), progress.part(1, 1));
                    alive = isDead(middle) ? alive : middle;
                }
                return simulator.advance(alive, BigInteger.ONE, progress.part(1, 1));
            }
            alive = later;
        }
        throw new AeonException("this pattern is still alive after 2^" + HORIZON_BITS + " generations");
    }

    private static boolean isDead(Universe universe) {
        return universe.rule().toPlain(universe.pattern()).isEmpty();
    }

    /** The part of a search's progress that belongs to its jump of 2^bits generations. */
    static Progress stage(Progress progress, int bits) {
        return progress.part(bits / (HORIZON_BITS + 1.0), (bits + 1) / (HORIZON_BITS + 1.0));
    }
}
