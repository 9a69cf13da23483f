package life.aeon.rules.notation;

import com.google.common.base.Ascii;
import java.util.BitSet;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.aeon.api.AeonException;
import life.aeon.rules.logic.Neighbourhood;
import life.aeon.rules.logic.Transitions;
import life.aeon.rules.notation.Spelling.Notation;
import life.aeon.rules.notation.Spelling.Variant;

/** Birth and survival counts, with or without Hensel's letters: B3/S23, 23/3, B2-a/S12, 345/2/4, g4b2s345. */
final class CountNotation {
    /** Any letter but b, s, h and v may follow a count, so that a wrong one gets its own complaint. */
    private static final String HALF = "([bs]?)((?:\\d[-\\dac-gi-rtuw-z]*+)?)";

    private static final Pattern NAME =
            Pattern.compile("(?:g(?<leading>\\d{1,9})(?=[bs]))?" + HALF + "(?:([/_]|(?=[bs]))" + HALF
                    + ")?(?<early>[hv]?)(?:[/_](?<variant>[acg]?)(?<trailing>\\d{1,9}))?(?<late>[hv]?)");

    private CountNotation() {}

    static Optional<Spelling> parse(String name, Variant wanted) {
        Matcher parts = NAME.matcher(Ascii.toLowerCase(name).replace(" ", ""));
        if (!parts.matches() || (parts.group(2).isEmpty() && parts.group(4) == null)) {
            return Optional.empty();
        }
        String leading = parts.group("leading");
        String trailing = parts.group("trailing");
        Variant variant = trailing != null
                ? Variant.before(parts.group("variant"))
                : leading != null ? Variant.GENERATIONS : Variant.PLAIN;
        String grid = parts.group("early") + parts.group("late");
        if (variant != wanted || grid.length() > 1 || (leading != null && trailing != null)) {
            return Optional.empty();
        }
        Neighbourhood neighbourhood = grid.isEmpty()
                ? Neighbourhood.MOORE
                : grid.equals("h") ? Neighbourhood.HEXAGONAL : Neighbourhood.VON_NEUMANN;
        int number = trailing != null ? Integer.parseInt(trailing) : leading != null ? Integer.parseInt(leading) : 0;
        return Optional.of(new Spelling(Notation.COUNTS, neighbourhood, rule(parts, neighbourhood), variant, number));
    }

    private static Transitions rule(Matcher parts, Neighbourhood neighbourhood) {
        String firstLetter = parts.group(2);
        String secondLetter = parts.group(4) == null ? "" : parts.group(5);
        if (!firstLetter.isEmpty() && firstLetter.equals(secondLetter)) {
            throw new AeonException("a rule has one B part and one S part");
        }
        BitSet first = arrangements(parts.group(3), neighbourhood);
        BitSet second = arrangements(parts.group(4) == null ? "" : parts.group(6), neighbourhood);
        boolean birthFirst = firstLetter.equals("b") || secondLetter.equals("s");
        BitSet births = birthFirst ? first : second;
        BitSet survivals = birthFirst ? second : first;
        return Transitions.of(
                cells -> ((cells & Transitions.CENTRE) == 0 ? births : survivals).get(cells & neighbourhood.mask()));
    }

    /** The arrangements of live neighbours that one half of a name lists. A repeated count adds to the earlier. */
    private static BitSet arrangements(String half, Neighbourhood neighbourhood) {
        BitSet listed = new BitSet();
        for (int start = 0, end = 1; start < half.length(); start = end++) {
            while (end < half.length() && !Character.isDigit(half.charAt(end))) {
                end++;
            }
            int count = half.charAt(start) - '0';
            if (count > neighbourhood.size()) {
                throw new AeonException("a cell has " + neighbourhood.size() + " neighbours here, so the count " + count
                        + " cannot occur");
            }
            String letters = half.substring(start + 1, end);
            if (!letters.isEmpty() && neighbourhood != Neighbourhood.MOORE) {
                throw new AeonException("letters after a count do not combine with " + neighbourhood.letter());
            }
            listed.or(Hensel.arrangements(count, letters));
        }
        return listed;
    }

    static String format(Spelling spelling) {
        String births = half(spelling, 0);
        String survivals = half(spelling, Transitions.CENTRE);
        String counts =
                spelling.variant() == Variant.GENERATIONS ? survivals + "/" + births : "B" + births + "/S" + survivals;
        return counts + spelling.ending() + spelling.neighbourhood().letter();
    }

    private static String half(Spelling spelling, int centre) {
        StringBuilder half = new StringBuilder();
        int neighbours = spelling.neighbourhood().mask();
        for (int count = spelling.neighbourhood().size(); count >= 0; count--, neighbours &= neighbours - 1) {
            if (spelling.neighbourhood() == Neighbourhood.MOORE && count % 8 != 0) {
                half.insert(0, Hensel.format(count, spelling.rule(), centre));
            } else if (spelling.rule().isOn(neighbours | centre)) {
                half.insert(0, count);
            }
        }
        return half.toString();
    }
}
