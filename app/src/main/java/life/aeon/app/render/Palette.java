package life.aeon.app.render;

import java.awt.Color;
import life.aeon.api.rule.Rule;

/** The colours of cells and of what lies behind them, as 0xRRGGBB. */
public enum Palette {
    DARK(0x14161A, 0xE8F1FF),
    LIGHT(0xFFFFFF, 0x1B2430),
    /** On white, a state is read as an age: young cells are black, mature ones blue and old ones red. */
    AGE(0xFFFFFF, 0x000000);

    /** The age that is drawn fully red, under a rule that sets no limit of its own. */
    public static final int OLD_AGE = 40;

    private static final int MATURE = 0x1F4FFF;
    private static final int OLD = 0xE5191F;
    private static final float GOLDEN_TURN = 0.381966f;

    private final int background;
    private final int live;

    Palette(int background, int live) {
        this.background = background;
        this.live = live;
    }

    /** The colour of empty space. */
    public int background(Rule rule) {
        int own = rule.appearance().colour(0).orElse(0);
        return this == DARK && own != 0 ? own : background;
    }

    /** The colour that stands out most against the background. */
    public int foreground() {
        return live;
    }

    /** The colour of a cell in this state. */
    public int colour(Rule rule, int state) {
        if (state == 0) {
            return background(rule);
        }
        boolean ageing = rule.appearance().statesAreAges();
        if (this == AGE || ageing) {
            return ageColour(state, ageing ? rule.states() - 1 : OLD_AGE);
        }
        Integer own = rule.appearance().colours().get(state);
        if (own != null) {
            return this == DARK ? own : forWhite(own);
        }
        return state == 1
                ? live
                : Color.HSBtoRGB(0.2f + state * GOLDEN_TURN, 0.7f, this == DARK ? 0.95f : 0.75f) & 0xFFFFFF;
    }

    private int ageColour(int age, int oldest) {
        double life = Math.min(1, (age - 1.0) / Math.max(1, oldest - 1));
        double maturity = 0.25;
        return life < maturity
                ? mix(live, MATURE, life / maturity)
                : mix(MATURE, OLD, Math.pow((life - maturity) / (1 - maturity), 2));
    }

    /** Rules choose colours for a dark background. Mirroring lightness keeps each hue, and its contrast, on white. */
    private static int forWhite(int rgb) {
        int red = rgb >> 16 & 0xFF;
        int green = rgb >> 8 & 0xFF;
        int blue = rgb & 0xFF;
        int shift = 0xFF - Math.max(red, Math.max(green, blue)) - Math.min(red, Math.min(green, blue));
        int mirrored = (red + shift) << 16 | (green + shift) << 8 | (blue + shift);
        double brightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 0xFF;
        return mix(mirrored, 0, brightness * brightness * 0.35);
    }

    /** The colour {@code share} of the way from one to the other. */
    public static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int start = from >> shift & 0xFF;
            mixed |= (int) Math.round(start + ((to >> shift & 0xFF) - start) * share) << shift;
        }
        return mixed;
    }
}
