package life.aeon.api.text;

import com.google.common.base.Ascii;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.aeon.api.AeonException;

/**
 * Exact whole numbers as people type them: {@code 1,000,000}, {@code 2^64}, {@code 3*10^30+7}, {@code 1.5e100}, {@code
 * -(2^70)}. The operators are {@code + - * / ^} with their usual precedence, and a division must come out even.
 */
public final class IntegerExpression {
    /** No value, final or on the way, has more bits than this. */
    public static final int MAX_BITS = 32_768;

    public static final int MAX_LENGTH = 20_000;
    public static final int MAX_NESTING = 100;

    private static final int QUOTED_LENGTH = 40;

    /** Commas count only between groups of three digits: elsewhere they may be decimal commas. */
    private static final Pattern NUMBER =
            Pattern.compile("([1-9]\\d{0,2}(?:,\\d{3})++(?!\\d)|\\d[\\d_]*+)(?:\\.(\\d++))?(?:[eE]([+-]?\\d++))?");

    private final String text;
    private int position;
    private int nesting;

    private IntegerExpression(String text) {
        this.text = text;
    }

    /**
     * The value of an expression. Any thread may call it, and the limits keep it quick.
     *
     * @throws AeonException if the text is no expression, its value is not whole, or it passes a limit
     */
    public static BigInteger parse(String text) {
        IntegerExpression parser = new IntegerExpression(text);
        if (text.length() > MAX_LENGTH) {
            throw parser.refusal("is longer than the limit of " + MAX_LENGTH + " characters");
        }
        BigInteger value = parser.sum();
        if (parser.position < text.length()) {
            throw parser.expected("an operator");
        }
        return value;
    }

    private BigInteger sum() {
        BigInteger value = product();
        while (true) {
            if (take("+")) {
                value = limited(value.add(product()));
            } else if (takeMinus()) {
                value = limited(value.subtract(product()));
            } else {
                return value;
            }
        }
    }

    private BigInteger product() {
        BigInteger value = signedPower();
        while (true) {
            if (take("*") || take("×") || take("·")) {
                value = limited(value.multiply(signedPower()));
            } else if (take("/")) {
                value = divide(value, signedPower());
            } else {
                return value;
            }
        }
    }

    /** Every recursion passes through here. */
    private BigInteger signedPower() {
        if (++nesting > MAX_NESTING) {
            throw refusal("is nested deeper than the limit of " + MAX_NESTING);
        }
        BigInteger value;
        if (takeMinus()) {
            value = signedPower().negate();
        } else if (take("+")) {
            value = signedPower();
        } else {
            BigInteger base = atom();
            value = take("^") || take("**") ? power(base, signedPower()) : base;
        }
        nesting--;
        return value;
    }

    private BigInteger atom() {
        if (take("(")) {
            BigInteger value = sum();
            if (!take(")")) {
                throw expected("\")\"");
            }
            return value;
        }
        Matcher number = NUMBER.matcher(text).region(position, text.length());
        if (!number.lookingAt()) {
            throw expected("a number");
        }
        position = number.end();
        String decimals = number.group(2) == null ? "" : number.group(2);
        BigInteger digits = new BigInteger(number.group(1).replace(",", "").replace("_", "") + decimals);
        if (number.group(3) == null && decimals.length() == 3) {
            throw refusal("is ambiguous: write thousands as 1,000 or 1000, without a full stop");
        }
        BigInteger exponent = number.group(3) == null ? BigInteger.ZERO : new BigInteger(number.group(3));
        exponent = exponent.subtract(BigInteger.valueOf(decimals.length()));
        BigInteger scale = power(BigInteger.TEN, exponent.abs());
        return limited(exponent.signum() < 0 ? divide(digits, scale) : digits.multiply(scale));
    }

    private BigInteger power(BigInteger base, BigInteger exponent) {
        if (exponent.signum() < 0) {
            throw refusal("has a negative exponent");
        }
        int bitsPerFactor = base.abs().bitLength() - 1;
        if (bitsPerFactor <= 0) {
            // The powers of -1, 0 and 1 repeat with period two.
            return base.pow(exponent.signum() == 0 ? 0 : exponent.testBit(0) ? 1 : 2);
        }
        if (exponent.compareTo(BigInteger.valueOf(MAX_BITS / bitsPerFactor)) > 0) {
            throw tooLarge();
        }
        return limited(base.pow(exponent.intValueExact()));
    }

    private BigInteger divide(BigInteger dividend, BigInteger divisor) {
        if (divisor.signum() == 0) {
            throw refusal("divides by zero");
        }
        BigInteger[] quotientAndRemainder = dividend.divideAndRemainder(divisor);
        if (quotientAndRemainder[1].signum() != 0) {
            throw refusal("is not a whole number");
        }
        return quotientAndRemainder[0];
    }

    private BigInteger limited(BigInteger value) {
        if (value.abs().bitLength() > MAX_BITS) {
            throw tooLarge();
        }
        return value;
    }

    private boolean takeMinus() {
        return take("-") || take("−");
    }

    /** Skips white space, and then the token if it is next. */
    private boolean take(String token) {
        while (position < text.length()
                && (Character.isWhitespace(text.charAt(position)) || Character.isSpaceChar(text.charAt(position)))) {
            position++;
        }
        boolean found = text.startsWith(token, position);
        position += found ? token.length() : 0;
        return found;
    }

    private AeonException tooLarge() {
        return refusal("is too large: the limit is 2^" + MAX_BITS);
    }

    private AeonException expected(String what) {
        String where = position < text.length() ? "at character " + (position + 1) : "at the end";
        return refusal("is not a number such as 1,000, 2^64 or 3e30+7: expected " + what + " " + where);
    }

    private AeonException refusal(String reason) {
        return new AeonException('"' + Ascii.truncate(text, QUOTED_LENGTH, "...") + "\" " + reason);
    }
}
