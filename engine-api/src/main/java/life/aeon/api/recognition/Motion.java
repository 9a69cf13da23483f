package life.aeon.api.recognition;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import life.aeon.api.pattern.Symmetry;

/** A repetition: after {@code period} generations a thing is as it was, dx cells to the east and dy to the south. */
public record Motion(BigInteger period, BigInteger dx, BigInteger dy) {
    public Motion {
        checkArgument(period.signum() > 0, "a period is positive");
    }

    public static Motion of(long period, long dx, long dy) {
        return new Motion(BigInteger.valueOf(period), BigInteger.valueOf(dx), BigInteger.valueOf(dy));
    }

    public boolean moves() {
        return dx.signum() != 0 || dy.signum() != 0;
    }

    /** The kind of a pattern that repeats in this way as a whole. */
    public Kind kind() {
        if (moves()) {
            return Kind.SPACESHIP;
        }
        return period.equals(BigInteger.ONE) ? Kind.STILL_LIFE : Kind.OSCILLATOR;
    }

    /** The motion of the same thing turned or flipped. */
    public Motion transform(Symmetry symmetry) {
        BigInteger x = symmetry.swapsAxes() ? dy : dx;
        BigInteger y = symmetry.swapsAxes() ? dx : dy;
        return new Motion(period, symmetry.negatesX() ? x.negate() : x, symmetry.negatesY() ? y.negate() : y);
    }

    /** In lowest terms: {@code c/4 diagonal}, {@code 2c/5 orthogonal}, {@code (2,1)c/6} or {@code stationary}. */
    public String velocity() {
        if (!moves()) {
            return "stationary";
        }
        BigInteger common = period.gcd(dx).gcd(dy);
        BigInteger fast = dx.abs().max(dy.abs()).divide(common);
        BigInteger slow = dx.abs().min(dy.abs()).divide(common);
        String light = period.equals(common) ? "c" : "c/" + period.divide(common);
        if (slow.signum() != 0 && !slow.equals(fast)) {
            return "(" + fast + "," + slow + ")" + light;
        }
        return (fast.equals(BigInteger.ONE) ? light : fast + light)
                + (slow.signum() == 0 ? " orthogonal" : " diagonal");
    }

    /** The quarter towards which it goes: {@code north}, {@code south-east}; empty if it stays. */
    public String heading() {
        String vertical = dy.signum() == 0 ? "" : dy.signum() < 0 ? "north" : "south";
        String horizontal = dx.signum() == 0 ? "" : dx.signum() < 0 ? "west" : "east";
        return vertical.isEmpty() || horizontal.isEmpty() ? vertical + horizontal : vertical + "-" + horizontal;
    }
}
