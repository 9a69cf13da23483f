package life.aeon.engine;

import java.util.List;
import java.util.stream.Stream;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.DecisionTree;
import life.aeon.api.rule.Offset;
import life.aeon.api.rule.Rule;

/** Well-known patterns and unlike rules, for the engines' tests. */
public final class Samples {
    public static final Aeon AEON = Aeon.load();
    public static final Rule LIFE = AEON.rule("B3/S23");

    /** Heads south-east. */
    public static final Universe GLIDER = of("bo$2bo$3o!", "B3/S23");

    public static final Universe ACORN = of("bo$3bo$2o2b3o!", "B3/S23");
    public static final Universe GOSPER_GUN = of(
            "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
            "B3/S23");

    private Samples() {}

    public static Universe of(String cells, String rule) {
        return AEON.files().parse("x = 0, y = 0, rule = " + rule + "\n" + cells, Progress.NONE);
    }

    /** Too far apart to meet before they settle, and too differently placed to share any work. */
    public static Universe fourAcorns() {
        Pattern all = Pattern.EMPTY;
        for (int i = 0; i < 4; i++) {
            all = all.or(ACORN.pattern().translate(10_007L * i, 13L * i));
        }
        return ACORN.withPattern(all);
    }

    public static List<Rule> rulesOfRangeOne() {
        Stream<Rule> named = Stream.of(
                        "B3/S23",
                        "B36/S23",
                        "B2/S",
                        "B3/S23/A40",
                        "B017/S1",
                        "B2-a/S12",
                        "345/2/4",
                        "LifeHistory",
                        "WireWorld")
                .map(AEON::rule);
        return Stream.concat(named, Stream.of(sumModuloThree())).toList();
    }

    /** A rule with no circuit: each cell becomes the sum of three lopsided neighbours. */
    private static Rule sumModuloThree() {
        int[] table = new int[27];
        for (int at = 0; at < table.length; at++) {
            int depth = at / 9;
            int sum = (at / 3 + at) % 3;
            table[at] = depth == 2 ? sum : 9 * (depth + 1) + 3 * sum;
        }
        List<Offset> inputs = List.of(new Offset(-1, -1), new Offset(1, 0), new Offset(0, 1));
        return Rule.of("SumModuloThree", 3, new DecisionTree(inputs, table, 0));
    }
}
