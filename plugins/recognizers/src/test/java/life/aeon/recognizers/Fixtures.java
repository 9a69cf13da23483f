package life.aeon.recognizers;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.recognition.Census;
import life.aeon.api.recognition.Effort;
import life.aeon.api.recognition.Identification;

/** Short ways to make patterns and to read censuses. */
public final class Fixtures {
    public static final Aeon AEON = Aeon.load();
    public static final List<Symmetry> SYMMETRIES = List.of(Symmetry.values());

    /** The default generations, with no dependence on the machine's speed. */
    public static final Effort EFFORT = new Effort(Effort.DEFAULT.generations(), Duration.ofHours(1));

    private Fixtures() {}

    public static Universe rle(String rule, String cells) {
        return AEON.files().parse("x = 0, y = 0, rule = " + rule + "\n" + cells, Progress.NONE);
    }

    public static Universe life(String cells) {
        return rle("B3/S23", cells);
    }

    public static Universe life(Pattern cells) {
        return new Universe(cells, AEON.rule("B3/S23"));
    }

    public static Pattern named(String name) {
        return AEON.library().byName(name).orElseThrow().open(AEON).pattern().atOrigin();
    }

    public static Universe after(Universe start, long generations) {
        return AEON.advance(start, BigInteger.valueOf(generations), Progress.NONE);
    }

    public static Identification identify(Universe universe) {
        return AEON.analyst().identify(universe, EFFORT, Progress.NONE);
    }

    public static Census census(Universe universe) {
        return AEON.analyst().census(universe, Progress.NONE);
    }

    public static Map<String, Long> counts(List<Census.Row> rows) {
        Map<String, Long> counts = new TreeMap<>();
        rows.forEach(row -> counts.put(row.apgcode(), row.count().longValueExact()));
        return counts;
    }

    /** From pairs such as {@code xs4_33:2 xp2_7:1}, or {@code -} for none. */
    public static Map<String, Long> counts(String pairs) {
        Map<String, Long> counts = new TreeMap<>();
        for (String pair : pairs.equals("-") ? new String[0] : pairs.split(" ", -1)) {
            int colon = pair.indexOf(':');
            counts.put(pair.substring(0, colon), Long.parseLong(pair.substring(colon + 1)));
        }
        return counts;
    }
}
