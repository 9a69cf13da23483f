package life.aeon.api.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.Symmetry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoupSymmetryTest {
    /** The SHA-256 digest of "abc", from FIPS 180, begins ba78 16bf and ends 15ad. */
    @Test
    void theDigestFillsRowsFromTheLeft() {
        Pattern square = SoupSymmetry.C1.soup("abc");
        assertEquals(0xba78, row(square, 0, 16));
        assertEquals(0x16bf, row(square, 1, 16));
        assertEquals(0x15ad, row(square, 15, 16));
        assertEquals(0xba7816bfL, row(SoupSymmetry.STRIP_8.soup("abc"), 0, 32));
        assertEquals(0xba7816bf8f01cfeaL, row(SoupSymmetry.STRIP_1.soup("abc"), 0, 64));
    }

    private static long row(Pattern soup, int y, int width) {
        long bits = 0;
        for (int x = 0; x < width; x++) {
            bits = bits << 1 | soup.state(x, y);
        }
        return bits;
    }

    @ParameterizedTest
    @CsvSource({
        "C1,1,16,16",
        "C2_1,2,31,31",
        "C2_2,2,31,32",
        "C2_4,2,32,32",
        "C4_1,4,31,31",
        "C4_4,4,32,32",
        "D2_+1,2,16,31",
        "D2_+2,2,16,32",
        "D2_x,2,16,16",
        "D4_+1,4,31,31",
        "D4_+2,4,32,31",
        "D4_+4,4,32,32",
        "D4_x1,4,31,31",
        "D4_x4,4,32,32",
        "D8_1,8,31,31",
        "d8_4,8,32,32",
        "8x32,1,32,8",
        "4x64,1,64,4"
    })
    void eachKindHasItsSymmetriesAndSize(String name, int order, int width, int height) {
        Pattern soup = SoupSymmetry.named(name).soup("abc");
        assertEquals(
                order,
                Arrays.stream(Symmetry.values())
                        .filter(symmetry -> soup.transform(symmetry).equalsUpToTranslation(soup))
                        .count());
        assertEquals(Box.of(0, 0, width, height), soup.atOrigin().bounds().orElseThrow());
    }

    @Test
    void anUnknownNameIsRefused() {
        assertThrows(AeonException.class, () -> SoupSymmetry.named("C3"));
    }
}
