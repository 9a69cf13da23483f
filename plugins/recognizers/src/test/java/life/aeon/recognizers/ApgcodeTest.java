package life.aeon.recognizers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static life.aeon.recognizers.Fixtures.identify;
import static life.aeon.recognizers.Fixtures.life;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.recognition.Apgcode;
import life.aeon.api.recognition.Motion;
import life.aeon.testkit.Fuzzer;
import life.aeon.testkit.Soups;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ApgcodeTest {
    private static final Pattern BLOCK = Pattern.filled(Box.of(0, 0, 2, 2), 1);

    private static Apgcode still(Pattern cells) {
        return Apgcode.of(Motion.of(1, 0, 0), List.of(cells), EnumSet.allOf(Symmetry.class));
    }

    @Test
    void agreesWithPublishedCodes() {
        assertEquals("xq4_153", identify(life("bo$2bo$3o!")).apgcode().orElseThrow());
        assertEquals(
                "xp15_4r4z4r4",
                identify(life("2bo4bo$2ob4ob2o$2bo4bo!")).apgcode().orElseThrow());
        assertEquals(life("3o$2bo$bo!").pattern().atOrigin(), Apgcode.decode("xq4_153"));
    }

    @Test
    void abbreviatesBlankColumns() {
        List<String> codes = Stream.of(1, 2, 3, 4, 39, 40, 43)
                .map(gap -> Apgcode.of(
                                Motion.of(1, 0, 0),
                                List.of(BLOCK.or(BLOCK.translate(gap + 2L, 0))),
                                List.of(Symmetry.IDENTITY))
                        .text())
                .toList();
        assertEquals(
                List.of(
                        "xs8_33033",
                        "xs8_33w33",
                        "xs8_33x33",
                        "xs8_33y033",
                        "xs8_33yz33",
                        "xs8_33yz033",
                        "xs8_33yzy033"),
                codes);
    }

    @Test
    void isOversizedBeyondTheLimits() {
        assertTrue(still(BLOCK.or(BLOCK.translate(196, 196))).text().startsWith("xs8_"));
        assertEquals("ov_s8", still(BLOCK.or(BLOCK.translate(196, 197))).text());
        assertEquals(
                "ov_s10000", still(Pattern.filled(Box.of(0, 0, 100, 100), 1)).text());
    }

    @Property(tries = 100, seed = "1")
    void decodesToTheCellsInTheStatedOrientation(@ForAll long seed) {
        Random random = new Random(seed);
        int states = 2 + random.nextInt(6);
        Pattern cells = Soups.random(random, Box.of(0, 0, 7, 9), states)
                .or(Soups.random(random, Box.of(random.nextInt(90), random.nextInt(30), 4, 4), states));
        Apgcode code = still(cells);
        assertEquals(cells.transform(code.symmetry()).atOrigin(), Apgcode.decode(code.text()));
        assertEquals(
                code.text(), still(cells.transform(Symmetry.TURN_CLOCKWISE)).text());
    }

    @Test
    void refusesWhatDrawsNoCells() {
        for (String text : List.of("ov_q270", "yl30_1_5_74055a", "xs4_33y", "xs4", "xs4_1_1_1_1_1_1_1_1_1")) {
            assertThrows(AeonException.class, () -> Apgcode.decode(text), text);
        }
    }

    @Test
    void survivesFuzzing() {
        List<byte[]> codes = List.of("xp30_32aczw8kqrqk8zzzy033".getBytes(UTF_8), "xq1_3_03".getBytes(UTF_8));
        Fuzzer.fuzz(codes, 3000, 1, bytes -> Apgcode.decode(new String(bytes, UTF_8)));
    }
}
