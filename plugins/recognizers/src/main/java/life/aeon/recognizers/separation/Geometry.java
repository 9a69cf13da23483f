package life.aeon.recognizers.separation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.rule.NeighbourCount;
import life.aeon.api.rule.Offset;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Step;
import life.aeon.api.rule.Surroundings;

/**
 * The spatial facts of a rule, read from its step.
 *
 * @param symmetries those under which the rule is unchanged
 * @param neighbours the cells that can affect the one at (0, 0), and that cell itself
 * @param triangular whether cells with odd and even x + y differ, so that not every shift is a symmetry
 */
public record Geometry(Set<Symmetry> symmetries, List<Offset> neighbours, boolean triangular) {
    /** With more than two states there are too many neighbourhoods to try them all. */
    private static final int SAMPLES = 3000;

    private static final int CELLS = 9;

    public static Geometry of(Rule rule) {
        Step step = rule.steps().getFirst();
        if (step instanceof NeighbourCount count) {
            return ofWeights(count);
        }
        return rule.states() == 2 ? ofTwoStates(step) : ofManyStates(step, rule.states());
    }

    private static Geometry ofWeights(NeighbourCount step) {
        List<Offset> square = square(step.range());
        Set<Symmetry> symmetries = EnumSet.of(Symmetry.IDENTITY);
        for (Symmetry symmetry : Symmetry.values()) {
            Surroundings turned = view(step::weight, symmetry);
            if (!step.isTriangular()
                    && square.stream()
                            .allMatch(at -> step.weight(at.dx(), at.dy()) == turned.state(at.dx(), at.dy()))) {
                symmetries.add(symmetry);
            }
        }
        square.removeIf(at -> step.weight(at.dx(), at.dy()) == 0 && (at.dx() != 0 || at.dy() != 0));
        return new Geometry(symmetries, square, step.isTriangular());
    }

    private static Geometry ofTwoStates(Step step) {
        int[] table = new int[1 << CELLS];
        List<Surroundings> pictures = new ArrayList<>();
        for (int picture = 0; picture < table.length; picture++) {
            int bits = picture;
            pictures.add((dx, dy) -> bits >> index(dx, dy) & 1);
            table[picture] = step.next(pictures.get(picture));
        }
        List<Offset> neighbours = square(1);
        neighbours.removeIf(at -> (at.dx() != 0 || at.dy() != 0) && ignores(table, 1 << index(at.dx(), at.dy())));
        return new Geometry(symmetries(pictures, cells -> table[bitsOf(cells)]), neighbours, false);
    }

    private static int bitsOf(Surroundings cells) {
        int bits = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            bits |= cells.state(cell % 3 - 1, cell / 3 - 1) << cell;
        }
        return bits;
    }

    private static boolean ignores(int[] table, int bit) {
        for (int picture = 0; picture < table.length; picture++) {
            if (table[picture] != table[picture ^ bit]) {
                return false;
            }
        }
        return true;
    }

    /** Each sample mixes a few states with dead cells, as the neighbourhoods that rule tables act on do. */
    private static Geometry ofManyStates(Step step, int states) {
        SplittableRandom random = new SplittableRandom(states);
        List<Surroundings> pictures = new ArrayList<>();
        for (int sample = 0; sample < SAMPLES; sample++) {
            int[] palette = {0, random.nextInt(2), random.nextInt(states), random.nextInt(2) * random.nextInt(states)};
            int[] cells = new int[CELLS];
            Arrays.setAll(cells, cell -> palette[random.nextInt(palette.length)]);
            pictures.add((dx, dy) -> cells[index(dx, dy)]);
        }
        return new Geometry(symmetries(pictures, step::next), square(1), false);
    }

    private static Set<Symmetry> symmetries(List<Surroundings> pictures, ToIntFunction<Surroundings> next) {
        Set<Symmetry> symmetries = EnumSet.allOf(Symmetry.class);
        for (Surroundings picture : pictures) {
            int expected = next.applyAsInt(picture);
            symmetries.removeIf(symmetry -> next.applyAsInt(view(picture, symmetry)) != expected);
        }
        return symmetries;
    }

    private static Surroundings view(Surroundings cells, Symmetry symmetry) {
        return (dx, dy) -> cells.state((int) symmetry.mapX(dx, dy), (int) symmetry.mapY(dx, dy));
    }

    private static int index(int dx, int dy) {
        return 3 * (dy + 1) + dx + 1;
    }

    private static List<Offset> square(int range) {
        List<Offset> square = new ArrayList<>();
        for (int dy = -range; dy <= range; dy++) {
            for (int dx = -range; dx <= range; dx++) {
                square.add(new Offset(dx, dy));
            }
        }
        return square;
    }
}
