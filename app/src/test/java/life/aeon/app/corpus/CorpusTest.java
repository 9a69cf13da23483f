package life.aeon.app.corpus;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Real files against Golly's results, through the formats, rules and engines that the product ships. */
@EnabledIfSystemProperty(named = "aeon.shared", matches = ".+")
class CorpusTest {
    private final Path corpus = Path.of(System.getProperty("aeon.shared"), "corpus");
    private final Aeon aeon = Aeon.load().withRuleFolders(List.of(corpus.resolve("rules")));

    private Stream<List<String>> table(String name) throws IOException {
        return Files.readAllLines(corpus.resolve(name)).stream().skip(1).map(line -> List.of(line.split("\t")));
    }

    private Universe read(String file) {
        return aeon.files().read(corpus.resolve(file), Progress.NONE);
    }

    @TestFactory
    Stream<DynamicTest> givesGollysResults() throws IOException {
        return table("expected.tsv")
                .filter(row -> !row.get(1).equals("jvn"))
                .map(row -> DynamicTest.dynamicTest(row.get(0) + " +" + row.get(3), () -> check(row)));
    }

    private void check(List<String> row) {
        String file = row.get(0);
        Universe start = read(file);
        BigInteger generations = new BigInteger(row.get(3));
        Pattern cells = aeon.advance(start, generations, Progress.NONE).pattern();
        assertEquals(
                row.subList(2, 8),
                List.of(
                        start.rule().name(),
                        row.get(3),
                        cells.population().toString(),
                        cells.bounds().map(Box::width).orElse(BigInteger.ZERO).toString(),
                        cells.bounds().map(Box::height).orElse(BigInteger.ZERO).toString(),
                        digest(cells)),
                file);
        if (generations.signum() == 0) {
            for (String format : List.of("rle", "macrocell")) {
                String saved = aeon.files().toText(start, format, Progress.NONE);
                assertEquals(start, aeon.files().parse(saved, Progress.NONE), file + " as " + format);
            }
        }
    }

    private record Cell(long x, long y, int state) {}

    private static String digest(Pattern pattern) {
        List<Cell> cells = new ArrayList<>();
        pattern.atOrigin().forEachCell((x, y, state) -> cells.add(new Cell(x, y, state)));
        cells.sort(Comparator.comparingLong(Cell::y).thenComparingLong(Cell::x));
        Hasher hasher = Hashing.sha256().newHasher();
        cells.forEach(cell -> hasher.putString(cell.x() + " " + cell.y() + " " + cell.state() + "\n", US_ASCII));
        return hasher.hash().toString().substring(0, 16);
    }

    @TestFactory
    Stream<DynamicTest> refusesBrokenFilesByName() throws IOException {
        return table("refused.tsv")
                .map(row -> DynamicTest.dynamicTest(row.get(0), () -> {
                    assertTrue(Files.exists(corpus.resolve(row.get(0))));
                    String message = assertThrows(AeonException.class, () -> read(row.get(0)))
                            .getMessage();
                    assertTrue(message.startsWith(corpus.resolve(row.get(0)) + ": "), message);
                }));
    }
}
