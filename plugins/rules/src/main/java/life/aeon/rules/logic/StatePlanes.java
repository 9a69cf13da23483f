package life.aeon.rules.logic;

import java.util.BitSet;
import java.util.function.IntPredicate;
import life.aeon.api.rule.Signal;

/** Tests on a cell's own state. They rely on no cell having a state that the rule lacks. */
public record StatePlanes(int states) {
    public int planes() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(states - 1);
    }

    /** Set where the state is at least 2^plane. */
    public Signal anyFrom(int plane) {
        return plane >= planes() ? Signal.FALSE : anyFrom(plane + 1).or(Signal.plane(plane));
    }

    /** No lower state has all the bits of the last. */
    public Signal isLast() {
        Signal last = Signal.TRUE;
        for (int bits = states - 1; bits != 0; bits &= bits - 1) {
            last = last.and(Signal.plane(Integer.numberOfTrailingZeros(bits)));
        }
        return last;
    }

    public Signal isAnyOf(int... listed) {
        BitSet set = new BitSet();
        for (int state : listed) {
            set.set(state);
        }
        return where(set::get);
    }

    public Signal where(IntPredicate test) {
        return where(test, state -> true);
    }

    /** Set where the state passes the test, for the states that matter; for the others, whatever is cheapest. */
    public Signal where(IntPredicate test, IntPredicate matters) {
        BitSet on = new BitSet();
        BitSet off = new BitSet();
        for (int state = 0; state < states; state++) {
            if (matters.test(state)) {
                (test.test(state) ? on : off).set(state);
            }
        }
        return separate(on, off, planes() - 1);
    }

    /** Decides on the highest plane first, and skips a plane where its two halves do not contradict each other. */
    private static Signal separate(BitSet on, BitSet off, int plane) {
        if (on.isEmpty() || off.isEmpty()) {
            return on.isEmpty() ? Signal.FALSE : Signal.TRUE;
        }
        int half = 1 << plane;
        BitSet lowOn = on.get(0, half);
        BitSet lowOff = off.get(0, half);
        BitSet highOn = on.get(half, 2 * half);
        BitSet highOff = off.get(half, 2 * half);
        if (!lowOn.intersects(highOff) && !lowOff.intersects(highOn)) {
            lowOn.or(highOn);
            lowOff.or(highOff);
            return separate(lowOn, lowOff, plane - 1);
        }
        return Signal.plane(plane).choose(separate(highOn, highOff, plane - 1), separate(lowOn, lowOff, plane - 1));
    }
}
