package life.aeon.rules.notation;

import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.aeon.api.AeonException;
import life.aeon.rules.logic.Neighbourhood;
import life.aeon.rules.logic.Transitions;
import life.aeon.rules.notation.Spelling.Notation;
import life.aeon.rules.notation.Spelling.Variant;

/** A whole truth table in base 64, after the letters MAP. */
final class MapNotation {
    private static final String DIGIT = "[A-Za-z0-9+/]";
    private static final Pattern BODY =
            Pattern.compile("(" + DIGIT + "{86}|" + DIGIT + "{22}|" + DIGIT + "{6})(?:==)?(?:/([AaCcGg]?)(\\d{1,9}))?");

    /** The cells of a plain hexagonal map, most significant first. Every other map is in reading order. */
    private static final int[] PLAIN_HEXAGONAL_ORDER = {7, 8, 3, 4, 5, 0, 1};

    private MapNotation() {}

    static Optional<Spelling> parse(String body, Variant wanted, boolean marked) {
        Matcher parts = BODY.matcher(body);
        if (!parts.matches()) {
            throw new AeonException("MAP is followed by 86, 22 or 6 base-64 characters");
        }
        Variant variant = parts.group(3) == null ? Variant.PLAIN : Variant.before(parts.group(2));
        if (variant != wanted) {
            return Optional.empty();
        }
        Neighbourhood neighbourhood = switch (parts.group(1).length()) {
            case 86 -> Neighbourhood.MOORE;
            case 22 -> Neighbourhood.HEXAGONAL;
            default -> Neighbourhood.VON_NEUMANN;
        };
        byte[] table = Base64.getDecoder().decode(parts.group(1));
        boolean plain = variant == Variant.PLAIN && !marked;
        Transitions rule = Transitions.of(cells -> {
            int index = index(cells, neighbourhood, plain);
            return (table[index / Byte.SIZE] << index % Byte.SIZE & 0x80) != 0;
        });
        int number = variant == Variant.PLAIN ? 0 : Integer.parseInt(parts.group(3));
        return Optional.of(new Spelling(Notation.MAP, neighbourhood, rule, variant, number));
    }

    static String format(Spelling spelling, boolean marked) {
        byte[] table = new byte[(2 << spelling.neighbourhood().size()) / Byte.SIZE];
        for (int cells = 0; cells < Transitions.NEIGHBOURHOODS; cells++) {
            if (spelling.rule().isOn(cells)) {
                int index = index(cells, spelling.neighbourhood(), spelling.variant() == Variant.PLAIN && !marked);
                table[index / Byte.SIZE] |= (byte) (0x80 >> index % Byte.SIZE);
            }
        }
        return "MAP" + Base64.getEncoder().withoutPadding().encodeToString(table) + spelling.ending();
    }

    private static int index(int cells, Neighbourhood neighbourhood, boolean plain) {
        int index = 0;
        if (plain && neighbourhood == Neighbourhood.HEXAGONAL) {
            for (int cell : PLAIN_HEXAGONAL_ORDER) {
                index = index << 1 | (cells >> cell & 1);
            }
            return index;
        }
        for (int rest = neighbourhood.mask() | Transitions.CENTRE; rest != 0; rest &= rest - 1) {
            index = index << 1 | (cells >> Integer.numberOfTrailingZeros(rest) & 1);
        }
        return index;
    }
}
