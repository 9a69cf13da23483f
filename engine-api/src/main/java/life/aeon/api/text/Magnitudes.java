package life.aeon.api.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers that may have thousands of digits, in forms that people can read. Any thread may call it. */
public final class Magnitudes {
    private static final BigInteger LONGEST_IN_FULL = BigInteger.TEN.pow(12);
    private static final MathContext SHORT = new MathContext(4, RoundingMode.DOWN);

    private Magnitudes() {}

    /** The logarithm of a number that is not negative; negative infinity for 0. */
    public static double log2(BigInteger value) {
        int excess = Math.max(0, value.bitLength() - Long.SIZE);
        return excess + Math.log(value.shiftRight(excess).doubleValue()) / Math.log(2);
    }

    /** Every digit, in groups of three. */
    public static String exact(BigInteger value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** In full up to twelve digits; beyond that as {@code 2^64}, {@code 10^100} or {@code ≈1.234×10^56}. */
    public static String brief(BigInteger value) {
        BigInteger size = value.abs();
        if (size.compareTo(LONGEST_IN_FULL) < 0) {
            return exact(value);
        }
        String sign = value.signum() < 0 ? "-" : "";
        if (size.bitCount() == 1) {
            return sign + "2^" + (size.bitLength() - 1);
        }
        BigDecimal whole = new BigDecimal(size);
        BigDecimal rounded = whole.round(SHORT);
        int exponent = rounded.precision() - rounded.scale() - 1;
        String digits = rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString();
        String nearly = rounded.compareTo(whole) == 0 ? "" : "≈";
        return nearly + sign + (digits.equals("1") ? "" : digits + "×") + "10^" + exponent;
    }
}
