package life.aeon.rules;

import static life.aeon.rules.Fixtures.AEON;
import static life.aeon.rules.Fixtures.RING;
import static life.aeon.rules.Fixtures.assertOnAllTwoStateCells;
import static life.aeon.rules.Fixtures.neighbours;
import static life.aeon.rules.Fixtures.picture;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import life.aeon.api.Universe;
import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Step;
import life.aeon.api.rule.Surroundings;
import life.aeon.rules.logic.Gates;
import life.aeon.testkit.NaiveStepper;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TwoStateRulesTest {
    /** Hensel's classes up to four neighbours, each as live cells clockwise from the north. */
    private static final String CLASSES = """
            1c 00000001 1e 10000000 2c 01000001 2e 10000010 2a 10000001 2i 00100010 2k 00100001 2n 01000100
            3c 01000101 3e 10100010 3a 10000011 3i 11000001 3k 10100100 3n 01000011 3j 11000010 3q 11000100
            3r 00100011 3y 00100101 4c 01010101 4e 10101010 4a 11000011 4i 01100011 4k 10100101 4n 11000101
            4j 10100110 4q 11100100 4r 10100011 4y 01100101 4t 00100111 4w 11000110 4z 01100110""";

    private static Step step(String name) {
        return AEON.rule(name).steps().getFirst();
    }

    private static String someCounts(Random random, int least, int most) {
        return IntStream.rangeClosed(least, most)
                .filter(count -> random.nextBoolean())
                .mapToObj(Integer::toString)
                .collect(Collectors.joining());
    }

    private static int byCounts(Surroundings cells, String births, String survivals, String kind) {
        String count = Integer.toString(Arrays.stream(neighbours(cells, kind)).sum());
        return (cells.state(0, 0) == 0 ? births : survivals).contains(count) ? 1 : 0;
    }

    @Property(tries = 200, seed = "1")
    void countsDecideAndNeedFewGates(@ForAll long seed) {
        Random random = new Random(seed);
        String kind = List.of("", "", "H", "V").get(random.nextInt(4));
        int most = neighbours((dx, dy) -> 0, kind).length;
        String births = someCounts(random, 1, most);
        String survivals = someCounts(random, 0, most);
        Step step = step("B" + births + "/S" + survivals + kind);
        assertOnAllTwoStateCells(step, cells -> byCounts(cells, births, survivals, kind));
        assertTrue(Gates.count((Circuit) step) <= 30);
    }

    @ParameterizedTest
    @CsvSource({"B3/S23,22", "B36/S23,23", "B3678/S34678,25", "B2-a/S12,27", "W110,4", "WireWorld,26", "345/2/4,29"})
    void wellKnownRulesAreSmall(String name, int mostGates) {
        assertTrue(Gates.count((Circuit) step(name)) <= mostGates);
    }

    @Property(tries = 40, seed = "2")
    void aB0RuleKeepsItsBackgroundDead(@ForAll long seed) {
        Random random = new Random(seed);
        String births = "0" + someCounts(random, 1, 8);
        String survivals = someCounts(random, 0, 8);
        List<Step> steps = AEON.rule("B" + births + "/S" + survivals).steps();
        boolean alternates = !survivals.contains("8");
        assertEquals(alternates ? 2 : 1, steps.size());
        for (int parity = 0; parity < steps.size(); parity++) {
            int before = alternates ? parity : 1;
            int after = alternates ? 1 - parity : 1;
            assertOnAllTwoStateCells(
                    steps.get(parity),
                    cells -> after ^ byCounts((dx, dy) -> before ^ cells.state(dx, dy), births, survivals, ""));
        }
    }

    /** From each arrangement of one to seven neighbours to its count and letter. */
    private static Map<String, String> henselClasses() {
        Map<String, String> classes = new HashMap<>();
        List<String> words =
                CLASSES.lines().flatMap(line -> Arrays.stream(line.split(" "))).toList();
        for (int i = 0; i < words.size(); i += 2) {
            String name = words.get(i);
            for (int turn = 0; turn < 8; turn += 2) {
                String turned = words.get(i + 1).repeat(2).substring(turn, turn + 8);
                String mirrored = turned.charAt(0)
                        + new StringBuilder(turned.substring(1)).reverse().toString();
                for (String ring : List.of(turned, mirrored)) {
                    classes.put(ring, name);
                    if (name.charAt(0) < '4') {
                        String complement =
                                ring.replace('0', '.').replace('1', '0').replace('.', '1');
                        classes.put(complement, ('8' - name.charAt(0)) + name.substring(1));
                    }
                }
            }
        }
        return classes;
    }

    @Property(tries = 40, seed = "3")
    void lettersChooseArrangements(@ForAll long seed) {
        Map<String, String> classes = henselClasses();
        assertEquals(254, classes.size());
        Random random = new Random(seed);
        int odds = 2 + random.nextInt(20);
        List<Set<String>> chosen = List.of(new TreeSet<>(), new TreeSet<>());
        chosen.forEach(half -> new TreeSet<>(classes.values())
                .stream().filter(name -> random.nextInt(odds) == 0).forEach(half::add));
        String name = "B" + String.join("", chosen.get(0)) + "/S" + String.join("", chosen.get(1));
        assertOnAllTwoStateCells(step(AEON.rule(name).name()), cells -> {
            String ring = Arrays.stream(RING)
                    .map(at -> "" + cells.state(at[0], at[1]))
                    .collect(Collectors.joining());
            return chosen.get(cells.state(0, 0)).contains(classes.getOrDefault(ring, "")) ? 1 : 0;
        });
    }

    /** The order lists cells by their number in reading order, most significant first. */
    @ParameterizedTest
    @CsvSource({"012345678,''", "7834501,''", "0134578,/2", "13457,''"})
    void aMapIsATruthTable(String order, String ending) {
        Random random = new Random(order.hashCode());
        for (int trial = 0; trial < 5; trial++) {
            byte[] table = new byte[(1 << order.length()) / 8];
            random.nextBytes(table);
            table[0] &= 0x7F;
            assertOnAllTwoStateCells(step("MAP" + Base64.getEncoder().encodeToString(table) + ending), cells -> {
                int index = order.chars()
                        .map(c -> cells.state((c - '0') % 3 - 1, (c - '0') / 3 - 1))
                        .reduce(0, (a, b) -> 2 * a + b);
                return table[index / 8] >> (7 - index % 8) & 1;
            });
        }
    }

    @Test
    void rule30GrowsItsFamiliarTriangle() {
        Universe start = new Universe(picture("...o"), AEON.rule("W30"));
        assertEquals(
                picture("...o", "..ooo", ".oo..o", "oo.oooo"),
                NaiveStepper.advance(start, 3).pattern());
    }
}
