package life.aeon.rules.logic;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * A two-state rule of range 1 as a truth table. A neighbourhood is a number whose bits, from the lowest, are the nine
 * cells in reading order. Immutable.
 */
public final class Transitions {
    public static final int NEIGHBOURHOODS = 512;
    public static final int CENTRE = 1 << 4;
    private static final int ALL_LIVE = NEIGHBOURHOODS - 1;

    /** Where each cell goes in a quarter turn, and in a reflection. */
    private static final int[] TURN = {2, 5, 8, 1, 4, 7, 0, 3, 6};

    private static final int[] MIRROR = {2, 1, 0, 5, 4, 3, 8, 7, 6};

    private final BitSet on;

    private Transitions(BitSet on) {
        this.on = on;
    }

    public static Transitions of(IntPredicate isOn) {
        BitSet on = new BitSet(NEIGHBOURHOODS);
        for (int cells = 0; cells < NEIGHBOURHOODS; cells++) {
            if (isOn.test(cells)) {
                on.set(cells);
            }
        }
        return new Transitions(on);
    }

    /** 1 if the cell dx to the east and dy to the south of the centre is live, and otherwise 0. */
    public static int cell(int cells, int dx, int dy) {
        return cells >> (3 * dy + dx + 4) & 1;
    }

    public boolean isOn(int cells) {
        return on.get(cells);
    }

    /**
     * The steps that run this rule while the stored background stays dead. A B0 rule stores the complement of every
     * generation whose real background is live: always, or on odd generations, for which it needs two steps.
     */
    public List<Transitions> onDeadBackground() {
        if (!isOn(0)) {
            return List.of(this);
        }
        if (isOn(ALL_LIVE)) {
            return List.of(of(cells -> !isOn(cells ^ ALL_LIVE)));
        }
        return List.of(of(cells -> !isOn(cells)), of(cells -> isOn(cells ^ ALL_LIVE)));
    }

    /** The neighbours that ever affect the result. */
    int neighboursRead() {
        int read = 0;
        for (int cell = 1; cell < NEIGHBOURHOODS; cell <<= 1) {
            for (int cells = 0; cells < NEIGHBOURHOODS && (read & cell) == 0; cells++) {
                read |= isOn(cells) == isOn(cells ^ cell) ? 0 : cell;
            }
        }
        return read & ~CENTRE;
    }

    boolean isIsotropic() {
        for (int cells = 0; cells < NEIGHBOURHOODS; cells++) {
            if (isOn(cells) != isOn(turned(cells)) || isOn(cells) != isOn(mirrored(cells))) {
                return false;
            }
        }
        return true;
    }

    public static int turned(int cells) {
        return moved(cells, TURN);
    }

    public static int mirrored(int cells) {
        return moved(cells, MIRROR);
    }

    private static int moved(int cells, int[] destinations) {
        int result = 0;
        for (int cell = 0; cell < destinations.length; cell++) {
            result |= (cells >> cell & 1) << destinations[cell];
        }
        return result;
    }
}
