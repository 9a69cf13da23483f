package life.aeon.recognizers.shape;

/** A blank rectangle on which to draw a {@link Patch}. */
public final class Canvas {
    private final Rect area;
    private final int height;
    private final int planes;
    private final int stride;
    private final long[] words;

    public Canvas(Rect area, int planes) {
        this.area = area;
        this.planes = planes;
        height = Math.toIntExact(area.height());
        stride = Shape.strideFor(Math.toIntExact(area.width()));
        words = new long[Math.multiplyExact(stride, planes * height)];
    }

    /** Sets one plane of the cell (x + i, y) for each set bit i. Those cells must be on the canvas. */
    public void or(int plane, long x, long y, long bits) {
        if (bits == 0) {
            return;
        }
        int skipped = Long.numberOfTrailingZeros(bits);
        int column = (int) (x - area.left()) + skipped;
        int index = (plane * height + (int) (y - area.top())) * stride + (column >> 6);
        int shift = column & 63;
        long packed = bits >>> skipped;
        words[index] |= packed << shift;
        if (shift != 0 && packed >>> -shift != 0) {
            words[index + 1] |= packed >>> -shift;
        }
    }

    public void set(long x, long y, int state) {
        for (int plane = 0; state >> plane != 0; plane++) {
            or(plane, x, y, state >> plane & 1);
        }
    }

    public void draw(Patch patch) {
        Shape shape = patch.shape();
        for (int plane = 0; plane < shape.planes(); plane++) {
            for (int y = 0; y < shape.height(); y++) {
                for (int x = 0; x < shape.width(); x += Long.SIZE) {
                    or(plane, patch.x() + x, patch.y() + y, shape.bits(plane, x, y));
                }
            }
        }
    }

    /** What has been drawn. The canvas must not be used afterwards. */
    public Patch finish() {
        int left = Integer.MAX_VALUE;
        int top = height;
        int right = 0;
        int bottom = 0;
        int usedPlanes = 0;
        int index = 0;
        for (int plane = 0; plane < planes; plane++) {
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < stride * Long.SIZE; x += Long.SIZE) {
                    long word = words[index++];
                    if (word != 0) {
                        left = Math.min(left, x + Long.numberOfTrailingZeros(word));
                        right = Math.max(right, x + Long.SIZE - Long.numberOfLeadingZeros(word));
                        top = Math.min(top, y);
                        bottom = Math.max(bottom, y + 1);
                        usedPlanes = plane + 1;
                    }
                }
            }
        }
        if (usedPlanes == 0) {
            return Patch.EMPTY;
        }
        return new Patch(cut(left, top, right - left, bottom - top, usedPlanes), area.left() + left, area.top() + top);
    }

    private Shape cut(int left, int top, int newWidth, int newHeight, int newPlanes) {
        int length = Shape.strideFor(newWidth) * newHeight * newPlanes;
        if (left == 0 && length == words.length) {
            return new Shape(newWidth, newHeight, newPlanes, words);
        }
        long[] trimmed = new long[length];
        int index = 0;
        for (int plane = 0; plane < newPlanes; plane++) {
            for (int y = top; y < top + newHeight; y++) {
                for (int x = left; x < left + newWidth; x += Long.SIZE) {
                    trimmed[index++] = Shape.extract(words, (plane * height + y) * stride, stride, x);
                }
            }
        }
        return new Shape(newWidth, newHeight, newPlanes, trimmed);
    }
}
