package life.aeon.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static life.aeon.rules.Fixtures.AEON;
import static life.aeon.rules.Fixtures.assertOnAllTwoStateCells;
import static life.aeon.rules.Fixtures.assertOnRandomCells;
import static life.aeon.rules.Fixtures.assertRefused;
import static life.aeon.rules.Fixtures.neighbours;
import static life.aeon.rules.Fixtures.table;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import life.aeon.api.rule.Appearance;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Surroundings;
import life.aeon.testkit.Fuzzer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TablesTest {
    private static final String HEAD = "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";

    /** Every cell copies its northern neighbour. */
    private static final String TREE = """
            @TREE
            num_states=2
            num_neighbors=4
            num_nodes=9
            1 0 0
            2 0 0
            3 1 1
            4 2 2
            1 1 1
            2 4 4
            3 5 5
            4 6 6
            5 3 7
            """;

    /** The turns are by places around the ring. */
    @ParameterizedTest
    @CsvSource({
        "Moore,none,8,false",
        "Moore,rotate4,2,false",
        "Moore,rotate8,1,false",
        "Moore,rotate4reflect,2,true",
        "Moore,rotate8reflect,1,true",
        "Moore,reflect_horizontal,8,true",
        "Moore,permute,0,false",
        "vonNeumann,rotate4,1,false",
        "vonNeumann,rotate4reflect,1,true",
        "vonNeumann,reflect_horizontal,4,true",
        "vonNeumann,permute,0,false",
        "hexagonal,rotate2,3,false",
        "hexagonal,rotate3,2,false",
        "hexagonal,rotate6,1,false",
        "hexagonal,rotate6reflect,1,true",
        "hexagonal,permute,0,false",
        "oneDimensional,none,2,false",
        "oneDimensional,reflect,1,false"
    })
    void theFirstMatchingTransitionWins(String neighbourhood, String symmetry, int turn, boolean mirrors) {
        Random random = new Random(symmetry.hashCode());
        int size = ring((dx, dy) -> 0, neighbourhood).size();
        for (int trial = 0; trial < 6; trial++) {
            int states = 2 + random.nextInt(4);
            StringBuilder text = new StringBuilder(
                    "@TABLE\nn_states:%d\nneighborhood:%s\nsymmetries:%s\n".formatted(states, neighbourhood, symmetry));
            List<Line> lines = new ArrayList<>(List.of(new Line(1, Collections.nCopies(size, 1), 0)));
            for (int i = 0; i < 1 << trial; i++) {
                List<Integer> sets = IntStream.range(0, size)
                        .mapToObj(_ -> someStates(random, states))
                        .toList();
                lines.add(new Line(someStates(random, states), sets, random.nextInt(states)));
            }
            lines.forEach(line -> line.appendTo(text));
            assertOnRandomCells(
                    table(text.toString()),
                    600,
                    cells -> lines.stream()
                            .filter(line -> line.matches(cells.state(0, 0), ring(cells, neighbourhood), turn, mirrors))
                            .map(Line::result)
                            .findFirst()
                            .orElse(cells.state(0, 0)));
        }
    }

    private static int someStates(Random random, int states) {
        return random.nextBoolean() ? (1 << states) - 1 : 1 + random.nextInt((1 << states) - 1);
    }

    private static List<Integer> ring(Surroundings cells, String neighbourhood) {
        int[] ring = switch (neighbourhood) {
            case "Moore" -> neighbours(cells, "");
            case "vonNeumann" -> neighbours(cells, "V");
            case "hexagonal" -> neighbours(cells, "H");
            default -> new int[] {cells.state(-1, 0), cells.state(1, 0)};
        };
        return Arrays.stream(ring).boxed().toList();
    }

    /** A transition whose sets of states are bit masks. */
    private record Line(int centre, List<Integer> sets, int result) {
        void appendTo(StringBuilder text) {
            StringBuilder transition = new StringBuilder();
            for (int i = -1; i < sets.size(); i++) {
                int set = i < 0 ? centre : sets.get(i);
                String states = IntStream.range(0, 8)
                        .filter(state -> (set >> state & 1) != 0)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(","));
                transition.append("v").append(text.length()).append(", ");
                text.append("var v%d={%s}\n".formatted(text.length(), states));
            }
            text.append(transition).append(result).append(" # a comment\n");
        }

        boolean matches(int state, List<Integer> ring, int turn, boolean mirrors) {
            if ((centre >> state & 1) == 0) {
                return false;
            }
            if (turn == 0) {
                return pairsOff(ring, 0);
            }
            int size = ring.size();
            return IntStream.range(0, (mirrors ? 2 : 1) * size)
                    .filter(way -> way % turn == 0)
                    .anyMatch(way -> IntStream.range(0, size)
                            .allMatch(i ->
                                    (sets.get(i) >> ring.get(Math.floorMod(way + (way < size ? i : -i), size)) & 1)
                                            != 0));
        }

        /** Hall's condition: no group of states outnumbers the sets that admit any of them. */
        private boolean pairsOff(List<Integer> ring, int group) {
            long cells =
                    ring.stream().filter(state -> (group >> state & 1) != 0).count();
            long places = sets.stream().filter(set -> (set & group) != 0).count();
            return group == 32 || (cells <= places && pairsOff(ring, group + 1));
        }
    }

    @Test
    void aRepeatedVariableTakesOneValue() {
        Rule rule = table(HEAD + "var a={1,2}\nvar b={0,a}\n0,a,b,a,0,a\n111112\n");
        assertOnRandomCells(rule, 5000, cells -> {
            int north = cells.state(0, -1);
            if (cells.state(0, 0) == 0) {
                return north == cells.state(0, 1) && cells.state(-1, 0) == 0 ? north : 0;
            }
            return Arrays.stream(neighbours(cells, "V")).allMatch(state -> state == 1) ? 2 : cells.state(0, 0);
        });
    }

    @Test
    void aTreeIsReadNorthFirst() {
        assertOnAllTwoStateCells(table(TREE).steps().getFirst(), cells -> cells.state(0, -1));
    }

    @Test
    void theBuiltInTablesFollowTheirDefinitions() {
        assertOnRandomCells(AEON.rule("WireWorld"), 5000, cells -> {
            long heads = Arrays.stream(neighbours(cells, ""))
                    .filter(state -> state == 1)
                    .count();
            return List.of(0, 2, 3, heads == 1 || heads == 2 ? 1 : 3).get(cells.state(0, 0));
        });
        assertOnRandomCells(
                AEON.rule("BriansBrain"), 5000, AEON.rule("/2/3").steps().getFirst()::next);
    }

    @Test
    void coloursAndNamesAreReadLeniently() {
        Appearance appearance = table(HEAD + """
                @COLORS
                255 0 0 0 0 255
                nonsense
                0 48 48 48  dark grey
                7 1 1 1
                @NAMES
                2 <b>hot</b> spot
                """).appearance();
        assertEquals(Map.of(0, 0x303030, 1, 0xFF0000, 2, 0x0000FF), appearance.colours());
        assertEquals("<b>hot</b> spot", appearance.stateName(2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0,b,0,0,0,1                 | line 6 of Test.rule: the variable "b" is not defined
            0,3,0,0,0,1                 | "3" is not a state from 0 to 2
            0,1,0,1                     | has 6 entries
            var a={1,2};0,1,0,0,0,a     | not one of the inputs
            symmetries:rotate8;010001   | no symmetry "rotate8"
            neighborhood:Margolus       | is not one of Moore
            000001                      | empty space
            """)
    void namesTheLineAndCauseOfAFault(String lines, String cause) {
        assertRefused(cause, () -> table(HEAD + lines.replace(';', '\n')));
    }

    @Test
    void aTableThatExpandsWithoutBoundIsRefused() {
        String all = IntStream.range(0, 256).mapToObj(Integer::toString).collect(Collectors.joining(","));
        String head = "@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\nvar a={" + all
                + "}\nvar b={a}\nvar c={a}\nvar d={a}\n";
        assertRefused("limit", () -> table(head + "1,a,b,c,d,a,b,c,d,2"));
        assertRefused("limit", () -> table(head + "1,a,b,0,1,a,b,2,3,2"));
    }

    @Test
    void aDamagedFileIsRefusedOrRuns() {
        String table =
                HEAD + "var a={1,2}\nvar b={0,a}\n0,a,b,a,0,a\n111112\n@COLORS\n1 2 3 4\n0 0 0 9 9 9\n@NAMES\n1 one\n";
        List<byte[]> files = List.of(table.getBytes(ISO_8859_1), TREE.getBytes(ISO_8859_1));
        Fuzzer.fuzz(
                files,
                6000,
                2,
                bytes -> assertEquals(
                        0,
                        table(new String(bytes, ISO_8859_1)).steps().getFirst().next((dx, dy) -> 0)));
    }
}
