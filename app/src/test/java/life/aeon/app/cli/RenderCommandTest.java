package life.aeon.app.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenderCommandTest {
    @TempDir
    Path home;

    @Test
    void aPngHasTheCellsOfTheGenerationAskedFor() throws IOException {
        Path glider = Files.writeString(home.resolve("glider.rle"), "bo$2bo$3o!");
        assertEquals(".....|..o..|...o.|.ooo.|.....", cells(png(glider, "--cell", 3), 3));
        assertEquals(".....|.o.o.|..oo.|..o..|.....", cells(png(glider, "--cell", 7, "-g", "10^30+1"), 7));
        assertEquals("..o.|...o|.ooo", cells(png(glider, "--cell", 1, "--box", "0,1,2,1"), 1));
    }

    @Test
    void anAstronomicalPatternFitsTheSizeAndShows() throws IOException {
        BufferedImage image = png("Gosper glider gun", "-g", "10^100", "--size", "300x200");
        assertEquals(200, image.getHeight());
        assertEquals(200, image.getWidth());
        assertTrue(Arrays.stream(pixels(image)).distinct().count() > 1);
    }

    @Test
    void aGifHasAFrameForEachStepAndLoops() throws IOException {
        List<BufferedImage> frames = gif("blinker", "-g", 9, "--every", 3, "--cell", 2);
        assertEquals(3, frames.size());
        assertNotEquals(cells(frames.get(0), 2), cells(frames.get(1), 2));
        assertArrayEquals(pixels(frames.get(0)), pixels(frames.get(2)));
        assertTrue(Files.readString(home.resolve("out.gif"), StandardCharsets.ISO_8859_1)
                .contains("NETSCAPE2.0"));
    }

    @Test
    void aGifCoversOnePeriodUnlessToldOtherwise() throws IOException {
        assertEquals(15, gif("pentadecathlon", "--cell", 1).size());
        assertEquals(4, gif("glider", "--cell", 4).size());
        assertEquals(120, gif("acorn", "--cell", 1).size());
    }

    @Test
    void eachFrameKeepsItsOwnColours() throws IOException {
        List<BufferedImage> frames = gif("block", "--rule", "B3/S23/A40", "-g", 40, "--cell", 1, "--theme", "age");
        for (int generation : new int[] {0, 10, 39}) {
            assertArrayEquals(
                    pixels(png("block", "--rule", "B3/S23/A40", "-g", generation, "--cell", 1, "--theme", "age")),
                    pixels(frames.get(generation)));
        }
    }

    @Test
    void refusalsLeaveAnEarlierFileAlone() throws IOException {
        Path gif = Files.writeString(home.resolve("kept.gif"), "earlier");
        Invocation.of(home, "render", "glider", "-o", home.resolve("a.jpg")).assertFails(2, ".png or .gif");
        Invocation.of(home, "render", "glider", "-o", gif, "--size", "big").assertFails(2, "800x600");
        Invocation.of(home, "render", "glider", "-o", gif, "--size", "99999999999x9")
                .assertFails(1, "limit");
        Invocation.of(home, "render", "glider", "-o", gif, "-g", "10^9", "--every", 1)
                .assertFails(1, "frames");
        Invocation.of(home, "render", "glider", "-o", gif, "-g", "10^9", "--cell", 1)
                .assertFails(1, "limit");
        Invocation.of(home, "render", "glider", "-o", gif, "--delay", 0).assertFails(1, "milliseconds");
        assertEquals("earlier", Files.readString(gif));
    }

    private Path render(String name, Object... arguments) {
        Path file = home.resolve(name);
        Invocation.of(
                        home,
                        Stream.concat(Stream.of("render", "-o", file), Stream.of(arguments))
                                .toArray())
                .lines();
        return file;
    }

    private BufferedImage png(Object... arguments) throws IOException {
        return ImageIO.read(render("out.png", arguments).toFile());
    }

    private List<BufferedImage> gif(Object... arguments) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in =
                ImageIO.createImageInputStream(render("out.gif", arguments).toFile())) {
            reader.setInput(in);
            List<BufferedImage> frames = new ArrayList<>();
            for (int index = 0; index < reader.getNumImages(true); index++) {
                frames.add(reader.read(index));
            }
            return frames;
        }
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    /** Reads the middle of each cell; the corner of the image is always dead. */
    private static String cells(BufferedImage image, int cellPixels) {
        List<String> rows = new ArrayList<>();
        for (int y = cellPixels / 2; y < image.getHeight(); y += cellPixels) {
            StringBuilder row = new StringBuilder();
            for (int x = cellPixels / 2; x < image.getWidth(); x += cellPixels) {
                row.append(image.getRGB(x, y) == image.getRGB(0, 0) ? '.' : 'o');
            }
            rows.add(row.toString());
        }
        return String.join("|", rows);
    }
}
