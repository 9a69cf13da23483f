package life.aeon.rules.notation;

import com.google.common.base.Ascii;
import java.util.Optional;
import life.aeon.rules.logic.Neighbourhood;
import life.aeon.rules.logic.Transitions;

/**
 * A name taken apart: a two-state rule, and what the part after its last slash makes of it.
 *
 * @param number the states of a Generations rule or the age limit of an ageing one, unchecked
 */
public record Spelling(Notation notation, Neighbourhood neighbourhood, Transitions rule, Variant variant, int number) {
    /** How the two-state rule is written. */
    public enum Notation {
        COUNTS,
        MAP,
        WOLFRAM
    }

    /** What becomes of the two-state rule. */
    public enum Variant {
        PLAIN,
        GENERATIONS,
        AGEING;

        /** The variant that a letter, or none, before a final number stands for. */
        static Variant before(String letter) {
            return Ascii.equalsIgnoreCase(letter, "a") ? AGEING : GENERATIONS;
        }
    }

    /**
     * Reads a name in any of the notations. Absent if it is in none, or is not of the wanted variant.
     *
     * @param marked whether the name was followed by History, Super or Investigator
     */
    public static Optional<Spelling> parse(String name, Variant wanted, boolean marked) {
        if (Ascii.equalsIgnoreCase(name, "Life")) {
            return CountNotation.parse("B3/S23", wanted);
        }
        if (Ascii.equalsIgnoreCase(name.substring(0, Math.min(3, name.length())), "MAP")) {
            return MapNotation.parse(name.substring(3), wanted, marked);
        }
        Optional<Spelling> wolfram = wanted == Variant.PLAIN ? WolframNotation.parse(name) : Optional.empty();
        return wolfram.isPresent() ? wolfram : CountNotation.parse(name, wanted);
    }

    /** The canonical name. */
    public String name() {
        return switch (notation) {
            case COUNTS -> CountNotation.format(this);
            case MAP -> MapNotation.format(this, false);
            case WOLFRAM -> WolframNotation.format(rule);
        };
    }

    /** The canonical name of a plain rule as it stands before History, Super or Investigator. */
    public String nameBeforeMarking() {
        String name = notation == Notation.MAP ? MapNotation.format(this, true) : name();
        return name.equals("B3/S23") ? "Life" : name;
    }

    /** The slash and number that end the name of a variant. */
    String ending() {
        return variant == Variant.PLAIN ? "" : variant == Variant.AGEING ? "/A" + number : "/" + number;
    }
}
