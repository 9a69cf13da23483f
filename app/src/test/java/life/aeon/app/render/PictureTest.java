package life.aeon.app.render;

import static life.aeon.app.document.Fixtures.AEON;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Viewport;
import life.aeon.app.document.Fixtures;
import life.aeon.app.document.Soups;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
    private static final BigInteger FAR = BigInteger.TEN.pow(200).negate();
    private static final Rule LIFE = AEON.rule("B3/S23");
    private static final int EMPTY = Palette.DARK.background(LIFE);

    private static int rgb(BufferedImage image, double x, double y) {
        return image.getRGB((int) x, (int) y) & 0xFFFFFF;
    }

    @ParameterizedTest
    @CsvSource({
        "B3/S23,0,1",
        "B3/S23,2.37,1",
        "B3/S23,-1,2",
        "B3/S23,6,1.5",
        "B2/S345/C7,3,1",
        "B2/S34H,3.2,1",
        "B2/S34H,4,2"
    })
    void everyDotShowsTheCellThatThePointerWouldFindThere(String name, double zoom, double dots) {
        Rule rule = AEON.rule(name);
        Pattern soup = Soups.fill(Box.of(-70, -70, 140, 140), 30, rule.states() - 1, new Random(1))
                .or(Soups.fill(Box.of(-70, -70, 140, 140), 30, 1, new Random(2)));
        Pattern cells = soup.or(soup.translate(FAR, FAR));
        Viewport view = Picture.shapedFor(rule, Viewport.of(91, 70))
                .withZoom(zoom)
                .centredOn(new Cell(FAR, FAR).box())
                .panned(-7.3137, 11.2719);
        BufferedImage image =
                new Picture().draw(cells, rule, view, dots, Palette.DARK, false).image();
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                Cell cell = view.cellAt((x + 0.5) / dots, (y + 0.5) / dots);
                assertEquals(
                        Palette.DARK.colour(rule, cells.state(cell.x(), cell.y())), rgb(image, x, y), x + ", " + y);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.3, -1, -2.5, -4, -5, -6.7, -33, -64, -700.2, -1000, -16_000})
    void aLoneGliderShowsWhereItIsAtAnyZoom(double zoom) {
        for (boolean hexagonal : new boolean[] {false, true}) {
            Viewport view = Viewport.of(300, 200).withZoom(zoom).withHexagonal(hexagonal);
            Cell far = view.cellAt(251, 37);
            Pattern glider = Fixtures.cells(Fixtures.GLIDER);
            Universe two = new Universe(glider.or(glider.translate(far.x(), far.y())), LIFE);
            BufferedImage image = Picture.of(two, view, Palette.DARK);
            int[] near = new int[2];
            for (int y = 0; y < 200; y++) {
                for (int x = 0; x < 300; x++) {
                    if (rgb(image, x, y) != EMPTY) {
                        boolean atFar = Point2D.distance(x, y, 251, 37) < 6;
                        assertTrue(atFar || Point2D.distance(x, y, 150, 100) < 6, "a stray dot at " + x + ", " + y);
                        assertTrue((rgb(image, x, y) & 0xFF) > 0x60, "too faint");
                        near[atFar ? 1 : 0]++;
                    }
                }
            }
            assertTrue(near[0] > 0 && near[1] > 0);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-2, -4, -5, -7})
    void denserIsBrighter(int zoom) {
        Box area = Box.of(0, 0, 512, 512);
        Viewport view = Viewport.of(3, 3).withZoom(zoom).centredOn(area);
        int previous = 0;
        for (int percent : new int[] {3, 30, 100}) {
            Pattern soup = Soups.fill(area, percent, 1, new Random(2));
            BufferedImage image = Picture.of(new Universe(soup, LIFE), view, Palette.DARK);
            int brightness = Arrays.stream(image.getRGB(0, 0, 3, 3, null, 0, 3))
                    .map(rgb -> rgb & 0xFF)
                    .sum();
            assertTrue(brightness > previous);
            previous = brightness;
        }
    }

    @Test
    void cellsOfAWholeNumberOfPixelsAreEvenlyRuled() {
        Viewport view =
                Viewport.of(1901, 31).withZoom(Math.log(24) / Math.log(2)).centredOn(Box.of(0, 0, 2, 1));
        Pattern row = Pattern.filled(Box.of(-99, 0, 199, 1), 1);
        BufferedImage image =
                new Picture().draw(row, LIFE, view, 1, Palette.DARK, true).image();
        for (int x = 0; x < 1901; x++) {
            assertEquals(Math.floorMod(x - 950, 24) != 0, rgb(image, x, 15) == Palette.DARK.foreground(), "at " + x);
        }
    }

    @Test
    void aSolidSquareOfAnySizeIsDrawn() {
        BigInteger side = BigInteger.ONE.shiftLeft(900);
        Box square = new Box(FAR, FAR, side, side);
        Viewport view = Viewport.of(64, 64).centredOn(square).withZoom(5 - 900);
        BufferedImage image = Picture.of(new Universe(Pattern.filled(square, 1), LIFE), view, Palette.DARK);
        assertEquals(Palette.DARK.colour(LIFE, 1), rgb(image, 16, 47));
        assertEquals(EMPTY, rgb(image, 15, 47));
    }

    @Test
    void whatLiesBeyondABoundedGridIsShaded() {
        Universe strip = new Universe(Pattern.EMPTY, AEON.rule("B3/S23:T0,10"));
        BufferedImage image = Picture.of(strip, Viewport.of(200, 200), Palette.DARK);
        assertEquals(EMPTY, rgb(image, 0, 100));
        assertNotEquals(EMPTY, rgb(image, 100, 20));
    }

    @Test
    void agesGoFromBlackThroughBlueToRedOnWhite() {
        Rule ageing = AEON.rule("B3/S23/A40");
        assertEquals(0xFFFFFF, Palette.AGE.colour(ageing, 0));
        assertEquals(0, Palette.AGE.colour(ageing, 1));
        Color mature = new Color(Palette.AGE.colour(ageing, 12));
        Color old = new Color(Palette.AGE.colour(ageing, 40));
        assertTrue(mature.getBlue() > 3 * mature.getRed() && old.getRed() > 3 * old.getBlue());
    }
}
