package life.aeon.api.recognition;

import java.util.Locale;

/** How a pattern behaves. */
public enum Kind {
    EMPTY,
    STILL_LIFE,
    OSCILLATOR,
    SPACESHIP,
    /** Stays in place and emits spaceships. */
    GUN,
    /** Moves and leaves something behind that does not. */
    PUFFER,
    /** Moves and leaves only spaceships. */
    RAKE,
    /** Dies or settles only later. */
    METHUSELAH,
    /** Appears to grow without end, in no way that was proved. */
    GROWING,
    /** Periodic objects that never meet, and that drift apart. */
    MIXED,
    UNKNOWN;

    /** The permanent name: {@code still-life}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The name in a sentence: {@code still life}. */
    public String words() {
        return id().replace('-', ' ');
    }
}
