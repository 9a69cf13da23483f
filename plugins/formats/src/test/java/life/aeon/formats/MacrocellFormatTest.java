package life.aeon.formats;

import static life.aeon.formats.Fixtures.GLIDER;
import static life.aeon.formats.Fixtures.assertRefused;
import static life.aeon.formats.Fixtures.cells;
import static life.aeon.formats.Fixtures.life;
import static life.aeon.formats.Fixtures.parse;
import static life.aeon.formats.Fixtures.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.math.BigInteger;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MacrocellFormatTest {
    @Test
    void theRootLiesOneRowBelowTheCentre() {
        assertEquals(GLIDER.translate(-4, -3), parse("[M2]\n.*$..*$***$\n").pattern());
        assertEquals(
                GLIDER.translate(0, 1), parse("[M2]\n.*$..*$***$\n4 0 0 0 1\n").pattern());
        assertEquals(
                cells("12", ".1").translate(-1, 0),
                parse("[M2]\n#R /2/3\n1 1 2 0 1\n").pattern());
    }

    @Test
    void keepsTheFilesOwnNodesAndWritesThemAgain() {
        String file = "[M2] (Aeon)\n#R B36/S23\n#G 12\n#C two\n.*$..*$***$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 3\n";
        Universe read = parse(file);
        Branch root = (Branch) read.pattern().root();
        assertSame(root.nw(), root.se());
        assertEquals(file, text(read, "macrocell"));
    }

    @Test
    void aTimelineOpensAtItsLastNode() {
        String file = "[M2]\n#FRAMES 2 0 2^0\n*$\n4 1 0 0 0\n5 2 0 0 0\n#FRAME 0 3\n4 0 0 0 1\n#FRAME 1 4\n";
        assertEquals(life(Pattern.EMPTY.withCell(0, 1, 1)), parse(file));
    }

    @Test
    void theDeepestTreeIsReadAndWritten() {
        StringBuilder file = new StringBuilder("[M2] (Aeon)\n*$\n");
        for (int level = 4; level <= 16_500; level++) {
            file.append(level + " " + (level - 3) + " 0 0 " + (level - 3) + "\n");
        }
        Universe read = parse(file.toString());
        assertEquals(BigInteger.ONE.shiftLeft(16_497), read.pattern().population());
        assertEquals(file.toString(), text(read, "macrocell"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *$~4 1 0 0 2 | line 3: node 2 refers to node 2, which is not defined before it
            *$~5 1 0 0 0 | line 3: node 2 is of level 5, but its child 1 is of level 3
            *$~4 1 0 | line 3: node 2 has fewer than five numbers
            *$~4 1 0 0 0 0 | line 3: "0" is not part of a macrocell node
            ........*$ | line 2: a leaf's row is wider than 8 cells
            $$$$$$$$*$ | line 2: a leaf has more than 8 rows
            1 256 0 0 0 | line 2: node 1 has state 256
            16501 0 0 0 0 | levels run from 1 to 16500
            *$~4 1 0 0 0~5 2 0 0 0~**$ | the file is cut short
            """)
    void namesTheLineAndTheCause(String body, String message) {
        assertRefused(message, () -> parse("[M2]\n" + body.replace('~', '\n')));
    }
}
