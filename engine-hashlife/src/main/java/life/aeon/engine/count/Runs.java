package life.aeon.engine.count;

import java.util.ArrayList;
import java.util.List;

/** Sums of a number over runs of cells along one axis. A run of any length is a few runs of doubling lengths. */
final class Runs {
    private final Assembler code;
    private final int dx;
    private final int dy;

    /** Entry i is the sum over 2^i cells. */
    private final List<Sum> doublings = new ArrayList<>();

    /** The axis is that of the unit step (dx, dy). */
    Runs(Assembler code, Sum term, int dx, int dy) {
        this.code = code;
        this.dx = dx;
        this.dy = dy;
        doublings.add(term);
    }

    /** Adds the run that begins {@code start} cells along the axis. */
    void addTo(Adder adder, int start, int length, int weight) {
        for (int done = 0; done < length; ) {
            int piece = Integer.highestOneBit(length - done);
            adder.add(over(Integer.numberOfTrailingZeros(piece)), dx * (start + done), dy * (start + done), weight);
            done += piece;
        }
    }

    private Sum over(int doubling) {
        for (int last = doublings.size() - 1; last < doubling; last++) {
            Adder both = new Adder(code);
            both.add(doublings.get(last), 0, 0, 1);
            both.add(doublings.get(last), dx << last, dy << last, 1);
            doublings.add(both.total());
        }
        return doublings.get(doubling);
    }
}
