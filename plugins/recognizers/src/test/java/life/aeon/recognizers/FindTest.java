package life.aeon.recognizers;

import static life.aeon.recognizers.Fixtures.AEON;
import static life.aeon.recognizers.Fixtures.after;
import static life.aeon.recognizers.Fixtures.life;
import static life.aeon.recognizers.Fixtures.named;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Finding;
import life.aeon.api.recognition.Matches;
import life.aeon.api.recognition.Query;
import life.aeon.testkit.Soups;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FindTest {
    private static final Analyst ANALYST = AEON.analyst();

    private static Matches find(Pattern scene, Query query) {
        return ANALYST.find(life(scene), query, Progress.NONE);
    }

    @Property(tries = 12, seed = "5")
    void agreesWithTryingEveryPlace(@ForAll long seed, @ForAll @IntRange(max = 3) int margin) {
        Pattern scene = after(life(Soups.random(new Random(seed), Box.of(0, 0, 400, 30), 2)), 100)
                .pattern();
        Pattern model = life("3o!").pattern().atOrigin();
        Set<Pattern> expected = new HashSet<>();
        scene.forEachCell((x, y, state) -> {
            for (Symmetry symmetry : List.of(Symmetry.IDENTITY, Symmetry.FLIP_DIAGONAL)) {
                Pattern cells = model.transform(symmetry).translate(x, y);
                if (scene.crop(cells.bounds().orElseThrow().grow(BigInteger.valueOf(margin)))
                        .equals(cells)) {
                    expected.add(cells);
                }
            }
        });
        Matches matches = find(scene, new Query(model, false, margin));
        assertEquals(expected.size(), matches.count().intValueExact());
        assertEquals(expected, matches.list(Progress.NONE).map(Finding::cells).collect(Collectors.toSet()));
    }

    @Test
    void findsALongThinDiagonal() {
        PatternBuilder cells = new PatternBuilder();
        for (int i = 0; i < 1500; i++) {
            cells.set(i, i, 1);
        }
        Pattern diagonal = cells.build();
        Pattern scene = diagonal.or(diagonal.transform(Symmetry.FLIP_LEFT_RIGHT).translate(5000, 0));
        assertEquals(BigInteger.TWO, find(scene, new Query(diagonal, false)).count());
    }

    @Test
    void countsEveryPhaseInAnAstronomicalStream() {
        BigInteger gliders = BigInteger.TEN.pow(29);
        Universe gun =
                AEON.advance(life(named("Gosper glider gun")), gliders.multiply(BigInteger.valueOf(30)), Progress.NONE);
        Matches matches = find(gun.pattern(), new Query(named("glider"), true));
        assertEquals(gliders, matches.count());
        assertEquals(50, matches.list(Progress.NONE).limit(50).distinct().count());
        assertEquals(
                BigInteger.ONE,
                find(gun.pattern(), new Query(named("Gosper glider gun"), true)).count());
    }

    @Test
    void findsOtherPhasesOnlyWhenAsked() {
        Pattern later = after(life(named("pulsar")), 2).pattern();
        assertEquals(
                BigInteger.ZERO, find(later, new Query(named("pulsar"), false)).count());
        assertEquals(
                List.of(2),
                find(later, new Query(named("pulsar"), true))
                        .list(Progress.NONE)
                        .map(Finding::phase)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Gosper glider gun", "new gun", "space rake", "blinker puffer", "lightweight spaceship"})
    void findsAMechanismOnceInEveryPhase(String name) {
        Universe running = after(life(named(name)), 200);
        for (int step = 0; step < 46; step++) {
            running = after(running, 1);
            Pattern turned = running.pattern().transform(Fixtures.SYMMETRIES.get(step % 8));
            assertEquals(
                    BigInteger.ONE, find(turned, new Query(named(name), true)).count(), "step " + step);
        }
    }

    @Test
    void refusesAModelPastTheLimit() {
        Query query = new Query(named("block").or(named("block").translate(5000, 0)), false);
        assertTrue(assertThrows(AeonException.class, () -> find(named("block"), query))
                .getMessage()
                .contains("limit"));
    }
}
