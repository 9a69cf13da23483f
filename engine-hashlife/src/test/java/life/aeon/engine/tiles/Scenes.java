package life.aeon.engine.tiles;

import java.util.Random;
import life.aeon.api.Aeon;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.recognition.Apgcode;
import life.aeon.api.rule.Rule;
import life.aeon.testkit.Soups;

/** Patterns for the tests of this package. */
final class Scenes {
    static final EngineOptions OPTIONS = new EngineOptions(TileEngineProvider.ID, 256 << 20, 1);
    static final Aeon AEON = Aeon.load().withEngineOptions(OPTIONS);
    static final Rule LIFE = AEON.rule("B3/S23");
    static final Pattern GLIDER = Apgcode.decode("xq4_153");
    static final Pattern LIGHTWEIGHT_SHIP = Apgcode.decode("xq4_6frc");
    static final Pattern BLOCK = Apgcode.decode("xs4_33");
    static final Pattern BLINKER = Apgcode.decode("xp2_7");
    static final Pattern PULSAR = Apgcode.decode("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401");
    static final Pattern PENTADECATHLON = Apgcode.decode("xp15_4r4z4r4");

    private Scenes() {}

    static Pattern soup(Random random, int side, int states) {
        return Soups.random(random, Box.of(random.nextInt(200) - 100, random.nextInt(200) - 100, side, side), states);
    }

    /** Randomly turned and placed copies. */
    static Pattern scatter(Random random, int count, int side, Pattern... kinds) {
        Symmetry[] turns = Symmetry.values();
        PatternBuilder cells = new PatternBuilder();
        for (int i = 0; i < count; i++) {
            cells.add(kinds[random.nextInt(kinds.length)]
                    .transform(turns[random.nextInt(turns.length)])
                    .translate(random.nextInt(side), random.nextInt(side)));
        }
        return cells.build();
    }
}
