package life.aeon.engine.count;

import java.util.ArrayList;
import java.util.List;

/** Adds many numbers. No carry ripples until the end, so each bit of each term costs one addition. */
final class Adder {
    private final Assembler code;

    /** For each binary place, the planes that wait for a third. */
    private final List<List<Integer>> places = new ArrayList<>();

    private long most;

    Adder(Assembler code) {
        this.code = code;
    }

    /** Adds a positive multiple of the term that is dx to the east and dy to the south. */
    void add(Sum term, int dx, int dy, int weight) {
        most += term.most() * weight;
        for (int place = 0; place < term.bits().size(); place++) {
            int plane = code.shift(term.bits().get(place), dx, dy);
            for (int rest = weight; rest != 0; rest &= rest - 1) {
                put(plane, place + Integer.numberOfTrailingZeros(rest));
            }
        }
    }

    private List<Integer> waiting(int place) {
        while (places.size() <= place) {
            places.add(new ArrayList<>());
        }
        return places.get(place);
    }

    private void put(int plane, int place) {
        List<Integer> waiting = waiting(place);
        if (waiting.size() < 2) {
            waiting.add(plane);
            return;
        }
        int sum = code.add(waiting.getFirst(), waiting.removeLast(), plane);
        waiting.set(0, sum);
        put(sum + 1, place + 1);
    }

    Sum total() {
        List<Integer> bits = new ArrayList<>();
        for (int place = 0; most >> place != 0; place++) {
            List<Integer> waiting = waiting(place);
            if (waiting.size() != 1) {
                put(Assembler.ZERO, place);
            }
            bits.add(waiting.getFirst());
        }
        return new Sum(bits, most);
    }
}
