package life.aeon.views;

import java.math.BigInteger;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;

/** Patterns for tests. */
public final class Life {
    public static final Aeon AEON = Aeon.load();

    private Life() {}

    public static Universe named(String name) {
        return AEON.library().byName(name).orElseThrow().open(AEON);
    }

    public static Pattern cells(String name, long x, long y) {
        return named(name).pattern().translate(x, y);
    }

    public static Universe parse(String rule, String body) {
        return AEON.files().parse("x = 0, y = 0, rule = " + rule + "\n" + body, Progress.NONE);
    }

    public static Universe of(Pattern cells) {
        return new Universe(cells, AEON.rule("B3/S23"));
    }

    public static Universe after(Universe start, long generations) {
        return AEON.advance(start, BigInteger.valueOf(generations), Progress.NONE);
    }
}
