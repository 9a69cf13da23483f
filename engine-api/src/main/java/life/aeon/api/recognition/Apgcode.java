package life.aeon.api.recognition;

import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.Symmetry;

/**
 * The name that apgsearch and Catagolue give a periodic object, such as {@code xq4_153} for the glider. An object with
 * more than two states has one part for each bit plane, joined by underscores.
 *
 * @param phase the index of the phase that the text draws
 * @param symmetry how that phase was turned or flipped to be drawn
 */
public record Apgcode(String text, int phase, Symmetry symmetry) {
    /** A phase is drawn only if (width + 2)(height + 2) is at most this. */
    public static final int MAX_AREA = 40_000;

    /** A longer drawing is not used. */
    public static final int MAX_LENGTH = 1280;

    private static final java.util.regex.Pattern DRAWN = java.util.regex.Pattern.compile("x[spq][0-9]++_([0-9a-z_]*+)");
    private static final java.util.regex.Pattern UNDRAWN =
            java.util.regex.Pattern.compile("ov_[spq][0-9]++|yl[0-9]++_[0-9a-f_]++|zz_[A-Z0-9_]++|PATHOLOGICAL");

    /**
     * The code of an object: the shortest drawing among the phases and symmetries, ties going to ASCII order, or an
     * {@code ov_} code if none is within the limits. The cost follows the cells of all the phases.
     *
     * @param phases at least one; all of them, for the canonical code
     * @param symmetries those under which the rule is unchanged
     */
    public static Apgcode of(Motion motion, List<Pattern> phases, Collection<Symmetry> symmetries) {
        Apgcode best = null;
        for (int phase = 0; phase < phases.size(); phase++) {
            if (!fits(phases.get(phase))) {
                continue;
            }
            for (Symmetry symmetry : symmetries) {
                String drawing = Wechsler.encode(phases.get(phase), symmetry);
                if (drawing.length() <= MAX_LENGTH && (best == null || precedes(drawing, best.text))) {
                    best = new Apgcode(drawing, phase, symmetry);
                }
            }
        }
        String tag = switch (motion.kind()) {
            case STILL_LIFE -> "s" + phases.get(0).population();
            case SPACESHIP -> "q" + motion.period();
            default -> "p" + motion.period();
        };
        return best == null
                ? new Apgcode("ov_" + tag, 0, Symmetry.IDENTITY)
                : new Apgcode("x" + tag + "_" + best.text, best.phase, best.symmetry);
    }

    private static boolean fits(Pattern phase) {
        return phase.bounds()
                .map(box -> box.grow(BigInteger.ONE))
                .filter(box -> box.width().multiply(box.height()).compareTo(BigInteger.valueOf(MAX_AREA)) <= 0)
                .isPresent();
    }

    private static boolean precedes(String drawing, String other) {
        return drawing.length() != other.length() ? drawing.length() < other.length() : drawing.compareTo(other) < 0;
    }

    /** Whether the text has the form of an apgcode, even of a kind that draws no cells. */
    public static boolean matches(String text) {
        return DRAWN.matcher(text).matches() || UNDRAWN.matcher(text).matches();
    }

    /**
     * The cells that a code draws, with the top-left of their bounds at (0, 0).
     *
     * @throws AeonException if the text is no apgcode, or one that draws no cells
     */
    public static Pattern decode(String text) {
        Matcher drawn = DRAWN.matcher(text);
        if (drawn.matches()) {
            return Wechsler.decode(drawn.group(1)).atOrigin();
        }
        throw new AeonException(
                UNDRAWN.matcher(text).matches()
                        ? "this apgcode names a class of patterns and holds no cells; only xs, xp and xq codes do"
                        : "an apgcode is xs, xp or xq, a number, an underscore, and then digits and small letters");
    }
}
