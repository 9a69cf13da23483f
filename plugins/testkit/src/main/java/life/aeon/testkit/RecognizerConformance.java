package life.aeon.testkit;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import life.aeon.api.Aeon;
import life.aeon.api.Extension;
import life.aeon.api.Extensions;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Finding;
import life.aeon.api.recognition.Recognizer;
import org.junit.jupiter.api.Test;

/**
 * What every recognizer must do. Extend it with a recognizer and some examples; Aeon's rules, engines and analyst must
 * be on the class path.
 */
public abstract class RecognizerConformance {
    private static final Box AROUND_THE_ORIGIN = Box.of(-64, -64, 128, 128);

    protected abstract Recognizer recognizer();

    /** At least one small pattern, in each of which the recognizer finds something. */
    protected abstract List<Universe> examples(Aeon aeon);

    @Test
    void hasAPermanentIdAndAName() {
        assertTrue(
                recognizer().id().matches("[a-z0-9][a-z0-9.-]*"), "an id is small letters, digits, dots and hyphens");
        assertFalse(recognizer().displayName().isBlank());
    }

    @Test
    void namesCellsThatAreThere() {
        Aeon aeon = aeon();
        assertFalse(examples(aeon).isEmpty(), "there is no example");
        for (Universe example : examples(aeon)) {
            Set<Finding> findings = findings(aeon, example);
            assertFalse(findings.isEmpty(), "nothing was found in an example");
            for (Finding finding : findings) {
                assertFalse(finding.name().isBlank());
                assertTrue(finding.cells().minus(example.pattern()).isEmpty(), finding.name() + " has dead cells");
            }
        }
    }

    @Test
    void findsTheSameAtAnyDistanceFromTheOrigin() {
        Aeon aeon = aeon();
        BigInteger dx = BigInteger.TEN.pow(40).add(BigInteger.valueOf(13));
        BigInteger dy = BigInteger.TWO.pow(70).add(BigInteger.valueOf(5)).negate();
        for (Universe example : examples(aeon)) {
            Set<Finding> moved = findings(aeon, example).stream()
                    .map(finding -> finding.withCells(finding.cells().translate(dx, dy)))
                    .collect(Collectors.toSet());
            assertEquals(
                    moved, findings(aeon, example.withPattern(example.pattern().translate(dx, dy))));
        }
    }

    @Test
    void findsTheSameOnSeveralThreadsAtOnce() {
        Aeon aeon = aeon();
        for (Universe example : examples(aeon)) {
            List<CompletableFuture<Set<Finding>>> runs = Stream.generate(() -> CompletableFuture.supplyAsync(
                            () -> findings(aeon, example), task -> new Thread(task).start()))
                    .limit(3)
                    .toList();
            Set<Finding> alone = findings(aeon, example);
            runs.forEach(run -> assertEquals(alone, run.join()));
        }
    }

    @Test
    void findsNothingInAnEmptyPattern() {
        Aeon aeon = aeon();
        Universe empty = new Universe(Pattern.EMPTY, aeon.rule("B3/S23"));
        assertEquals(List.of(), aeon.analyst().recognize(empty, AROUND_THE_ORIGIN, Progress.NONE));
    }

    @Test
    void acceptsChaosInAnyRule() {
        Aeon aeon = aeon();
        for (String name : List.of("B3/S23", "B36/S23", "B03/S23", "/2/3", "LifeHistory", "B3/S23:T40,40")) {
            Pattern soup = Soups.random(
                    new Random(1), Box.of(-8, -8, 16, 16), aeon.rule(name).states());
            assertDoesNotThrow(() -> findings(aeon, new Universe(soup, aeon.rule(name))), name);
        }
    }

    private static Set<Finding> findings(Aeon aeon, Universe universe) {
        Box all = universe.pattern().bounds().orElseThrow();
        return new HashSet<>(aeon.analyst().recognize(universe, all, Progress.NONE));
    }

    /** A context whose only recognizer is the one under test. */
    private Aeon aeon() {
        Extensions installed = Extensions.onClassPath();
        Recognizer tested = recognizer();
        return Aeon.of(new Extensions() {
            @Override
            public <T extends Extension> List<T> all(Class<T> kind) {
                return kind == Recognizer.class ? List.of(kind.cast(tested)) : installed.all(kind);
            }
        });
    }
}
