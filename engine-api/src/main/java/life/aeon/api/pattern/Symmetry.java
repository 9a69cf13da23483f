package life.aeon.api.pattern;

import java.math.BigInteger;

/** The eight symmetries of the grid that fix the cell (0, 0). Each swaps the axes or not, and then negates some. */
public enum Symmetry {
    IDENTITY(false, false, false),
    TURN_CLOCKWISE(true, true, false),
    HALF_TURN(false, true, true),
    TURN_ANTICLOCKWISE(true, false, true),
    FLIP_LEFT_RIGHT(false, true, false),
    FLIP_TOP_BOTTOM(false, false, true),
    FLIP_DIAGONAL(true, false, false),
    FLIP_ANTIDIAGONAL(true, true, true);

    private final boolean swapsAxes;
    private final boolean negatesX;
    private final boolean negatesY;

    Symmetry(boolean swapsAxes, boolean negatesX, boolean negatesY) {
        this.swapsAxes = swapsAxes;
        this.negatesX = negatesX;
        this.negatesY = negatesY;
    }

    public boolean swapsAxes() {
        return swapsAxes;
    }

    public boolean negatesX() {
        return negatesX;
    }

    public boolean negatesY() {
        return negatesY;
    }

    /** The column to which the cell (x, y) goes. */
    public long mapX(long x, long y) {
        long value = swapsAxes ? y : x;
        return negatesX ? -value : value;
    }

    /** The row to which the cell (x, y) goes. */
    public long mapY(long x, long y) {
        long value = swapsAxes ? x : y;
        return negatesY ? -value : value;
    }

    public Box map(Box box) {
        Box swapped = swapsAxes ? Box.spanning(box.top(), box.left(), box.bottom(), box.right()) : box;
        BigInteger left = negatesX ? swapped.right().negate() : swapped.left();
        BigInteger top = negatesY ? swapped.bottom().negate() : swapped.top();
        return new Box(left, top, swapped.width(), swapped.height());
    }

    public Symmetry inverse() {
        return switch (this) {
            case TURN_CLOCKWISE -> TURN_ANTICLOCKWISE;
            case TURN_ANTICLOCKWISE -> TURN_CLOCKWISE;
            default -> this;
        };
    }
}
