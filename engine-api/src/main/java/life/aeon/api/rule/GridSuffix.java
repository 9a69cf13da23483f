package life.aeon.api.rule;

import com.google.common.base.Ascii;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.aeon.api.AeonException;
import life.aeon.api.rule.Topology.Kind;
import life.aeon.api.rule.Topology.Seam;

/** The spelling of a topology at the end of a rule's name. */
final class GridSuffix {
    private static final String SIDE = "(\\d{0,18})(\\*?)([-+]\\d{1,9})?(\\*?)";
    private static final Pattern SIDES = Pattern.compile(SIDE + "(?:," + SIDE + ")?");
    private static final int GROUPS_A_SIDE = 4;

    private GridSuffix() {}

    static Topology parse(String suffix) {
        String text = suffix.replace(" ", "");
        if (text.isEmpty()) {
            return Topology.UNBOUNDED;
        }
        Kind kind = kind(text.charAt(0));
        Matcher sides = SIDES.matcher(text.substring(1));
        if (!sides.matches()) {
            throw new AeonException("a grid's size is written like :T30,20, :T30+5,20 or :K30*,20");
        }
        Side across = Side.read(sides, 1);
        Side down = text.indexOf(',') < 0 ? new Side(across.length, false, 0) : Side.read(sides, 1 + GROUPS_A_SIDE);
        return join(kind, across, down);
    }

    private static char letter(Kind kind) {
        return kind.name().charAt(0);
    }

    private static Kind kind(char letter) {
        for (Kind kind : Kind.values()) {
            if (letter(kind) == Ascii.toUpperCase(letter)) {
                return kind;
            }
        }
        throw new AeonException("there is no grid topology " + letter
                + "; use P (plane), T (torus), K (Klein bottle), C (cross-surface) or S (sphere)");
    }

    private static Topology join(Kind kind, Side across, Side down) {
        if ((across.twisted || down.twisted) && (kind != Kind.KLEIN_BOTTLE || across.twisted == down.twisted)) {
            throw new AeonException("only a Klein bottle has a twist (*), and on only one pair of edges");
        }
        boolean topAndBottom = kind == Kind.KLEIN_BOTTLE ? across.twisted : across.shift != 0;
        if ((topAndBottom ? down : across).shift != 0) {
            throw new AeonException("only one pair of edges has a shift, and on a Klein bottle it is the twisted pair");
        }
        Seam seam = topAndBottom ? Seam.TOP_AND_BOTTOM : Seam.SIDES;
        return new Topology(kind, across.length, down.length, seam, across.shift + down.shift);
    }

    static String format(Topology grid) {
        String start = ":" + letter(grid.kind()) + grid.width();
        if (grid.kind() == Kind.SPHERE) {
            return start;
        }
        String twist = grid.kind() == Kind.KLEIN_BOTTLE ? "*" : "";
        String seam = twist + (grid.shift() > 0 ? "+" : "") + (grid.shift() == 0 ? "" : grid.shift());
        return grid.seam() == Seam.SIDES ? start + "," + grid.height() + seam : start + seam + "," + grid.height();
    }

    private record Side(int length, boolean twisted, int shift) {
        static Side read(Matcher sides, int group) {
            String shift = sides.group(group + 2);
            return new Side(
                    (int) Math.min(Long.parseLong("0" + sides.group(group)), Integer.MAX_VALUE),
                    !(sides.group(group + 1) + sides.group(group + 3)).isEmpty(),
                    shift == null ? 0 : Integer.parseInt(shift));
        }
    }
}
