package life.aeon.views.parts;

import java.awt.Color;
import life.aeon.api.recognition.Kind;

/** Colours that read on a dark canvas and on a white one alike. */
public final class Colours {
    private static final Color STILL = new Color(0x5F7287);
    private static final Color OSCILLATING = new Color(0x13876B);
    private static final Color FLYING = new Color(0x2F6FDE);
    private static final Color GROWING = new Color(0xC2571A);
    private static final Color OTHER = new Color(0x8E55D0);

    private Colours() {}

    /** Dark enough to carry white text. */
    public static Color of(Kind kind) {
        return switch (kind) {
            case STILL_LIFE -> STILL;
            case OSCILLATOR -> OSCILLATING;
            case SPACESHIP -> FLYING;
            case GUN, PUFFER, RAKE, GROWING -> GROWING;
            default -> OTHER;
        };
    }

    public static Color faded(Color colour, float opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), Math.round(opacity * 255));
    }
}
