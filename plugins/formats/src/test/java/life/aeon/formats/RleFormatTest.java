package life.aeon.formats;

import static life.aeon.formats.Fixtures.FILES;
import static life.aeon.formats.Fixtures.GLIDER;
import static life.aeon.formats.Fixtures.GLIDER_RLE;
import static life.aeon.formats.Fixtures.assertRefused;
import static life.aeon.formats.Fixtures.cells;
import static life.aeon.formats.Fixtures.life;
import static life.aeon.formats.Fixtures.parse;
import static life.aeon.formats.Fixtures.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RleFormatTest {
    @Test
    void writesTheUsualText() {
        assertEquals(GLIDER_RLE, text(life(GLIDER), "rle"));
        Universe moved = life(GLIDER.translate(-7, 2))
                .withGeneration(BigInteger.TEN)
                .withComments(List.of("Name: Glider", "Author: Richard Guy", "small"));
        assertEquals("#CXRLE Pos=-7,2 Gen=10\n#N Glider\n#O Richard Guy\n#C small\n" + GLIDER_RLE, text(moved, "rle"));
    }

    @Test
    void wrapsLinesAtSeventyCharacters() {
        String rle = text(parse("x = 0, y = 0, rule = /2/200\n" + "12pA3.".repeat(100) + "!"), "rle");
        assertEquals(70, rle.lines().mapToInt(String::length).max().orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x=3,y=3,rule=B36/S23\n",
                "X = 3, Y = 3, RULE = b36/s23\n",
                "x = -214, y = rule = B36/S23\n",
                "x = 3, y = 3, color=(64,0,0), rule = B36/S23, skip = 1, fps = 30\n",
                "x = 3, y = 3,\nrule = B36/S23\n",
                "x = 3, y = 3, rule = B36/S23 ",
                "x = 3, y = 3, rule = B36/S23 (HighLife)\n",
                "x = 1, y = 1, rule = HighLife\n",
                "#r 23/36\nx = 3, y = 3\n",
                "#r 23/36\n",
                "#r23/36\n",
                "#C quoted:\n#CXRLE Pos=5,5\n#r 23/36\n",
                "#P 5 5\n#R -1 -1\nx = 3, y = 3, rule = B36/S23\n",
                "#Life 1.05\nx = 3, y = 3, rule = B36/S23\n",
                "!a remark\nx = 3, y = 3, rule = B36/S23\n"
            })
    void readsRealHeaders(String header) {
        Universe read = parse(header + "bo$2bo$3o!");
        assertEquals(GLIDER, read.pattern());
        assertEquals("B36/S23", read.rule().name());
    }

    @Test
    void aRuleMayHaveSpacesAndCommas() {
        assertEquals(
                "B3678/S34678",
                parse("x = 1, y = 1, rule = Day & Night o!").rule().name());
        String bosco = "R5,C0,M1,S34..58,B34..45,NM:T40,40";
        assertEquals(
                bosco, parse("x = 1, y = 1, rule = " + bosco + "\no!").rule().name());
    }

    @Test
    void loneXAndYAreLiveCells() {
        assertEquals(GLIDER, parse("x = 3, y = 3\nbx$2by$xyz!").pattern());
        assertEquals(GLIDER, parse("x = 3, y = 3\nbo$2bo$\nxyo!").pattern());
        assertEquals(GLIDER, parse("x = 3, y = 3\nbx$2by$3o!").pattern());
        assertEquals(cells("111", "1"), parse("x = 3, y = 2\nxyo$x!").pattern());
    }

    @Test
    void readsEveryStateLetter() {
        Pattern read = parse("x = 5, y = 1, rule = /2/256\nAXpAq\nByO!").pattern();
        assertEquals(
                List.of(1, 24, 25, 50, 255),
                List.of(read.state(0, 0), read.state(1, 0), read.state(2, 0), read.state(3, 0), read.state(4, 0)));
    }

    @Test
    void aCountMayBeSplitByALineBreak() {
        assertEquals(
                Pattern.filled(Box.of(0, 0, 123, 1), 1),
                parse("x = 0, y = 0\n1\r\n2\n3o!").pattern());
    }

    @Test
    void readsLargeNegativePositionsAndGenerationsExactly() {
        Universe read = parse("#CXRLE Pos=-98765432109876543210987,-9223372036854775809 Gen=1,234,567\n" + GLIDER_RLE);
        assertEquals(
                GLIDER.translate(new BigInteger("-98765432109876543210987"), new BigInteger("-9223372036854775809")),
                read.pattern());
        assertEquals(BigInteger.valueOf(1_234_567), read.generation());
    }

    @Test
    void keepsRemarksAfterTheEnd() {
        Universe read = parse("#C before\nx = 3, y = 3\nbo$2bo$3o! 3 more blobs\n\n#C [[ ZOOM 8 ]]\nx = 1, y = 1\n");
        assertEquals(
                life(GLIDER).withComments(List.of("before", "3 more blobs", "[[ ZOOM 8 ]]", "x = 1, y = 1")), read);
    }

    @Test
    void anEmbeddedRuleSurvivesEveryFormatThatHoldsTheCells() {
        Universe read = parse("x = 1, y = 1, rule = Fade\nA!\n\n" + Fixtures.FADE_RULE);
        assertEquals(3, read.rule().states());
        for (String format : List.of("rle", "macrocell", "plaintext", "life106")) {
            assertEquals(read, parse(text(read, format)), format);
        }
    }

    @ParameterizedTest
    @CsvSource({"3, 3, -1, -1", "0, 0, -5, -4", "11, 3, -5, -4", "10, 8, -5, -4", "4, 6, -2, -3"})
    void aBoundedGridCentresTheDeclaredRectangleIfItFits(int width, int height, int left, int top) {
        Universe read = parse("x = " + width + ", y = " + height + ", rule = B3/S23:T10,8\nbo$2bo$3o!");
        assertEquals(GLIDER.translate(left, top), read.pattern());
    }

    @Test
    void aPatternLargerThanItsGridLosesOnlyWhatIsOutside() {
        assertEquals(
                cells("111", "1.1").translate(-1, -1),
                parse("x = 5, y = 3, rule = B3/S23:P3,2\n5o$obobo$5o!").pattern());
    }

    @Test
    void theOverridingRuleDecidesPlacementAndReplacesAMissingOne() {
        Universe read =
                FILES.withRule("B2/S:T10,10").parse("x = 3, y = 3, rule = NoSuchRule\nbo$2bo$3o!", Progress.NONE);
        assertEquals(new Universe(GLIDER.translate(-1, -1), Fixtures.AEON.rule("B2/S:T10,10")), read);
    }

    @Test
    void anOverrideDropsTheMarksThatItsRuleLacks() {
        String marked = "x = 3, y = 3, rule = LifeHistory\nBAD$FBC$EAA!";
        assertEquals(life(GLIDER), FILES.withRule("Life").parse(marked, Progress.NONE));
    }

    @Test
    void aPasteWithNoRuleTakesTheDefault() {
        Universe read = FILES.withDefaultRule(Fixtures.AEON.rule("/2/3")).parse("A$2B!", Progress.NONE);
        assertEquals(cells("1", "22"), read.pattern());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = 1, y = 2~o$~1234567890123456789o! | line 3: a number has more than 18 digits
            x = 3, y = 3~bo$2b%o! | line 2: "%" is not part of RLE
            x = 3, y = 3~bo$<br>2bo! | line 2: "<" is not part of RLE
            x = 3, y = 3~bo$2 | end in a count
            x = 3, y = 3~ | ends before any cells
            '#N only a name' | ends before any cells
            x = 1, y = 1~yP! | no state yP
            x = 1, y = 1~B! | state 2
            x = 1, y = 1, rule = Nowhere~o! | Nowhere.rule
            '#CXRLE Pos=1.5,2~o$!' | line 1: Pos= needs two whole numbers
            '#CXRLE Gen=soon~o$!' | line 1: the generation is not a whole number
            """)
    void namesTheLineAndTheCause(String text, String message) {
        assertRefused(message, () -> parse(text.replace('~', '\n')));
    }

    @Test
    void runCountsStopAtEighteenDigits() {
        Pattern widest = Pattern.EMPTY.withCell(0, 0, 1).withCell(1_000_000_000_000_000_000L, 0, 1);
        String rle = text(life(widest), "rle");
        assertTrue(rle.contains("o999999999999999999bo!"), rle);
        assertEquals(widest, parse(rle).pattern());
        Pattern wider = Pattern.EMPTY.withCell(0, 0, 1).withCell(1_000_000_000_000_000_001L, 0, 1);
        assertRefused("18 digits; save it as macrocell (.mc)", () -> text(life(wider), "rle"));
    }
}
