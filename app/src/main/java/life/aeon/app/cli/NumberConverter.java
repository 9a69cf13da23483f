package life.aeon.app.cli;

import java.math.BigInteger;
import java.util.function.Function;
import life.aeon.api.AeonException;
import life.aeon.api.text.IntegerExpression;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * Reads an option as an integer expression. A class and not a lambda: the JVM does not archive a lambda of an interface
 * as old as picocli's.
 */
record NumberConverter<T>(int signedBits, Function<BigInteger, T> narrow) implements ITypeConverter<T> {
    static CommandLine registerWith(CommandLine parser) {
        return parser.registerConverter(BigInteger.class, new NumberConverter<>(Integer.MAX_VALUE, value -> value))
                .registerConverter(Long.class, new NumberConverter<>(Long.SIZE, BigInteger::longValue))
                .registerConverter(Integer.class, new NumberConverter<>(Integer.SIZE, BigInteger::intValue));
    }

    @Override
    public T convert(String text) {
        try {
            BigInteger value = IntegerExpression.parse(text);
            if (value.bitLength() >= signedBits) {
                throw new TypeConversionException("it must be less than 2^" + (signedBits - 1));
            }
            return narrow.apply(value);
        } catch (AeonException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }
}
