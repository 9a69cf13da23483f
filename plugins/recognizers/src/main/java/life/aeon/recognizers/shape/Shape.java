package life.aeon.recognizers.shape;

import java.util.Arrays;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import org.jspecify.annotations.Nullable;

/** Cells without a position: bit planes trimmed to their bounds, so that equal cells make equal shapes. Immutable. */
public final class Shape {
    static final Shape EMPTY = new Shape(0, 0, 0, new long[0]);

    private final int width;
    private final int height;
    private final int planes;
    private final int stride;

    /** Plane by plane and row by row, {@code stride} words a row, with the westmost cell in bit 0. */
    private final long[] words;

    private final int population;
    private final long hash;

    /** Made on first use. A race makes the same immutable value twice. */
    private @Nullable Pattern pattern;

    Shape(int width, int height, int planes, long[] words) {
        this.width = width;
        this.height = height;
        this.planes = planes;
        this.words = words;
        stride = strideFor(width);
        int planeWords = stride * height;
        int count = 0;
        long mixed = width;
        for (int i = 0; i < planeWords; i++) {
            long live = 0;
            for (int index = i; index < words.length; index += planeWords) {
                live |= words[index];
                mixed = (mixed ^ words[index]) * 0x9E3779B97F4A7C15L;
                mixed ^= mixed >>> 29;
            }
            count += Long.bitCount(live);
        }
        population = count;
        hash = mixed;
    }

    static int strideFor(int width) {
        return (width + Long.SIZE - 1) / Long.SIZE;
    }

    /** The 64 cells from column x eastward, of the row that starts at {@code start}. Any x is allowed. */
    static long extract(long[] words, int start, int stride, int x) {
        int word = x >> 6;
        int shift = x & 63;
        long low = word >= 0 && word < stride ? words[start + word] >>> shift : 0;
        return shift != 0 && word >= -1 && word + 1 < stride ? low | words[start + word + 1] << -shift : low;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int planes() {
        return planes;
    }

    public int population() {
        return population;
    }

    public boolean isEmpty() {
        return population == 0;
    }

    /** The size of the bitmap, which is what working on it costs. */
    public int wordCount() {
        return words.length;
    }

    /** The same in every run. */
    public long contentHash() {
        return hash;
    }

    /** One plane of the 64 cells from (x, y) eastward. Cells outside the shape are dead. */
    public long bits(int plane, int x, int y) {
        return y < 0 || y >= height || plane >= planes ? 0 : extract(words, (plane * height + y) * stride, stride, x);
    }

    /** Which of the 64 cells from (x, y) eastward are live. */
    public long live(int x, int y) {
        long live = 0;
        for (int plane = 0; plane < planes; plane++) {
            live |= bits(plane, x, y);
        }
        return live;
    }

    public int state(int x, int y) {
        int state = 0;
        for (int plane = 0; plane < planes; plane++) {
            state |= (int) (bits(plane, x, y) & 1) << plane;
        }
        return state;
    }

    /** The cells, from (0, 0). Kept, since every instance of an object asks for them. */
    public Pattern toPattern() {
        Pattern known = pattern;
        if (known == null) {
            known = buildPattern().atOrigin();
            pattern = known;
        }
        return known;
    }

    /** The cells, from (0, 0), for one use. */
    public Pattern buildPattern() {
        PatternBuilder cells = new PatternBuilder();
        for (int plane = 0; plane < planes; plane++) {
            for (int x = 0; x < width; x += Integer.SIZE) {
                for (int y = 0; y < height; y++) {
                    cells.orRow(plane, x, y, bits(plane, x, y) & 0xFFFF_FFFFL);
                }
            }
        }
        return cells.build();
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return this == object
                || (object instanceof Shape other
                        && hash == other.hash
                        && width == other.width
                        && height == other.height
                        && Arrays.equals(words, other.words));
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hash);
    }
}
