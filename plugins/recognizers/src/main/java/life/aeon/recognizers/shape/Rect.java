package life.aeon.recognizers.shape;

import life.aeon.api.pattern.Box;

/** A rectangle with small coordinates. The column {@code right} and the row {@code bottom} are outside it. */
public record Rect(long left, long top, long right, long bottom) {
    public static Rect of(Box box) {
        long left = box.left().longValueExact();
        long top = box.top().longValueExact();
        return new Rect(
                left,
                top,
                left + box.width().longValueExact(),
                top + box.height().longValueExact());
    }

    public Box toBox() {
        return Box.of(left, top, width(), height());
    }

    public long width() {
        return right - left;
    }

    public long height() {
        return bottom - top;
    }

    /** The longer side. */
    public long span() {
        return Math.max(width(), height());
    }

    public Rect grow(long margin) {
        return new Rect(left - margin, top - margin, right + margin, bottom + margin);
    }

    public Rect translate(long dx, long dy) {
        return new Rect(left + dx, top + dy, right + dx, bottom + dy);
    }

    public Rect union(Rect other) {
        return new Rect(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    public boolean overlaps(Rect other) {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }

    public boolean contains(Rect other) {
        return left <= other.left && other.right <= right && top <= other.top && other.bottom <= bottom;
    }

    /** Whether the other's middle cell is inside. Of rectangles that tile the plane, exactly one says so. */
    public boolean containsMiddleOf(Rect other) {
        long x = other.left + other.width() / 2;
        long y = other.top + other.height() / 2;
        return left <= x && x < right && top <= y && y < bottom;
    }
}
