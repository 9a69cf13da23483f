package life.aeon.app.cli;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.testkit.Fuzzer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
    private static final String GLIDER = "xq4_153";

    @TempDir
    Path home;

    private Invocation aeon(Object... arguments) {
        return Invocation.of(home, arguments);
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(home.resolve(name), text);
    }

    @Test
    void theGosperGunAtAnAstronomicalGeneration() {
        Invocation run = aeon("run", "Gosper glider gun", "--generations", "3*10^30", "--json");
        assertEquals(new BigInteger("5" + "0".repeat(27) + "36").toString(), run.text("population"));
        assertEquals("3" + "0".repeat(30), run.text("generation"));
        assertEquals("B3/S23", run.text("rule"));
        assertEquals("", run.err());
    }

    @Test
    void generationsAreRelativeAndToIsAbsolute() throws IOException {
        Path late = file("late.rle", "#CXRLE Gen=101\nx = 3, y = 1\n3o!");
        assertEquals("104", aeon("run", late, "--generations", 3, "--json").text("generation"));
        assertEquals("3", aeon("run", late, "--to", 104, "--json").text("height"));
        aeon("run", late, "--to", 100).assertFails(1, "already at generation 101");
    }

    @Test
    void theSeriesHasTheStartAndTheEnd() throws IOException {
        Path blinker = file("blinker.rle", "3o!");
        assertEquals(
                List.of("generation,population,width,height", "0,3,3,1", "3,3,1,3", "4,3,3,1"),
                aeon("run", blinker, "-g", 4, "--every", 3).lines());
        assertEquals(
                3,
                aeon("run", blinker, "-g", 4, "--every", 3, "--json")
                        .json()
                        .getAsJsonArray("series")
                        .size());
    }

    @Test
    void zeroGenerationsConvert() throws IOException {
        Path converted = home.resolve("out.mc.gz");
        aeon("run", file("in.rle", "#C note\nx = 3, y = 1, rule = B36/S23\n3o!"), "-g", 0, "-o", converted)
                .lines();
        List<String> rle = aeon("run", converted, "-g", 0, "-o", "-").lines();
        assertTrue(rle.containsAll(List.of("#C note", "x = 3, y = 1, rule = B36/S23", "3o!")), rle.toString());
    }

    @Test
    void theRuleOptionReachesEveryKindOfInput() throws IOException {
        for (Object input : List.of("xs4_33", "block", file("block.rle", "x = 2, y = 2, rule = Lost\n2o$2o!"))) {
            Invocation run = aeon("--rule", "B3/S23/A40", "run", input, "-g", 40, "--json");
            assertEquals("0", run.text("population"));
            assertEquals("0", run.text("width"));
        }
    }

    @Test
    void aNamedPatternLiesOnABoundedGridAsAFileDoes() {
        assertEquals(
                aeon("run", "pulsar", "-g", 3, "--every", 1).lines(),
                aeon("run", "pulsar", "-g", 3, "--every", 1, "--rule", "B3/S23:T20,20")
                        .lines());
        assertEquals(
                "2",
                aeon("run", "blinker", "--rule", "B3/S23:P2,2", "-g", 0, "--json")
                        .text("population"));
    }

    @Test
    void aRefusedSaveLeavesTheEarlierFile() throws IOException {
        Path output = file("out.rle", "earlier");
        aeon("run", "Gosper glider gun", "-g", "1e120", "-o", output).assertFails(1, "macrocell");
        assertEquals("earlier", Files.readString(output));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2|--generations N or --to N|xq4_153",
                "2|not both|xq4_153 -g 1 --to 1",
                "2|negative|xq4_153 -g -5",
                "2|too large|xq4_153 -g 9^9^9^9",
                "2|rows|xq4_153 -g 1e30 --every 1",
                "2|512m|xq4_153 -g 1 --memory 512",
                "2|--threads|xq4_153 -g 1 --threads 0",
                "2|less than 2^31|xq4_153 -g 1 --threads 2^32+1",
                "2|Unknown option|xq4_153 -g 1 --fast",
                "2|standard output|xq4_153 -g 1 -o - --json",
                "1|choose from|xq4_153 -g 1 --engine warp",
                "1|no such folder|xq4_153 -g 1 --rules nowhere",
                "1|no such file|nothing.rle -g 1",
                "1|is a folder|. -g 1",
                "1|cannot write|xq4_153 -g 1 -o nowhere/out.rle",
            })
    void refuses(int status, String reason, String arguments) {
        aeon((Object[]) ("run " + arguments).split(" ")).assertFails(status, reason);
    }

    @Test
    void aCheckpointResumesToTheSamePattern() throws IOException {
        Path acorn = file("acorn.rle", "#CXRLE Pos=-70,9 Gen=5\n#C mine\nx = 7, y = 3\nbo$3bo$2o2b3o!");
        Path checkpoint = home.resolve("run.checkpoint");
        aeon("run", acorn, "-g", 1001, "--checkpoint", checkpoint).lines();
        Invocation resumed = aeon("run", acorn, "-g", 6007, "--checkpoint", checkpoint, "-o", "-");
        assertTrue(resumed.err().contains("resuming from generation 1006"), resumed.err());
        assertEquals(aeon("run", acorn, "-g", 6007, "-o", "-").lines(), resumed.lines());
    }

    @Test
    void aCheckpointFindsARuleThatLiesBesideTheInput() throws IOException {
        Path folder = Files.createDirectory(home.resolve("elsewhere"));
        Files.writeString(
                folder.resolve("Idle.rule"),
                "@RULE Idle\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n");
        Path input = Files.writeString(folder.resolve("one.rle"), "x = 1, y = 1, rule = Idle\nA!");
        aeon("run", input, "-g", 5, "--checkpoint", home.resolve("c")).lines();
        assertTrue(aeon("run", input, "-g", 9, "--checkpoint", home.resolve("c"), "-o", "-")
                .lines()
                .contains("B!"));
    }

    @Test
    void aCheckpointReachesAnEnormousTarget() {
        assertEquals(
                "5",
                aeon("run", GLIDER, "-g", "2^3000+1", "--checkpoint", home.resolve("c"), "--json")
                        .text("population"));
    }

    @Test
    void aDamagedCheckpointIsReadOrRefusedInWords() throws IOException {
        Aeon aeon = Aeon.load();
        Universe start = aeon.files().parse(GLIDER, Progress.NONE);
        Path path = home.resolve("c");
        CheckpointFile checkpoint = new CheckpointFile(path, start, aeon.files());
        checkpoint.write(aeon.advance(start, BigInteger.valueOf(1001), Progress.NONE));
        Fuzzer.fuzz(List.of(Files.readAllBytes(path)), 1000, 1, bytes -> {
            assertDoesNotThrow(() -> Files.write(path, bytes));
            checkpoint
                    .read(Progress.NONE)
                    .ifPresent(saved -> assertEquals(BigInteger.valueOf(1001), saved.generation()));
        });
    }

    @Test
    void aCheckpointThatLacksItsLastLineIsNotResumed() throws IOException {
        Path checkpoint = home.resolve("c");
        aeon("run", "acorn", "-g", 1000, "--checkpoint", checkpoint).lines();
        List<String> lines = Files.readAllLines(checkpoint);
        Files.write(checkpoint, lines.subList(0, lines.size() - 1));
        aeon("run", "acorn", "-g", 2000, "--checkpoint", checkpoint).assertFails(1, "cut short");
    }

    @Test
    void anotherFileIsNeverTakenForThisRunsCheckpoint() throws IOException {
        Path checkpoint = home.resolve("c");
        aeon("run", GLIDER, "-g", 8, "--checkpoint", checkpoint).lines();
        aeon("run", GLIDER, "-g", 4, "--checkpoint", checkpoint).assertFails(1, "past the target");
        aeon("run", "xs5_253", "-g", 9, "--checkpoint", checkpoint).assertFails(1, "another pattern");
        aeon("run", GLIDER, "-g", 9, "--checkpoint", checkpoint, "--rule", "B36/S23")
                .assertFails(1, "another pattern or rule");
        Path precious = file("precious.rle", "3o!");
        aeon("run", GLIDER, "-g", 9, "--checkpoint", precious).assertFails(1, "not a checkpoint");
        assertEquals("3o!", Files.readString(precious));
        assertFalse(Files.exists(home.resolve("settings.json")));
    }
}
