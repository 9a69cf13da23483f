package life.aeon.api.ui;

import java.math.BigInteger;
import life.aeon.api.pattern.Box;

/** The place of one cell; y grows downward. */
public record Cell(BigInteger x, BigInteger y) {
    public static Cell of(long x, long y) {
        return new Cell(BigInteger.valueOf(x), BigInteger.valueOf(y));
    }

    /** The box that holds this cell alone. */
    public Box box() {
        return new Box(x, y, BigInteger.ONE, BigInteger.ONE);
    }
}
