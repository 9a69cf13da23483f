package life.aeon.formats;

import static life.aeon.formats.Fixtures.AEON;
import static life.aeon.formats.Fixtures.life;
import static life.aeon.formats.Fixtures.parse;
import static life.aeon.formats.Fixtures.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.rule.Rule;
import life.aeon.formats.rows.RleSize;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RoundTripTest {
    private static final List<String> WRITERS = List.of("rle", "macrocell", "plaintext", "life106");

    @Provide
    Arbitrary<String> rules() {
        return Arbitraries.of("B3/S23", "B2-a/S12", "B3/S23:T301,200", "B3/S23:P0,90", "LifeHistory", "2/3/256");
    }

    /** Lines that look like a format's own syntax. */
    @Provide
    Arbitrary<List<String>> comments() {
        Arbitrary<String> piece = Arbitraries.of(
                "",
                " ",
                "\t",
                "\u00a0",
                "\n",
                "\r",
                "\u2028",
                "#",
                "!",
                "#R B2/S",
                "#CXRLE Pos=1,1",
                "XRLE Gen=3",
                "x = 1, y = 1",
                "o$!",
                "[M2]",
                "#MCell",
                "@RULE A",
                "[/code]",
                "[code]",
                "```",
                "Name: ",
                "Author: ",
                "\u00e9",
                "\ud83d\ude00",
                "1 1",
                "P 1 1",
                "Life");
        return piece.list()
                .ofMaxSize(3)
                .map(pieces -> String.join("", pieces))
                .list()
                .ofMaxSize(4);
    }

    @Property(tries = 300, seed = "1")
    void everyWriterReadsBackEqual(@ForAll("rules") String name, @ForAll long seed, @ForAll BigInteger generation) {
        Rule rule = AEON.rule(name);
        Pattern pattern = rule.topology().clip(scene(new Random(seed), rule.states()));
        Universe universe = new Universe(pattern, rule, generation, List.of());
        for (String format : pattern.maxState() > 1 ? WRITERS.subList(0, 2) : WRITERS) {
            assertEquals(universe, parse(text(universe, format)), format);
        }
    }

    @Property(tries = 600, seed = "2", edgeCases = EdgeCasesMode.NONE)
    void commentsStayCommentsWhateverTheyHold(@ForAll("comments") List<String> comments) {
        Universe universe = Fixtures.life(Fixtures.GLIDER);
        List<String> lines = comments.stream()
                .flatMap(comment -> Arrays.stream(comment.split("\\R", -1)))
                .toList();
        for (String format : WRITERS) {
            assertEquals(universe.withComments(lines), parse(text(universe.withComments(comments), format)), format);
        }
    }

    @Property(tries = 300, seed = "3")
    void rleTokensSetTheCellsThatANaiveReaderWould(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder rle = new StringBuilder("x = 0, y = 0, rule = /2/3\n");
        PatternBuilder expected = new PatternBuilder();
        int x = 0;
        int y = 0;
        for (int tokens = random.nextInt(400); tokens > 0; tokens--) {
            int count = 1 + random.nextInt(1 << random.nextInt(8));
            char symbol = "bbbooo.AB$".charAt(random.nextInt(10));
            rle.append(count == 1 ? "" : count).append(symbol).append(random.nextInt(20) == 0 ? "\n" : "");
            for (int i = 0; i < count && symbol != '$'; i++) {
                expected.set(x + i, y, symbol == 'B' ? 2 : symbol == 'o' || symbol == 'A' ? 1 : 0);
            }
            x = symbol == '$' ? 0 : x + count;
            y += symbol == '$' ? count : 0;
        }
        assertEquals(expected.build(), parse(rle + "!").pattern());
    }

    @Property(tries = 50, seed = "4")
    void theLeastSizeOfAnRleLiesBetweenItsEdgesAndItsTrueSize(@ForAll long seed) {
        Pattern pattern = scene(new Random(seed), 2);
        pattern = pattern.or(pattern.translate(seed % 100_000, seed % 77));
        String rle = text(life(pattern.atOrigin()), "rle");
        double least = RleSize.leastBytes(pattern, Long.MAX_VALUE);
        assertTrue(least
                >= pattern.differences(pattern.translate(1, 0)).population().doubleValue());
        assertTrue(least <= rle.substring(rle.indexOf('\n')).replace("\n", "").length());
    }

    /** Solid boxes and loose cells, on a tree that lies anywhere. */
    private static Pattern scene(Random random, int states) {
        Pattern pattern = Pattern.EMPTY;
        for (int parts = random.nextInt(30); parts > 0; parts--) {
            int size = random.nextInt(8) == 0 ? 150 : 3;
            Box box = Box.of(
                    random.nextInt(200), random.nextInt(200), 1 + random.nextInt(size), 1 + random.nextInt(size));
            pattern = pattern.xor(Pattern.filled(box, 1 + random.nextInt(states - 1)));
        }
        return pattern.translate(random.nextInt(300) - 200, random.nextInt(300) - 200);
    }
}
