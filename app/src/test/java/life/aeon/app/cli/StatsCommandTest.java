package life.aeon.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatsCommandTest {
    private static final String BLINKER = "xp2_7";
    private static final String GUN = "Gosper glider gun";

    @TempDir
    Path home;

    @Test
    void printsTheUsualMeasuresAndEndsOnTheLastGeneration() {
        assertEquals(
                List.of(
                        "generation,population,births,deaths,width,height,density",
                        "0,3,2,2,1,3,1",
                        "3,3,2,2,3,1,1",
                        "4,3,2,2,1,3,1"),
                Invocation.of(home, "stats", BLINKER, "-g", 4, "--every", 3).lines());
    }

    @Test
    void samplesAtDoublingGenerationsAndFitsTheExponent() {
        List<String> lines = Invocation.of(home, "stats", GUN, "-g", "3*10^30", "--doubling", "-m", "population,growth")
                .lines();
        assertEquals(List.of("generation,population,growth exponent", "0,36,", "1,39,"), lines.subList(0, 3));
        BigInteger unit = BigInteger.TEN.pow(29);
        assertEquals(
                unit.multiply(BigInteger.valueOf(30)) + ","
                        + unit.multiply(BigInteger.valueOf(5)).add(BigInteger.valueOf(36)) + ",1.0",
                lines.getLast());
    }

    @Test
    void savesCsvAndPrintsJson() throws IOException {
        Path file = home.resolve("out.csv");
        JsonObject json = Invocation.of(home, "stats", BLINKER, "-g", 1, "-m", "bounds", "-o", file, "--json")
                .json();
        assertEquals(List.of("generation,width,height", "0,1,3", "1,3,1"), Files.readAllLines(file));
        assertEquals(
                "{\"generation\":\"1\",\"width\":\"3\",\"height\":\"1\"}",
                json.getAsJsonArray("series").get(1).toString());
    }

    @Test
    void aDashIsStandardOutput() {
        assertEquals(
                Invocation.of(home, "stats", "glider", "-g", 2).lines(),
                Invocation.of(home, "stats", "glider", "-g", 2, "-o", "-").lines());
    }

    @Test
    void drawsAChart() throws IOException {
        Path file = home.resolve("out.png");
        Invocation.of(home, "stats", GUN, "-g", "10^320", "--doubling", "--log", "-m", "population", "-o", file)
                .lines();
        BufferedImage image = ImageIO.read(file.toFile());
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        long blue = IntStream.of(pixels)
                .filter(rgb -> (rgb & 0xFF) - (rgb >> 16 & 0xFF) > 100)
                .count();
        assertTrue(blue > image.getWidth() / 2, blue + " blue pixels");
    }

    @Test
    void explainsBadRequests() {
        Invocation.of(home, "stats", BLINKER, "-m", "mass").assertFails(1, "choose from bounds, changes");
        Invocation.of(home, "stats", BLINKER, "-g", "10^20", "--every", 1).assertFails(2, "rows, which is the limit");
        Invocation.of(home, "stats", BLINKER, "-o", home.resolve("a.svg")).assertFails(2, ".png");
    }
}
