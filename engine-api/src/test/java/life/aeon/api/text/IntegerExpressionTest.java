package life.aeon.api.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Locale;
import life.aeon.api.AeonException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntegerExpressionTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,000,000|1000000",
                "1_000|1000",
                "2^64|18446744073709551616",
                "3*10^30+7|3000000000000000000000000000007",
                "3 × 10 ** 2|300",
                "+1e6|1000000",
                "1.5E3|1500",
                "1200e-2|12",
                "-2^70|-1180591620717411303424",
                "2^3^2|512",
                "10-3-2|5",
                "(1+2)*4/6|2",
                "(-1)^(10^100+1)|-1",
                "0^0|1",
            })
    void evaluates(String text, BigInteger value) {
        assertEquals(value, IntegerExpression.parse(text));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "9^9^9^9|too large",
                "1e999999999999|too large",
                "2^32767*2|too large",
                "1.5|not a whole number",
                "7/2|not a whole number",
                "1.000|ambiguous",
                "1,5|at character 2",
                "1,0000|at character 2",
                "1/0|by zero",
                "2^-1|negative exponent",
                "(1|at the end",
                "''|expected a number",
            })
    void refuses(String text, String reason) {
        String message = assertThrows(AeonException.class, () -> IntegerExpression.parse(text))
                .getMessage();
        assertTrue(message.contains(reason), message);
    }

    @Test
    void limitsLengthAndNesting() {
        assertThrows(AeonException.class, () -> IntegerExpression.parse("1+".repeat(10_000) + "1"));
        assertThrows(AeonException.class, () -> IntegerExpression.parse("(".repeat(9_000) + "1" + ")".repeat(9_000)));
        assertThrows(AeonException.class, () -> IntegerExpression.parse("-".repeat(19_000) + "1"));
    }

    @Test
    void readsBackTheLargestValueWithItsCommas() {
        BigInteger largest =
                BigInteger.ONE.shiftLeft(IntegerExpression.MAX_BITS).subtract(BigInteger.ONE);
        assertEquals(largest, IntegerExpression.parse(String.format(Locale.ROOT, "%,d", largest)));
    }

    @Property(seed = "1", tries = 5000)
    void anyTextGivesAValueOrOurError(
            @ForAll @StringLength(max = 12) @Chars({'0', '1', '9', '^', '*', '/', '-', '(', ')', 'e', '.', ',', '_'})
                    String text) {
        try {
            BigInteger value = IntegerExpression.parse(text);
            assertEquals(value.negate(), IntegerExpression.parse("0-(" + text + ")"));
        } catch (AeonException refusal) {
            assertTrue(refusal.getMessage().contains(text));
        }
    }
}
