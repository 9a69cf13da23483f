package life.aeon.rules.logic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The nine cells as wires over all 512 neighbourhoods, and the sums and shapes that rules tend to depend on. */
final class Cells {
    static final int WORDS = Transitions.NEIGHBOURHOODS / Long.SIZE;

    /** The values of the six cells that vary within a word. */
    private static final long[] STRIPES = {
        0xAAAAAAAAAAAAAAAAL, 0xCCCCCCCCCCCCCCCCL, 0xF0F0F0F0F0F0F0F0L,
        0xFF00FF00FF00FF00L, 0xFFFF0000FFFF0000L, 0xFFFFFFFF00000000L
    };

    private final List<Wire> cells = new ArrayList<>();
    private final Wire zero = Wire.zero(WORDS);

    private record Sum(Wire low, Wire high) {
        static Sum of(Wire a, Wire b, Wire c) {
            Wire odd = a.xor(c);
            return new Sum(odd.xor(b), a.and(c).or(odd.and(b)));
        }
    }

    Cells() {
        for (int cell = 0; cell < 9; cell++) {
            long[] values = new long[WORDS];
            for (int word = 0; word < WORDS; word++) {
                values[word] = cell < STRIPES.length ? STRIPES[cell] : -(word >> (cell - STRIPES.length) & 1);
            }
            cells.add(Wire.cell(cell % 3 - 1, cell / 3 - 1, values));
        }
    }

    /** The word whose bit i is the given bit of the number i. */
    static long stripe(int bit) {
        return STRIPES[bit];
    }

    List<Wire> all() {
        return cells;
    }

    /**
     * The centre, and four wires of weights 1, 2, 2 and 4 that count the cells of the mask. Where those are all eight
     * neighbours the centre is counted too, because then the three rows share one adder.
     */
    List<Wire> centreAndCount(int neighbours) {
        int mask = neighbours == Neighbourhood.MOORE.mask() ? -1 : neighbours;
        Sum[] rows = new Sum[3];
        for (int row = 0; row < 3; row++) {
            rows[row] = Sum.of(masked(3 * row, mask), masked(3 * row + 1, mask), masked(3 * row + 2, mask));
        }
        Sum lows = Sum.of(rows[0].low, rows[1].low, rows[2].low);
        Sum highs = Sum.of(rows[0].high, rows[1].high, rows[2].high);
        return List.of(cells.get(4), lows.low, lows.high, highs.low, highs.high);
    }

    private Wire masked(int cell, int mask) {
        return (mask >> cell & 1) == 0 ? zero : cells.get(cell);
    }

    /** Marks a wire's gates as part of the circuit. */
    static void pay(@Nullable Wire wire) {
        if (wire != null && !wire.paid) {
            wire.paid = true;
            pay(wire.first);
            pay(wire.second);
        }
    }

    /**
     * Functions that no rotation or reflection changes. Each settles up to eight neighbourhoods of an isotropic rule
     * at once, which repays its gates where the rule has many letters.
     */
    List<Wire> symmetricShapes() {
        Wire[] edges = {cells.get(1), cells.get(5), cells.get(7), cells.get(3)};
        Wire[] corners = {cells.get(0), cells.get(2), cells.get(8), cells.get(6)};
        Wire[] besideOne = new Wire[4];
        Wire[] besideBoth = new Wire[4];
        Wire[] cornerBetween = new Wire[4];
        for (int i = 0; i < 4; i++) {
            Wire next = corners[(i + 1) % 4];
            besideOne[i] = corners[i].xor(next).and(edges[i]);
            besideBoth[i] = corners[i].and(next).and(edges[i]);
            cornerBetween[i] = edges[i].and(edges[(i + 1) % 4]).and(next);
        }
        List<Wire> shapes = new ArrayList<>();
        for (Wire[] ring : List.of(edges, corners, besideOne, besideBoth, cornerBetween)) {
            addSymmetric(ring, shapes);
        }
        return shapes;
    }

    /** Adds functions of four wires that lie around the centre in order. */
    private static void addSymmetric(Wire[] ring, List<Wire> shapes) {
        Wire oneUpright = ring[0].xor(ring[2]);
        Wire oneLevel = ring[1].xor(ring[3]);
        Wire bothUpright = ring[0].and(ring[2]);
        Wire bothLevel = ring[1].and(ring[3]);
        Wire anyUpright = ring[0].or(ring[2]);
        Wire anyLevel = ring[1].or(ring[3]);
        shapes.addAll(List.of(
                oneUpright.xor(oneLevel),
                oneUpright.and(oneLevel),
                oneUpright.or(oneLevel),
                bothUpright.or(bothLevel),
                bothUpright.xor(bothLevel),
                bothUpright.and(bothLevel),
                anyUpright.or(anyLevel),
                anyUpright.and(anyLevel),
                anyUpright.xor(anyLevel)));
    }
}
