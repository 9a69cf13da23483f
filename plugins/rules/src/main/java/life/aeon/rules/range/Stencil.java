package life.aeon.rules.range;

import static java.lang.Math.abs;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.IntBinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.aeon.api.AeonException;
import life.aeon.api.rule.Lattice;

/** What follows N in a long-range rule: how much each cell around, and each state, adds to the count. */
final class Stencil {
    private static final int MAX_RANGE = 500;
    private static final int MAX_GAUSSIAN_RANGE = 50;
    private static final int MAX_COUNT = 1 << 26;
    private static final Pattern DRAWN = Pattern.compile("([W@])(\\p{XDigit}+)(?:,(\\p{XDigit}+))?([HL]?)");

    private final String spelling;
    private final int reach;
    private final Lattice lattice;
    private final int[] weights;
    private final int[] stateWeights;

    private Stencil(String spelling, int reach, Lattice lattice, int states, IntBinaryOperator weight) {
        this.spelling = spelling;
        this.reach = reach;
        this.lattice = lattice;
        int side = 2 * reach + 1;
        weights = new int[side * side];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = weight.applyAsInt(i % side - reach, i / side - reach);
        }
        stateWeights = new int[states];
        stateWeights[1] = 1;
    }

    /** Reads upper-case text. Weighted and Gaussian stencils weigh the centre whatever {@code countsCentre} says. */
    static Stencil parse(String spelling, int range, boolean countsCentre, int states) {
        int limit = spelling.equals("G") ? MAX_GAUSSIAN_RANGE : spelling.equals("L") ? MAX_RANGE / 2 : MAX_RANGE;
        if (range < 1 || range > limit) {
            throw new AeonException("the range is from 1 to " + limit);
        }
        Stencil stencil = spelling.length() == 1 ? lettered(spelling, range, states) : drawn(spelling, range, states);
        if (!spelling.startsWith("G") && !spelling.startsWith("W")) {
            stencil.weights[stencil.weights.length / 2] = countsCentre ? 1 : 0;
        }
        return stencil;
    }

    private static Stencil lettered(String letter, int r, int states) {
        if (letter.equals("G")) {
            return new Stencil(letter, r, Lattice.SQUARE, states, (dx, dy) -> (r + 1 - abs(dx)) * (r + 1 - abs(dy)));
        }
        Lattice lattice =
                letter.equals("L") ? Lattice.TRIANGULAR : "HA3".contains(letter) ? Lattice.HEXAGONAL : Lattice.SQUARE;
        int reach = lattice == Lattice.TRIANGULAR ? 2 * r : r;
        return new Stencil(letter, reach, lattice, states, (dx, dy) -> holds(letter.charAt(0), r, dx, dy) ? 1 : 0);
    }

    private static boolean holds(char shape, int r, int dx, int dy) {
        return switch (shape) {
            case 'M' -> true;
            case 'N' -> abs(dx) + abs(dy) <= r;
            case 'C' -> dx * dx + dy * dy <= r * r + r;
            case '2' -> dx * dx + dy * dy <= r * r;
            case 'B' -> (dx + dy) % 2 != 0;
            case 'D' -> (dx + dy) % 2 == 0;
            case '+' -> dx == 0 || dy == 0;
            case 'X' -> abs(dx) == abs(dy);
            case '*' -> dx == 0 || dy == 0 || abs(dx) == abs(dy);
            case '#' -> abs(dx) == 1 || abs(dy) == 1;
            case 'H' -> abs(dx - dy) <= r;
            case 'A' -> dx == 0 || dy == 0 || dx == dy;
            case '3' -> (dx == 0 && dy < 0) || (dy == 0 && dx < 0) || (dx == dy && dx > 0);
            case 'L' -> abs(dy) <= r && abs(dx) <= (dy >= 0 ? 2 * r - dy : 2 * r + 1 + dy);
            default -> throw unknown();
        };
    }

    private static AeonException unknown() {
        return new AeonException(
                "N is followed by one of M N C 2 B D + X * # H A 3 L G, or by W or @ and hexadecimal digits");
    }

    private static Stencil drawn(String spelling, int range, int states) {
        Matcher parts = DRAWN.matcher(spelling);
        if (!parts.matches()) {
            throw unknown();
        }
        Lattice lattice = switch (parts.group(4)) {
            case "H" -> Lattice.HEXAGONAL;
            case "L" -> Lattice.TRIANGULAR;
            default -> Lattice.SQUARE;
        };
        IntBinaryOperator weight =
                parts.group(1).equals("W") ? weighted(parts.group(2), range) : masked(parts.group(2), range);
        Stencil stencil = new Stencil(spelling, range, lattice, states, weight);
        String byState = parts.group(3);
        if (byState != null) {
            if (byState.length() != states || !parts.group(1).equals("W")) {
                throw new AeonException(
                        "state weights follow NW, with one digit for each of the " + states + " states");
            }
            Arrays.setAll(stencil.stateWeights, state -> HexFormat.fromHexDigit(byState.charAt(state)));
        }
        return stencil;
    }

    /** One or two digits a cell, whose top bit is a sign. */
    private static IntBinaryOperator weighted(String digits, int range) {
        int side = 2 * range + 1;
        int cells = side * side;
        if (digits.length() != cells && digits.length() != 2 * cells) {
            throw new AeonException("at this range NW is followed by " + cells + " or " + 2 * cells + " digits");
        }
        int width = digits.length() / cells;
        int sign = 1 << (4 * width - 1);
        return (dx, dy) -> {
            int start = width * (cells / 2 + dy * side + dx);
            int value = HexFormat.fromHexDigits(digits, start, start + width);
            return value < sign ? value : sign - value;
        };
    }

    /** One bit a cell, without the centre. */
    private static IntBinaryOperator masked(String digits, int range) {
        int side = 2 * range + 1;
        int before = side * side / 2;
        if (digits.length() != before / 2) {
            throw new AeonException("at this range N@ is followed by " + before / 2 + " digits");
        }
        return (dx, dy) -> {
            int fromCentre = dy * side + dx;
            int bit = before + (fromCentre > 0 ? fromCentre - 1 : fromCentre);
            return HexFormat.fromHexDigit(digits.charAt(bit / 4)) >> (3 - bit % 4) & 1;
        };
    }

    String spelling() {
        return spelling;
    }

    /** The farthest cell along either axis. */
    int reach() {
        return reach;
    }

    Lattice lattice() {
        return lattice;
    }

    /** The square of side 2 reach + 1, in reading order. */
    int[] weights() {
        return weights;
    }

    int[] stateWeights() {
        return stateWeights;
    }

    /** The highest count that a name may list. */
    int countLimit() {
        long most = Arrays.stream(weights)
                        .filter(weight -> weight > 0)
                        .asLongStream()
                        .sum()
                * Arrays.stream(stateWeights).max().orElseThrow();
        return (int) Math.min(MAX_COUNT, Math.max(most, weights.length));
    }
}
