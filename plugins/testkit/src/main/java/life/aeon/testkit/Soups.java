package life.aeon.testkit;

import java.util.Random;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;

/** Random patterns for tests. */
public final class Soups {
    private Soups() {}

    /** Fills a small box about two fifths full, mostly with state 1 and otherwise with any live state. */
    public static Pattern random(Random random, Box box, int states) {
        PatternBuilder cells = new PatternBuilder();
        for (int y = 0; y < box.height().intValueExact(); y++) {
            for (int x = 0; x < box.width().intValueExact(); x++) {
                if (random.nextInt(5) < 2) {
                    cells.set(x, y, random.nextInt(3) > 0 ? 1 : 1 + random.nextInt(states - 1));
                }
            }
        }
        return cells.build().translate(box.left(), box.top());
    }
}
