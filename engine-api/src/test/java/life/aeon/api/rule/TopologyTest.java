package life.aeon.api.rule;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.StringJoiner;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TopologyTest {
    /** The grid's cells are lettered in reading order, and shown with the ring that their neighbours see. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            P4,3    | ...... .ABCD. .EFGH. .IJKL. ......
            T4,3    | LIJKLI DABCDA HEFGHE LIJKLI DABCDA
            T4+1,3  | KLIJKL DABCDA HEFGHE LIJKLI ABCDAB
            T4,3+1  | HIJKLA LABCDE DEFGHI HIJKLA LABCDE
            K4*,3   | ILKJIL DABCDA HEFGHE LIJKLI ADCBAD
            K4,3*   | DIJKLA LABCDI HEFGHE DIJKLA LABCDI
            K4*+1,3 | LKJILK DABCDA HEFGHE LIJKLI DCBADC
            C4,3    | ALKJID LABCDI HEFGHE DIJKLA IDCBAL
            S3      | AADGC AABCG BDEFH CGHII GCFII
            """)
    void joinsItsEdges(String suffix, String expected) {
        Topology grid = Topology.parse(suffix);
        StringJoiner rows = new StringJoiner(" ");
        for (int y = -1; y <= grid.height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = -1; x <= grid.width(); x++) {
                row.append(grid.source(grid.left() + x, grid.top() + y)
                        .map(cell -> (char) ('A' + (cell.y() - grid.top()) * grid.width() + cell.x() - grid.left()))
                        .orElse('.'));
            }
            rows.add(row);
        }
        assertEquals(expected, rows.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            t20      | :T20,20
            T10+13,5 | :T10+3,5
            T10,5-2  | :T10,5-2
            T10+10,5 | :T10,5
            T0,52    | :T0,52
            k8,6     | :K8,6*
            K10*-2,8 | :K10*+1,8
            K11*+1,8 | :K11*,8
            s30      | :S30
            T0,0     | ''
            """)
    void hasOneSpelling(String suffix, String canonical) {
        Topology grid = Topology.parse(suffix);
        assertEquals(canonical, grid.suffix());
        assertEquals(grid, Topology.parse(canonical.replace(":", "")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Q10,10",
                "T-5,5",
                "T2000000001,1",
                "T99999999999,1",
                "T5+1,5+1",
                "T0,5+1",
                "P5+1,5",
                "T5*,5",
                "K5*,5*",
                "K6+1,6*",
                "K0,5",
                "C0,5",
                "S4,5",
                "S",
                "T5,5,5"
            })
    void refusesAnImpossibleGrid(String suffix) {
        assertThrows(AeonException.class, () -> Topology.parse(suffix));
    }

    @Test
    void clipsOnlyAlongItsBoundedAxes() {
        Pattern large = Pattern.filled(Box.of(-100, -100, 200, 200), 1);
        assertEquals(
                Pattern.filled(Box.of(-2, -2, 5, 4), 1), Topology.parse("P5,4").clip(large));
        assertEquals(
                Pattern.filled(Box.of(-100, -1, 200, 3), 1),
                Topology.parse("T0,3").clip(large));
        assertEquals(Pattern.EMPTY, Topology.parse("T0,3").clip(large.translate(0, 500)));
    }
}
