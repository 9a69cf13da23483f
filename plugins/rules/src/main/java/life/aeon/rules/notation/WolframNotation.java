package life.aeon.rules.notation;

import com.google.common.base.Ascii;
import java.util.Optional;
import life.aeon.api.AeonException;
import life.aeon.rules.logic.Neighbourhood;
import life.aeon.rules.logic.Transitions;
import life.aeon.rules.notation.Spelling.Notation;
import life.aeon.rules.notation.Spelling.Variant;

/** Stephen Wolfram's one-dimensional rules, W0 to W254, with time running down the plane. */
final class WolframNotation {
    private WolframNotation() {}

    static Optional<Spelling> parse(String name) {
        if (name.isEmpty() || Ascii.toUpperCase(name.charAt(0)) != 'W' || !name.matches(".\\d{1,9}")) {
            return Optional.empty();
        }
        int number = Integer.parseInt(name.substring(1));
        if (number > 254 || number % 2 != 0) {
            throw new AeonException("a Wolfram rule has an even number from 0 to 254");
        }
        Transitions rule =
                Transitions.of(cells -> (cells & Transitions.CENTRE) != 0 || (number >> bit(cells) & 1) != 0);
        return Optional.of(new Spelling(Notation.WOLFRAM, Neighbourhood.MOORE, rule, Variant.PLAIN, 0));
    }

    static String format(Transitions rule) {
        int number = 0;
        for (int above = 0; above < 8; above++) {
            number |= rule.isOn(above) ? 1 << bit(above) : 0;
        }
        return "W" + number;
    }

    /** The row above, read with its western cell most significant. */
    private static int bit(int cells) {
        return Transitions.mirrored(cells) & 7;
    }
}
