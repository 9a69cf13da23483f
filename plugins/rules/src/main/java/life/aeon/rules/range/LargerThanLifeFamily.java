package life.aeon.rules.range;

import com.google.auto.service.AutoService;
import com.google.common.base.Ascii;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.aeon.api.AeonException;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleFamily;

/** The notations R5,C0,M1,S34..58,B34..45,NM (Larger than Life), R2,C0,S5-8,12,B5-6,NH (HROT) and 5,34,45,34,58. */
@AutoService(RuleFamily.class)
public final class LargerThanLifeFamily implements RuleFamily {
    private static final int MAX_STATES = 256;

    /** Compiled only once a name with a comma turns up. */
    private static final class Syntax {
        static final String NUMBER = "(\\d{1,9})";
        static final Pattern EVANS = Pattern.compile(String.join(",", NUMBER, NUMBER, NUMBER, NUMBER, NUMBER));
        static final Pattern START = Pattern.compile("R\\d+,");
        static final Pattern LETTERED = Pattern.compile(
                "R" + NUMBER + "(?:,C" + NUMBER + ")?(?:,M([01]))?,S([-.,\\d]*),B([-.,\\d]*?)(?:,N(.+))?");
    }

    @Override
    public String id() {
        return "larger-than-life";
    }

    @Override
    public String displayName() {
        return "Larger than Life";
    }

    @Override
    public Optional<Rule> parse(String name) {
        if (name.indexOf(',') < 0) {
            return Optional.empty();
        }
        String text = Ascii.toUpperCase(name).replace(" ", "");
        Matcher evans = Syntax.EVANS.matcher(text);
        if (evans.matches()) {
            text = evans.replaceFirst("R$1,C0,M1,S$4..$5,B$2..$3,NM");
        }
        if (!Syntax.START.matcher(text).lookingAt()) {
            return Optional.empty();
        }
        Matcher parts = Syntax.LETTERED.matcher(text);
        if (!parts.matches()) {
            throw new AeonException("a long-range rule is written like " + String.join(" or ", examples()));
        }
        return Optional.of(rule(parts));
    }

    @Override
    public List<String> examples() {
        return List.of("R5,C0,M1,S34..58,B34..45,NM", "R2,C0,S5-8,12,B5-6,NH");
    }

    private static Rule rule(Matcher parts) {
        int range = Integer.parseInt(parts.group(1));
        int states = parts.group(2) == null ? 2 : Math.max(2, Integer.parseInt(parts.group(2)));
        if (states > MAX_STATES) {
            throw new AeonException("a rule has at most " + MAX_STATES + " states");
        }
        String middle = parts.group(3);
        Stencil stencil =
                Stencil.parse(parts.group(6) == null ? "M" : parts.group(6), range, "1".equals(middle), states);
        BitSet survivals = Counts.parse(parts.group(4), stencil.countLimit());
        BitSet births = Counts.parse(parts.group(5), stencil.countLimit());

        boolean hrot = middle == null;
        String name = "R" + range + ",C" + (states == 2 ? 0 : states) + (hrot ? "" : ",M" + middle)
                + ",S" + Counts.format(survivals, hrot) + ",B" + Counts.format(births, hrot)
                + (hrot && stencil.spelling().equals("M") ? "" : ",N" + stencil.spelling());
        return new CountRule(stencil, births, survivals).named(name);
    }
}
