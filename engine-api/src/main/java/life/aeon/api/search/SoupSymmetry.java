package life.aeon.api.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;

/**
 * How a seed becomes a soup, under Catagolue's names. The seed's SHA-256 digest fills 256 cells in reading order, and
 * each symmetry in turn adds an image of all the cells so far. A last digit of 1, 2 or 4 is the number of cells that
 * touch the centre.
 */
public enum SoupSymmetry {
    C1("C1", 16),
    C2_1("C2_1", 16, Image.HALF_TURN_1),
    C2_2("C2_2", 16, Image.HALF_TURN_2),
    C2_4("C2_4", 16, Image.HALF_TURN_4),
    C4_1("C4_1", 16, Image.HALF_TURN_1, Image.QUARTER_TURN_1),
    C4_4("C4_4", 16, Image.HALF_TURN_4, Image.QUARTER_TURN_4),
    D2_PLUS1("D2_+1", 16, Image.ABOUT_ROW),
    D2_PLUS2("D2_+2", 16, Image.ABOVE_ROW),
    D2_X("D2_x", 16, Image.DIAGONAL),
    D4_PLUS1("D4_+1", 16, Image.ABOUT_ROW, Image.HALF_TURN_1),
    D4_PLUS2("D4_+2", 16, Image.ABOUT_ROW, Image.BESIDE_COLUMN),
    D4_PLUS4("D4_+4", 16, Image.ABOVE_ROW, Image.HALF_TURN_4),
    D4_X1("D4_x1", 16, Image.DIAGONAL, Image.HALF_TURN_1),
    D4_X4("D4_x4", 16, Image.DIAGONAL, Image.HALF_TURN_4),
    D8_1("D8_1", 16, Image.DIAGONAL, Image.HALF_TURN_1, Image.QUARTER_TURN_1),
    D8_4("D8_4", 16, Image.DIAGONAL, Image.HALF_TURN_4, Image.QUARTER_TURN_4),
    STRIP_8("8x32", 32),
    STRIP_4("4x64", 64),
    STRIP_2("2x128", 128),
    STRIP_1("1x256", 256);

    private final String id;
    private final int width;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Image> images;

    SoupSymmetry(String id, int width, Image... images) {
        this.id = id;
        this.width = width;
        this.images = List.of(images);
    }

    /** Catagolue's name: {@code D2_+1}. */
    public String id() {
        return id;
    }

    /** The symmetry with this name, in any letter case. */
    public static SoupSymmetry named(String id) {
        for (SoupSymmetry symmetry : values()) {
            if (symmetry.id.equalsIgnoreCase(id)) {
                return symmetry;
            }
        }
        throw new AeonException("there is no soup symmetry \"" + id + "\"; choose from "
                + Arrays.stream(values()).map(SoupSymmetry::id).collect(Collectors.joining(", ")));
    }

    /** The soup of a whole seed, root and index together. */
    public Pattern soup(String seed) {
        byte[] digest = Hashing.sha256().hashBytes(seed.getBytes(UTF_8)).asBytes();
        if (width > Leaf.SIDE) {
            PatternBuilder strip = new PatternBuilder();
            for (int cell = 0; cell < digest.length * Byte.SIZE; cell += Byte.SIZE) {
                strip.orRow(0, cell % width, cell / width, eightCells(digest, cell));
            }
            return strip.build();
        }
        int[] rows = new int[Leaf.SIDE];
        for (int cell = 0; cell < digest.length * Byte.SIZE; cell += Byte.SIZE) {
            rows[cell / width] |= eightCells(digest, cell) << cell % width;
        }
        return images.isEmpty() ? Pattern.of(Leaf.of(rows), BigInteger.ZERO, BigInteger.ZERO) : withImages(rows);
    }

    /** A byte's most significant bit is its leftmost cell. */
    private static int eightCells(byte[] digest, int firstCell) {
        return Integer.reverse(digest[firstCell / Byte.SIZE]) >>> (Integer.SIZE - Byte.SIZE);
    }

    /** A soup that is mirrored in the diagonal keeps the upper triangle; D4_x moves the lower one a quarter turn. */
    private Pattern withImages(int[] quadrant) {
        int[] rows = new int[Leaf.SIDE];
        for (int y = 0; y < width; y++) {
            for (int live = quadrant[y]; live != 0; live &= live - 1) {
                int x = Integer.numberOfTrailingZeros(live);
                if (x >= y || images.get(0) != Image.DIAGONAL) {
                    plot(rows, x, y, 0);
                }
                if (x <= y && (this == D4_X1 || this == D4_X4)) {
                    plot(rows, y, this == D4_X1 ? -x : -x - 1, 0);
                }
            }
        }
        BigInteger corner = BigInteger.valueOf(-width);
        return Pattern.of(Leaf.of(rows), corner, corner);
    }

    private void plot(int[] rows, int x, int y, int firstImage) {
        rows[y + width] |= 1 << (x + width);
        for (int i = firstImage; i < images.size(); i++) {
            Image image = images.get(i);
            plot(rows, image.xx * x + image.xy * y + image.dx, image.yx * x + image.yy * y + image.dy, i + 1);
        }
    }

    /** Takes (x, y) to (xx x + xy y + dx, yx x + yy y + dy). */
    private enum Image {
        HALF_TURN_1(-1, 0, 0, 0, -1, 0),
        HALF_TURN_2(-1, 0, 0, 0, -1, -1),
        HALF_TURN_4(-1, 0, -1, 0, -1, -1),
        QUARTER_TURN_1(0, 1, 0, -1, 0, 0),
        QUARTER_TURN_4(0, 1, 0, -1, 0, -1),
        ABOUT_ROW(1, 0, 0, 0, -1, 0),
        ABOVE_ROW(1, 0, 0, 0, -1, -1),
        BESIDE_COLUMN(-1, 0, -1, 0, 1, 0),
        DIAGONAL(0, 1, 0, 1, 0, 0);

        final int xx;
        final int xy;
        final int dx;
        final int yx;
        final int yy;
        final int dy;

        Image(int xx, int xy, int dx, int yx, int yy, int dy) {
            this.xx = xx;
            this.xy = xy;
            this.dx = dx;
            this.yx = yx;
            this.yy = yy;
            this.dy = dy;
        }
    }
}
