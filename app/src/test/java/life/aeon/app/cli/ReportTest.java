package life.aeon.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReportTest {
    private final Report report = new Report()
            .put("count", BigInteger.TEN.pow(20))
            .put("dx", -1)
            .put("heat", 0.5)
            .put("name", Optional.empty())
            .put("objects", List.of(new Report().put("name", "a\"\n\u001bb").put("proved", true)));

    @Test
    void everyIntegerInJsonIsAString() {
        assertEquals(
                "{\"count\":\"100000000000000000000\",\"dx\":\"-1\",\"heat\":0.5,\"name\":null,"
                        + "\"objects\":[{\"name\":\"a\\\"\\n\\u001bb\",\"proved\":true}]}",
                report.toJson());
    }

    @Test
    void textIsAlignedAndCannotSteerATerminal() {
        assertEquals(
                List.of(
                        "count  100000000000000000000",
                        "dx     -1",
                        "heat   0.5000",
                        "",
                        "name   proved",
                        "a\"  b  true"),
                report.toText());
    }
}
