package life.aeon.rules.table;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.aeon.api.rule.Lattice;
import life.aeon.api.rule.Offset;

/** A table's neighbourhood: the neighbours in the order that a transition lists them, which is around the ring. */
record Layout(List<Offset> ring, Lattice lattice, List<String> symmetries) {
    static final Offset CENTRE = new Offset(0, 0);
    static final Offset N = new Offset(0, -1);
    static final Offset NE = new Offset(1, -1);
    static final Offset E = new Offset(1, 0);
    static final Offset SE = new Offset(1, 1);
    static final Offset S = new Offset(0, 1);
    static final Offset SW = new Offset(-1, 1);
    static final Offset W = new Offset(-1, 0);
    static final Offset NW = new Offset(-1, -1);

    static final String PERMUTE = "permute";

    static Optional<Layout> named(String name) {
        return switch (Ascii.toLowerCase(name)) {
            case "moore" ->
                of(
                        List.of(N, NE, E, SE, S, SW, W, NW),
                        Lattice.SQUARE,
                        "rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal");
            case "vonneumann" -> of(List.of(N, E, S, W), Lattice.SQUARE, "rotate4 rotate4reflect reflect_horizontal");
            case "hexagonal" ->
                of(List.of(N, E, SE, S, W, NW), Lattice.HEXAGONAL, "rotate2 rotate3 rotate6 rotate6reflect");
            case "onedimensional" -> of(List.of(W, E), Lattice.SQUARE, "reflect");
            default -> Optional.empty();
        };
    }

    private static Optional<Layout> of(List<Offset> ring, Lattice lattice, String symmetries) {
        return Optional.of(new Layout(ring, lattice, List.of(("none " + symmetries + " " + PERMUTE).split(" "))));
    }

    /** For each turn and reflection of a symmetry other than permute, which listed neighbour each place takes. */
    List<int[]> arrangements(String symmetry) {
        int size = ring.size();
        int turns = symmetry.startsWith("rotate") ? symmetry.charAt("rotate".length()) - '0' : 1;
        // On a line, reflection swaps the two neighbours. On a ring it keeps the first.
        int axis = size == 2 ? 1 : 0;
        List<int[]> arrangements = new ArrayList<>();
        for (int direction : symmetry.contains("reflect") ? List.of(1, -1) : List.of(1)) {
            for (int turn = 0; turn < turns; turn++) {
                int[] listed = new int[size];
                for (int place = 0; place < size; place++) {
                    listed[place] =
                            Math.floorMod(direction * place + (direction < 0 ? axis : 0) + turn * size / turns, size);
                }
                arrangements.add(listed);
            }
        }
        return arrangements;
    }
}
