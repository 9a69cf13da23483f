package life.aeon.recognizers;

import static life.aeon.recognizers.Fixtures.AEON;
import static life.aeon.recognizers.Fixtures.EFFORT;
import static life.aeon.recognizers.Fixtures.after;
import static life.aeon.recognizers.Fixtures.counts;
import static life.aeon.recognizers.Fixtures.life;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Census;
import life.aeon.api.recognition.Identification;
import life.aeon.api.recognition.Motion;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.function.Executable;

/** Every row of the reference tables, whose values are published or come from an independent simulator. */
@EnabledIfSystemProperty(named = "aeon.shared", matches = ".+")
class ReferenceObjectsTest {
    private static final Set<String> PSEUDO_OBJECTS = Set.of(
            "bakery",
            "bi-block",
            "blockade",
            "eater3",
            "fleet",
            "four skewed blocks",
            "honey farm",
            "interchange",
            "pond on pond",
            "quad pseudo",
            "traffic light",
            "triple pseudo");

    private final Analyst analyst = AEON.analyst();

    private static Stream<DynamicTest> rows(String table, Consumer<String[]> check) throws IOException {
        return Files.readAllLines(Path.of(System.getProperty("aeon.shared"), "objects", table)).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(row -> DynamicTest.dynamicTest(row[0], named(row[0], () -> check.accept(row))));
    }

    private static Executable named(String name, Runnable check) {
        return () -> {
            try {
                check.run();
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError(name + ": " + e.getMessage(), e);
            }
        };
    }

    private static void assertMotion(String period, String dx, String dy, Motion motion) {
        BigInteger x = motion.dx().abs();
        BigInteger y = motion.dy().abs();
        assertEquals(
                List.of(period, dx, dy).toString(),
                List.of(motion.period(), x.max(y), x.min(y)).toString());
    }

    @TestFactory
    Stream<DynamicTest> periodicObjects() throws IOException {
        return rows("named.tsv", row -> {
            Universe universe = life(row[7]);
            Identification found = analyst.identify(universe, EFFORT, Progress.NONE);
            assertEquals(row[2], found.kind().id());
            assertMotion(row[3], row[4], row[5], found.motion().orElseThrow());
            String code = found.apgcode().orElseThrow();
            assertTrue(row[6].equals("-") || row[6].equals(code), code);

            Universe later = after(universe, 7);
            Universe turned = later.withPattern(later.pattern().transform(Symmetry.TURN_CLOCKWISE));
            for (Universe form : List.of(universe, turned)) {
                Census census = analyst.census(form, Progress.NONE);
                assertEquals(BigInteger.ZERO, census.unresolved());
                boolean whole = counts(census.rows()).equals(Map.of(code, 1L));
                assertEquals(
                        !PSEUDO_OBJECTS.contains(row[0]),
                        whole,
                        counts(census.rows()).toString());
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> gunsPuffersAndRakes() throws IOException {
        return rows("growing.tsv", row -> {
            Identification found = analyst.identify(life(row[6]), EFFORT, Progress.NONE);
            assertEquals(row[1], found.kind().id());
            assertMotion(row[2], row[3], row[4], found.motion().orElseThrow());
            assertEquals(counts(row[5]), counts(found.emits()));
        });
    }

    @TestFactory
    Stream<DynamicTest> methuselahs() throws IOException {
        return rows("methuselahs.tsv", row -> {
            Identification found = analyst.identify(life(row[4]), EFFORT, Progress.NONE);
            assertEquals("methuselah", found.kind().id());
            assertEquals(row[1], found.lifespan().orElseThrow().toString());
            assertEquals(counts(row[3]), counts(found.census().orElseThrow().rows()));
            assertEquals(BigInteger.ZERO, found.census().orElseThrow().unresolved());
        });
    }

    @Test
    void aGiantSpaceshipWithNoHint() {
        Path file = Path.of(System.getProperty("aeon.shared"), "bench", "patterns", "waterbear.mc.gz");
        Identification found = analyst.identify(AEON.files().read(file, Progress.NONE), EFFORT, Progress.NONE);
        assertEquals("period-158 spaceship, (23,5)c/79", found.summary());
        assertEquals("ov_q158", found.apgcode().orElseThrow());
    }

    @TestFactory
    Stream<DynamicTest> hardScenes() throws IOException {
        return rows("hard.tsv", row -> {
            for (int generations = 0; generations < 6; generations++) {
                Universe later = after(life(row[2]), generations);
                for (Symmetry symmetry : Symmetry.values()) {
                    Census census = analyst.census(life(later.pattern().transform(symmetry)), Progress.NONE);
                    assertEquals(counts(row[1]), counts(census.rows()));
                    assertEquals(BigInteger.ZERO, census.unresolved());
                }
            }
        });
    }
}
