package life.aeon.api.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MagnitudesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0|0",
                "-1234567|-1,234,567",
                "10^12-1|999,999,999,999",
                "2^64|2^64",
                "-(10^100)|-10^100",
                "3*10^30|3×10^30",
                "5*10^29+36|≈5×10^29",
                "10^20-1|≈9.999×10^19"
            })
    void aShortenedNumberIsExactOrSaysThatItIsNot(String expression, String expected) {
        assertEquals(expected, Magnitudes.brief(IntegerExpression.parse(expression)));
    }
}
