package life.aeon.statistics.measures;

import java.math.BigInteger;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;

/** What each cell of a region does over the coming generations, with everything around it taking part. Immutable. */
public final class CellMap {
    /** The period of a cell that is dead throughout. */
    public static final int NEVER_LIVE = 0;

    /** The period of a cell that was not seen to repeat. */
    public static final int NO_PERIOD = -1;

    public static final int MAX_SIDE = 2048;

    /** A period counts only if it is seen this many times over. */
    public static final int REPEATS = 3;

    private static final int MAX_HISTORY_BYTES = 1 << 27;

    private final Box box;
    private final int generations;
    private final int[] changes;
    private final int[] periods;

    private CellMap(Box box, int generations) {
        this.box = box;
        this.generations = generations;
        changes = new int[width() * height()];
        periods = new int[changes.length];
    }

    /** Watches the cells at which the mask, which is not empty, is live. */
    public static CellMap of(Aeon aeon, Universe universe, Pattern mask, int generations, Progress progress) {
        Box box = mask.bounds().orElseThrow();
        if (box.width().max(box.height()).compareTo(BigInteger.valueOf(MAX_SIDE)) > 0) {
            throw new AeonException("Select a region of at most " + MAX_SIDE + " by " + MAX_SIDE + " cells.");
        }
        CellMap map = new CellMap(box, generations);
        try (Engine engine = aeon.open(withinReach(universe, box, generations))) {
            Watch watch = map.new Watch(map.view(universe, universe.pattern(), mask));
            for (int time = 1; time <= generations; time++) {
                engine.advance(BigInteger.ONE, progress.part((time - 1.0) / generations, (double) time / generations));
                watch.see(map.view(universe, engine.snapshot(), mask), time);
                progress.checkCancelled();
            }
            watch.findPeriods(progress);
        }
        return map;
    }

    /** Cells too far away to affect the box in time are left out, unless a grid's edges could bring them near. */
    private static Universe withinReach(Universe universe, Box box, int generations) {
        BigInteger reach =
                BigInteger.valueOf((long) generations * universe.rule().range());
        return universe.rule().topology().isBounded()
                ? universe
                : universe.withPattern(universe.pattern().crop(box.grow(reach)));
    }

    private Pattern view(Universe universe, Pattern cells, Pattern mask) {
        return universe.rule()
                .toPlain(cells.crop(box).and(mask))
                .translate(box.left().negate(), box.top().negate());
    }

    public Box box() {
        return box;
    }

    public int width() {
        return box.width().intValue();
    }

    public int height() {
        return box.height().intValue();
    }

    public int generations() {
        return generations;
    }

    /** How often the cell changed state. The coordinates count from the box's top-left. */
    public int changes(int x, int y) {
        return changes[y * width() + x];
    }

    /** The cell's least period, {@link #NEVER_LIVE} or {@link #NO_PERIOD}. */
    public int period(int x, int y) {
        return periods[y * width() + x];
    }

    /** Records each change as the XOR of the two states, so that a cell which stays as it is costs nothing. */
    private final class Watch {
        private final byte[][] flips = new byte[changes.length][];
        private final int width = width();
        private Pattern latest;
        private long historyBytes;

        Watch(Pattern first) {
            latest = first;
            first.forEachCell((x, y, state) -> periods[(int) y * width + (int) x] = 1);
        }

        void see(Pattern next, int time) {
            Pattern changed = next.differences(latest);
            for (Pattern side : new Pattern[] {latest, next}) {
                side.and(changed)
                        .forEachCell((x, y, state) -> flipsOf((int) y * width + (int) x)[time] ^= (byte) state);
            }
            changed.forEachCell((x, y, state) -> changes[(int) y * width + (int) x]++);
            latest = next;
        }

        private byte[] flipsOf(int cell) {
            if (flips[cell] == null) {
                historyBytes += generations;
                if (historyBytes > MAX_HISTORY_BYTES) {
                    throw new AeonException("Too many cells change here: select less, or watch fewer generations.");
                }
                flips[cell] = new byte[generations + 1];
            }
            return flips[cell];
        }

        void findPeriods(Progress progress) {
            int[] borders = new int[generations + 1];
            for (int cell = 0; cell < flips.length; cell++) {
                byte[] states = flips[cell];
                if (states != null) {
                    progress.checkCancelled();
                    for (int time = 1; time < states.length; time++) {
                        states[time] ^= states[time - 1];
                    }
                    int period = leastPeriod(states, borders);
                    periods[cell] = period * REPEATS <= generations ? period : NO_PERIOD;
                }
            }
        }
    }

    /** A sequence's length less that of its longest border, which is found as by Knuth, Morris and Pratt. */
    private static int leastPeriod(byte[] states, int[] borders) {
        int border = 0;
        for (int i = 1; i < states.length; i++) {
            while (border > 0 && states[i] != states[border]) {
                border = borders[border - 1];
            }
            border += states[i] == states[border] ? 1 : 0;
            borders[i] = border;
        }
        return states.length - border;
    }
}
