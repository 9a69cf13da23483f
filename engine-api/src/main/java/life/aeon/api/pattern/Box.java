package life.aeon.api.pattern;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.Optional;

/** A rectangle of at least one cell. */
public record Box(BigInteger left, BigInteger top, BigInteger width, BigInteger height) {
    public Box {
        checkArgument(width.signum() > 0 && height.signum() > 0, "a box holds at least one cell");
    }

    public static Box of(long left, long top, long width, long height) {
        return new Box(
                BigInteger.valueOf(left),
                BigInteger.valueOf(top),
                BigInteger.valueOf(width),
                BigInteger.valueOf(height));
    }

    /** The smallest box that holds both cells. */
    public static Box spanning(BigInteger x1, BigInteger y1, BigInteger x2, BigInteger y2) {
        return new Box(
                x1.min(x2),
                y1.min(y2),
                x1.subtract(x2).abs().add(BigInteger.ONE),
                y1.subtract(y2).abs().add(BigInteger.ONE));
    }

    /** The last column inside the box. */
    public BigInteger right() {
        return left.add(width).subtract(BigInteger.ONE);
    }

    /** The last row inside the box. */
    public BigInteger bottom() {
        return top.add(height).subtract(BigInteger.ONE);
    }

    public boolean contains(BigInteger x, BigInteger y) {
        return x.compareTo(left) >= 0
                && x.compareTo(right()) <= 0
                && y.compareTo(top) >= 0
                && y.compareTo(bottom()) <= 0;
    }

    public boolean contains(Box other) {
        return contains(other.left, other.top) && contains(other.right(), other.bottom());
    }

    public Box translate(BigInteger dx, BigInteger dy) {
        return new Box(left.add(dx), top.add(dy), width, height);
    }

    /** This box with a margin on every side. */
    public Box grow(BigInteger margin) {
        BigInteger both = margin.shiftLeft(1);
        return new Box(left.subtract(margin), top.subtract(margin), width.add(both), height.add(both));
    }

    /** The smallest box that holds both boxes. */
    public Box union(Box other) {
        return spanning(
                left.min(other.left), top.min(other.top), right().max(other.right()), bottom().max(other.bottom()));
    }

    public Optional<Box> intersection(Box other) {
        BigInteger x1 = left.max(other.left);
        BigInteger y1 = top.max(other.top);
        BigInteger x2 = right().min(other.right());
        BigInteger y2 = bottom().min(other.bottom());
        return x1.compareTo(x2) > 0 || y1.compareTo(y2) > 0 ? Optional.empty() : Optional.of(spanning(x1, y1, x2, y2));
    }
}
