package life.aeon.api.pattern;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import life.aeon.api.AeonException;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;

/** Compares each tree operation with the same operation on a plain map of cells. */
@PropertyDefaults(tries = 80)
class PatternTest {
    private record Cell(long x, long y) {}

    private static Map<Cell, Integer> randomCells(Random random) {
        Map<Cell, Integer> cells = new HashMap<>();
        int spread = 4 << (2 * random.nextInt(4));
        int states = random.nextBoolean() ? 1 : 255;
        for (int i = random.nextInt(200); i > 0; i--) {
            cells.put(
                    new Cell(random.nextInt(-spread, spread), random.nextInt(-spread, spread)),
                    1 + random.nextInt(states));
        }
        return cells;
    }

    /** The same cells on a randomly placed tree. */
    private static Pattern patternOf(Map<Cell, Integer> cells, Random random) {
        int dx = random.nextInt(-200, 200);
        int dy = random.nextInt(-200, 200);
        PatternBuilder builder = new PatternBuilder();
        cells.forEach((cell, state) -> builder.set(cell.x - dx, cell.y - dy, state));
        return builder.build().translate(dx, dy);
    }

    private static Map<Cell, Integer> cellsOf(Pattern pattern) {
        Map<Cell, Integer> cells = new HashMap<>();
        pattern.forEachCell((x, y, state) -> cells.put(new Cell(x, y), state));
        return cells;
    }

    private static Map<Cell, Integer> combined(Map<Cell, Integer> a, Map<Cell, Integer> b, IntBinaryOperator how) {
        Set<Cell> places = new HashSet<>(a.keySet());
        places.addAll(b.keySet());
        Map<Cell, Integer> cells = new HashMap<>();
        places.forEach(cell -> cells.put(cell, how.applyAsInt(a.getOrDefault(cell, 0), b.getOrDefault(cell, 0))));
        cells.values().removeIf(state -> state == 0);
        return cells;
    }

    @Property(seed = "1")
    void holdsItsCellsWhereverItsTreeLies(@ForAll long seed) {
        Random random = new Random(seed);
        Map<Cell, Integer> cells = randomCells(random);
        Pattern pattern = patternOf(cells, random);
        Pattern twin = patternOf(cells, random);
        assertEquals(cells, cellsOf(pattern));
        cells.forEach((cell, state) -> assertEquals(state, pattern.state(cell.x, cell.y)));
        assertEquals(cells.size(), pattern.population().intValueExact());
        assertEquals(cells.values().stream().reduce(0, Math::max), pattern.maxState());
        assertEquals(
                cells.keySet().stream()
                        .map(cell -> Box.of(cell.x, cell.y, 1, 1))
                        .reduce(Box::union),
                pattern.bounds());
        assertEquals(twin, pattern);
        assertEquals(twin.hashCode(), pattern.hashCode());
        assertTrue(twin.translate(TEN.pow(40), ONE).equalsUpToTranslation(pattern));
        assertNotEquals(twin.withCell(1, 1, (twin.state(1, 1) + 1) % 256), pattern);
    }

    @Property(seed = "2")
    void combinesCellByCell(@ForAll long seed) {
        Random random = new Random(seed);
        Map<Cell, Integer> a = randomCells(random);
        Map<Cell, Integer> b = randomCells(random);
        Pattern first = patternOf(a, random);
        Pattern second = patternOf(b, random);
        assertEquals(combined(a, b, (s, t) -> s != 0 ? s : t), cellsOf(first.or(second)));
        assertEquals(combined(a, b, (s, t) -> t != 0 ? s : 0), cellsOf(first.and(second)));
        assertEquals(combined(a, b, (s, t) -> s != 0 && t != 0 ? 0 : s + t), cellsOf(first.xor(second)));
        assertEquals(combined(a, b, (s, t) -> t == 0 ? s : 0), cellsOf(first.minus(second)));
        assertEquals(combined(a, b, (s, t) -> s != t ? 1 : 0), cellsOf(first.differences(second)));
        assertEquals(combined(a, a, (s, t) -> s / 2), cellsOf(first.mapStates(state -> state / 2)));
    }

    @Property(seed = "3")
    void cropsAndClears(@ForAll long seed) {
        Random random = new Random(seed);
        Map<Cell, Integer> cells = randomCells(random);
        Box box =
                Box.of(random.nextInt(-99, 9), random.nextInt(-99, 9), random.nextInt(1, 150), random.nextInt(1, 150));
        Map<Cell, Integer> inside = new HashMap<>(cells);
        inside.keySet().removeIf(cell -> !box.contains(Box.of(cell.x, cell.y, 1, 1)));
        Pattern pattern = patternOf(cells, random);
        assertEquals(inside, cellsOf(pattern.crop(box)));
        assertEquals(combined(cells, inside, (s, t) -> s - t), cellsOf(pattern.clear(box)));
        assertEquals(inside.size(), pattern.population(box).intValueExact());
    }

    @Property(seed = "4")
    void turnsAndFlipsAboutTheOrigin(@ForAll long seed, @ForAll Symmetry symmetry) {
        Random random = new Random(seed);
        Map<Cell, Integer> cells = randomCells(random);
        Map<Cell, Integer> moved = new HashMap<>();
        cells.forEach((cell, state) ->
                moved.put(new Cell(symmetry.mapX(cell.x, cell.y), symmetry.mapY(cell.x, cell.y)), state));
        Pattern pattern = patternOf(cells, random);
        assertEquals(moved, cellsOf(pattern.transform(symmetry)));
        assertEquals(pattern, pattern.transform(symmetry).transform(symmetry.inverse()));
    }

    @Example
    void clockwiseTakesEastToSouth() {
        assertEquals(
                Pattern.EMPTY.withCell(0, 5, 1), Pattern.EMPTY.withCell(5, 0, 1).transform(Symmetry.TURN_CLOCKWISE));
    }

    @Example
    void runsOfAnyLengthCostNodes() {
        Pattern pattern = new PatternBuilder()
                .run(-7, 3, 1_000_000_000_000L, 2)
                .run(-70, 4, 200, 1)
                .build();
        assertEquals(
                Pattern.filled(Box.of(-7, 3, 1_000_000_000_000L, 1), 2).or(Pattern.filled(Box.of(-70, 4, 200, 1), 1)),
                pattern);
        assertEquals(BigInteger.valueOf(1_000_000_000_200L), pattern.population());
    }

    @Example
    void editsAnEnormousPatternWithoutDisturbingIt() {
        BigInteger side = TEN.pow(3000);
        BigInteger far = side.negate().divide(BigInteger.valueOf(3));
        Pattern solid = Pattern.filled(new Box(side.negate(), side.negate(), side, side), 1);
        Pattern holed = solid.withCell(far, far, 0);
        assertEquals(side.pow(2).subtract(ONE), holed.population());
        assertEquals(0, holed.state(far, far));
        assertEquals(1, holed.state(far.add(ONE), far));
        assertEquals(solid, holed.withCell(far, far, 1));
        assertEquals(holed, holed.transform(Symmetry.FLIP_DIAGONAL));
        assertFalse(holed.hasLongCoordinates());
    }

    @Example
    void aTreePastTheDepthLimitIsRefused() {
        Pattern cell = Pattern.EMPTY.withCell(0, 0, 1);
        assertThrows(AeonException.class, () -> cell.withCell(ONE.shiftLeft(Node.MAX_LEVEL), ZERO, 1));
    }
}
