package life.aeon.api.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class CsvTest {
    @Test
    void numbersStayNumbers() {
        assertEquals("-5,0.25,,block", Csv.row(Arrays.asList(BigInteger.valueOf(-5), 0.25, null, "block")));
    }

    @Test
    void formulasStayText() {
        assertEquals("'=1+1,'-5,'@x,' +1", Csv.row(List.of("=1+1", "-5", "@x", " +1")));
    }

    @Test
    void separatorsAreQuoted() {
        assertEquals("\"(2,1)c/6\",\"a \"\"b\"\"\",\"x\ny\"", Csv.row(List.of("(2,1)c/6", "a \"b\"", "x\ny")));
    }
}
