package life.aeon.app.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.library.Facts;
import life.aeon.api.library.LibraryEntry;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Census;
import life.aeon.api.recognition.Effort;
import life.aeon.api.recognition.Identification;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The catalogue and the recognizers were made apart, and must agree on every entry. */
class CatalogueRecognitionTest {
    private final Aeon aeon = Aeon.load();
    private final Analyst analyst = aeon.analyst();

    @TestFactory
    Stream<DynamicTest> everyEntryIsIdentifiedAsItself() {
        return aeon.library().known(aeon.rule("B3/S23")).stream()
                .map(entry -> dynamicTest(entry.name(), () -> check(entry)));
    }

    private void check(LibraryEntry entry) {
        Facts facts = entry.facts().orElseThrow();
        Universe universe = entry.open(aeon);
        Identification found = analyst.identify(universe, Effort.DEFAULT, Progress.NONE);
        assertEquals(facts.kind(), found.kind(), entry.name());
        assertEquals(Optional.of(entry.name()), found.name(), entry.name());
        assertEquals(
                facts.period(),
                found.motion().map(motion -> motion.period().longValueExact()).orElse(0L),
                entry.name());
        assertEquals(entry.destination(), found.lifespan(), entry.name());
        if (facts.apgcode().filter(code -> code.startsWith("x")).isPresent()) {
            BigInteger objects = analyst.census(universe, Progress.NONE).rows().stream()
                    .map(Census.Row::count)
                    .reduce(BigInteger.ZERO, BigInteger::add);
            assertEquals(facts.composite() ? 1 : 0, objects.compareTo(BigInteger.ONE), entry.name());
        }
    }
}
