package life.aeon.formats;

import static life.aeon.formats.Fixtures.GLIDER;
import static life.aeon.formats.Fixtures.assertRefused;
import static life.aeon.formats.Fixtures.cells;
import static life.aeon.formats.Fixtures.life;
import static life.aeon.formats.Fixtures.parse;
import static life.aeon.formats.Fixtures.text;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import life.aeon.api.Universe;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OlderFormatsTest {
    @Test
    void aBlankLineIsAnEmptyRow() {
        assertEquals(
                cells("1", "", "", ".1"), parse("!two cells\nO\n\n\n.O\n\n").pattern());
        assertEquals(cells("1.", "", "11"), parse("O.\n\nOO\n").pattern());
    }

    @Test
    void writesCleanPlaintextAndLife106() {
        Universe named = life(cells(".1", "", "11")).withComments(List.of("Name: Test"));
        assertEquals("!Name: Test\n.O\n.\nOO\n", text(named, "plaintext"));
        assertEquals("#Life 1.06\n0 -1\n-1 1\n0 1\n", text(life(named.pattern().translate(-1, -1)), "life106"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".*\n..*\n***",
                ",X,\n,,X\nXXX",
                " o\n  o\nooo",
                ".#.\n..#\n###",
                "\t.O.\n\t..O\n\tOOO",
                "!stars\n.*\n..*\n***",
                "#C remark\n.O\n..O\nOOO",
                ".A.\n..B\nCDC",
                "$.*\n$..*\n$***",
                "\u00b7\u2588\n\u00b7\u00b7\u2588\n\u2588\u2588\u2588"
            })
    void anyMarkIsALiveCell(String picture) {
        assertEquals(GLIDER, parse(picture).pattern().atOrigin());
    }

    @Test
    void lifeBlocksNeedNoLifeHeader() {
        Universe read = parse("#C by hand\n#r S23/B36\n#P -3 2\n.*\n..*\n***\n#P\n*\n\u001a");
        assertEquals(GLIDER.translate(-3, 2).withCell(0, 0, 1), read.pattern());
        assertEquals("B36/S23", read.rule().name());
    }

    @Test
    void eitherBodyIsReadUnderEitherHeader() {
        assertEquals(cells("1", ".1"), parse("#Life 1.05\n0 0\n1 1\n1 1\n").pattern());
        assertEquals(cells("1", ".1"), parse("#Life 1.06\n#N\n#P 0 0\n*\n.*\n").pattern());
    }

    @Test
    void largeNegativeCoordinatesAreExact() {
        assertEquals(
                GLIDER.translate(-999_999_999_999_999_999L, -4_294_967_297L),
                parse("#Life 1.05\n#P -999999999999999999 -4294967297\n.*\n..*\n***")
                        .pattern());
    }

    @Test
    void anMcellBoardBoundsTheGridAndCentresTheCells() {
        Universe read = parse("""
                #MCell 4.20
                #GAME Generations
                #RULE 345/2/30
                #BOARD 10x8
                #WRAP 0
                #D small
                #L B.aA$1
                #L 0.$jX
                """);
        assertEquals("345/2/30:P10,8", read.rule().name());
        assertEquals(cells("2", "", "1").withCell(2, 0, 25).translate(-1, -1), read.pattern());
        assertEquals(List.of("small"), read.comments());
    }

    @Test
    void anMcellGameThatAeonLacksIsNotRunAsAnother() {
        String file = "#MCell 4.20\n#GAME Vote for Life\n%s#RULE 46789\n#L A";
        assertRefused("Vote for Life", () -> parse(file.formatted("")));
        assertEquals(
                "B36/S23", parse(file.formatted("#GOLLY HighLife\n")).rule().name());
    }

    @Test
    void faultsNameTheirLine() {
        assertRefused("line 3: a position needs two whole numbers", () -> parse("#Life 1.06\n0 0\n1"));
        assertRefused("line 2: the row ends in a count", () -> parse("!dblife\n3O4\n"));
        assertRefused("line 4: there are more cells after some words", () -> parse(".O\nOO\nand then\n.O.\n"));
        assertRefused("line 2: \"?\" is not part of MCell", () -> parse("#MCell\n#L A?"));
    }
}
